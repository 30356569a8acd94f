package kinora.backend.software.internal.raster;

import static kinora.engine.api.backend.Triangles.SUBPIXELS;

import kinora.backend.software.internal.kernel.GradientShader;
import kinora.backend.software.internal.kernel.SampleBatch;
import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.backend.Triangles;

/**
 * One triangle of a mesh. Its spans are found in whole numbers, so neighbours share no pixel and
 * leave none out. Each pixel is located by the weights of the second and third vertices.
 */
final class TriangleOp extends RasterOp {
  private static final int CENTER = SUBPIXELS / 2;

  private final SampledRegion texture = new SampledRegion();

  /** Four channels and two texture coordinates, each at the first vertex and towards the others. */
  private final float[] planes = new float[18];

  private boolean textured;
  private int x0;
  private int y0;
  private int x1;
  private int y1;
  private int x2;
  private int y2;

  /** Takes the triangle that starts at a vertex, and sets the window to the centres it may hold. */
  void set(Triangles mesh, int first) {
    x0 = mesh.x(first);
    y0 = mesh.y(first);
    x1 = mesh.x(first + 1);
    y1 = mesh.y(first + 1);
    x2 = mesh.x(first + 2);
    y2 = mesh.y(first + 2);
    left = (Math.min(x0, Math.min(x1, x2)) + CENTER - 1) / SUBPIXELS;
    top = (Math.min(y0, Math.min(y1, y2)) + CENTER - 1) / SUBPIXELS;
    right = (Math.max(x0, Math.max(x1, x2)) + CENTER) / SUBPIXELS;
    bottom = (Math.max(y0, Math.max(y1, y2)) + CENTER - 1) / SUBPIXELS;
    for (int channel = 0; channel < 4; channel++) {
      int shift = 8 * channel;
      plane(
          channel,
          mesh.color(first) >>> shift & 0xFF,
          mesh.color(first + 1) >>> shift & 0xFF,
          mesh.color(first + 2) >>> shift & 0xFF);
    }
    Bitmap bitmap = mesh.bitmap();
    textured = bitmap != null;
    if (bitmap != null) {
      plane(4, mesh.u(first), mesh.u(first + 1), mesh.u(first + 2));
      plane(5, mesh.v(first), mesh.v(first + 1), mesh.v(first + 2));
      texture.set(
          bitmap,
          mesh.sourceX(),
          mesh.sourceY(),
          mesh.sourceWidth(),
          mesh.sourceHeight(),
          mesh.isLinear());
    }
  }

  private void plane(int index, float atFirst, float atSecond, float atThird) {
    planes[3 * index] = atFirst;
    planes[3 * index + 1] = atSecond - atFirst;
    planes[3 * index + 2] = atThird - atFirst;
  }

  @Override
  void draw(Band band, int y, int rows) {
    double inverse = 1 / (double) side(x0, y0, x1, y1, x2, y2);
    float stepU = (float) ((y2 - y0) * SUBPIXELS * inverse);
    float stepV = (float) ((y0 - y1) * SUBPIXELS * inverse);
    SampleBatch batch = band.samples;
    for (int row = y; row < y + rows; row++) {
      int py = row * SUBPIXELS + CENTER;
      int from = left;
      int to = right;
      from = y1 < y0 ? Math.max(from, crossing(x1, y1, x0, y0, py)) : from;
      from = y2 < y1 ? Math.max(from, crossing(x2, y2, x1, y1, py)) : from;
      from = y0 < y2 ? Math.max(from, crossing(x0, y0, x2, y2, py)) : from;
      to = y0 < y1 ? Math.min(to, crossing(x0, y0, x1, y1, py)) : to;
      to = y1 < y2 ? Math.min(to, crossing(x1, y1, x2, y2, py)) : to;
      to = y2 < y0 ? Math.min(to, crossing(x2, y2, x0, y0, py)) : to;
      while (from < to) {
        int length = Math.min(to - from, SampleBatch.CAPACITY - batch.count);
        int px = from * SUBPIXELS + CENTER;
        batch.add(
            band.at(from, row),
            length,
            (float) (side(x2, y2, x0, y0, px, py) * inverse),
            (float) (side(x0, y0, x1, y1, px, py) * inverse));
        from += length;
        if (batch.count == SampleBatch.CAPACITY) {
          flush(band, stepU, stepV);
        }
      }
    }
    if (batch.count > 0) {
      flush(band, stepU, stepV);
    }
  }

  /** Returns twice the area between an edge and a point, which is positive on its inner side. */
  private static long side(int ax, int ay, int bx, int by, int x, int y) {
    return (long) (bx - ax) * (y - ay) - (long) (by - ay) * (x - ax);
  }

  /**
   * Returns the first column whose centre is on or right of an edge, given from its upper end. Both
   * terms of the quotient are exact in a double, and it is whole only if the true one is.
   */
  private static int crossing(int ax, int ay, int bx, int by, int y) {
    return (int) Math.ceil(side(ax, ay, bx, by, CENTER, y) / (double) ((by - ay) * SUBPIXELS));
  }

  private void flush(Band band, float stepU, float stepV) {
    SampleBatch batch = band.samples;
    GradientShader shader = band.kernels.shader();
    band.kernels.sampler().locate(batch, stepU, stepV);
    shader.interpolate(batch, planes);
    if (textured) {
      shader.project(batch, planes);
      texture.sample(band);
      shader.modulate(batch);
    }
    band.kernels.sampler().over(batch, textured ? batch.color : batch.tone, band.pixels);
    batch.clear();
  }
}
