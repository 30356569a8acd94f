package kinora.engine.api.internal.lowering;

import static kinora.engine.api.backend.Triangles.SUBPIXELS;

import kinora.engine.api.internal.drawlist.Affine;
import kinora.engine.api.internal.drawlist.HardEdgeStrips;
import kinora.engine.api.internal.geometry.PixelBox;
import kinora.engine.api.internal.image.BitmapImage;
import kinora.engine.api.internal.image.PixelBitmap;
import kinora.engine.api.internal.node.TriangleMesh;

/** Records meshes: each triangle is cut to the view, snapped to the sub-pixel grid and oriented. */
final class MeshLowering {
  /** A vertex is x, y, u, v and four colour channels. */
  private static final int FIELDS = 8;

  /** Four cuts leave seven corners. The rest allows for rounding that bends the polygon. */
  private static final int MAX_CORNERS = 16;

  private static final double MAX_TEXELS = 1e6;

  private final ListRecorder canvas;
  private final PixelBox source = new PixelBox();
  private final PixelBox drawn = new PixelBox();
  private double[] polygon = new double[MAX_CORNERS * FIELDS];
  private double[] spare = new double[MAX_CORNERS * FIELDS];

  /** Whether the mesh has a texture that is not filtered. */
  private boolean nearest;

  MeshLowering(ListRecorder canvas) {
    this.canvas = canvas;
  }

  void draw(TriangleMesh mesh, Affine m, boolean linear) {
    BitmapImage texture = mesh.texture();
    PixelBitmap bitmap = null;
    boolean reduced = false;
    if (texture != null) {
      int halvingsX = halvings(mesh, m, 0, texture.width());
      int halvingsY = halvings(mesh, m, 1, texture.height());
      reduced = (halvingsX | halvingsY) != 0;
      bitmap = SpriteLowering.select(texture, halvingsX, halvingsY, source);
    }
    nearest = texture != null && !linear && !reduced;
    int mark = canvas.list.beginMesh(bitmap, source);
    drawn.clear();
    for (int i = 0; i < mesh.indices().length; i += 3) {
      if (load(mesh, i, 0, m) && load(mesh, i, 1, m) && load(mesh, i, 2, m)) {
        PixelBox view = canvas.view;
        int corners = cut(3, 0, view.left, 1);
        corners = cut(corners, 0, view.right, -1);
        corners = cut(corners, 1, view.top, 1);
        corners = cut(corners, 1, view.bottom, -1);
        for (int corner = 2; corner < corners; corner++) {
          triangle((corner - 1) * FIELDS, corner * FIELDS);
        }
      }
    }
    canvas.list.endMesh(mark, drawn, linear || reduced);
    canvas.touched.add(drawn);
  }

  /**
   * Returns how often to halve the texture along one axis, from how fast that coordinate changes on
   * screen, averaged over the mesh's area.
   */
  private static int halvings(TriangleMesh mesh, Affine m, int axis, int texels) {
    double[] p = mesh.positions();
    double[] uv = mesh.uv();
    double area = 0;
    double change = 0;
    for (int i = 0; i < mesh.indices().length; i += 3) {
      int a = 2 * mesh.indices()[i];
      int b = 2 * mesh.indices()[i + 1];
      int c = 2 * mesh.indices()[i + 2];
      double toB = uv[b + axis] - uv[a + axis];
      double toC = uv[c + axis] - uv[a + axis];
      // The coordinate is constant along this line, whose length is its gradient times the area.
      double x = toB * (p[c] - p[a]) - toC * (p[b] - p[a]);
      double y = toB * (p[c + 1] - p[a + 1]) - toC * (p[b + 1] - p[a + 1]);
      double across = m.a * x + m.c * y;
      double down = m.b * x + m.d * y;
      change += Math.sqrt(across * across + down * down);
      area +=
          Math.abs((p[b] - p[a]) * (p[c + 1] - p[a + 1]) - (p[c] - p[a]) * (p[b + 1] - p[a + 1]));
    }
    double pixels = area * m.determinant() / change;
    return change > 0 ? SpriteLowering.halvings(pixels * pixels, texels) : 0;
  }

  /** Puts a triangle's corner in the polygon, and returns whether its place is a usable number. */
  private boolean load(TriangleMesh mesh, int first, int corner, Affine m) {
    int vertex = mesh.indices()[first + corner];
    int at = corner * FIELDS;
    double x = mesh.positions()[2 * vertex];
    double y = mesh.positions()[2 * vertex + 1];
    polygon[at] = m.x(x, y);
    polygon[at + 1] = m.y(x, y);
    if (mesh.texture() != null) {
      polygon[at + 2] = texels(mesh.uv()[2 * vertex], source.width());
      polygon[at + 3] = texels(mesh.uv()[2 * vertex + 1], source.height());
    }
    for (int channel = 0; channel < 4; channel++) {
      polygon[at + 4 + channel] = mesh.colors()[vertex] >> 8 * channel & 0xFF;
    }
    return Math.abs(polygon[at]) + Math.abs(polygon[at + 1]) < 1e300;
  }

  private static double texels(double part, int size) {
    return Math.max(-MAX_TEXELS, Math.min(MAX_TEXELS, part * size));
  }

  /**
   * Keeps the part of the polygon on one side of a level or upright line. A crossing is always
   * measured from the inner end, so two triangles that share the edge get the same point.
   */
  private int cut(int corners, int axis, double line, int side) {
    int kept = 0;
    for (int i = 0; i < corners && kept < MAX_CORNERS - 1; i++) {
      int from = i * FIELDS;
      int to = (i + 1) % corners * FIELDS;
      boolean inside = side * (polygon[from + axis] - line) >= 0;
      if (inside) {
        System.arraycopy(polygon, from, spare, kept++ * FIELDS, FIELDS);
      }
      if (inside != (side * (polygon[to + axis] - line) >= 0)) {
        int in = inside ? from : to;
        int out = inside ? to : from;
        double t = (line - polygon[in + axis]) / (polygon[out + axis] - polygon[in + axis]);
        for (int field = 0; field < FIELDS; field++) {
          spare[kept * FIELDS + field] =
              polygon[in + field] + t * (polygon[out + field] - polygon[in + field]);
        }
        spare[kept++ * FIELDS + axis] = line;
      }
    }
    double[] filled = spare;
    spare = polygon;
    polygon = filled;
    return kept;
  }

  /** Records the triangle from the polygon's first corner to two others. */
  private void triangle(int b, int c) {
    long area = (long) (x(b) - x(0)) * (y(c) - y(0)) - (long) (x(c) - x(0)) * (y(b) - y(0));
    if (area != 0) {
      double du = nearest ? tieBreak(2, b, c) / area : 0;
      double dv = nearest ? tieBreak(3, b, c) / area : 0;
      vertex(0, du, dv);
      vertex(area > 0 ? b : c, du, dv);
      vertex(area > 0 ? c : b, du, dv);
    }
  }

  /**
   * Returns how much a field changes from a pixel's centre to where its texel is decided, times
   * twice the triangle's area.
   */
  private double tieBreak(int field, int b, int c) {
    double toB = polygon[b + field] - polygon[field];
    double toC = polygon[c + field] - polygon[field];
    double perX = toB * (y(c) - y(0)) - toC * (y(b) - y(0));
    double perY = toC * (x(b) - x(0)) - toB * (x(c) - x(0));
    return SUBPIXELS * (perX * HardEdgeStrips.TIE_X + perY * HardEdgeStrips.TIE_Y);
  }

  private void vertex(int at, double du, double dv) {
    int color = 0;
    for (int channel = 0; channel < 4; channel++) {
      color |= (int) (polygon[at + 4 + channel] + 0.5) << 8 * channel;
    }
    int x = x(at);
    int y = y(at);
    canvas.list.vertex(x, y, polygon[at + 2] + du, polygon[at + 3] + dv, color);
    int up = SUBPIXELS - 1;
    canvas.extent.set(x / SUBPIXELS, y / SUBPIXELS, (x + up) / SUBPIXELS, (y + up) / SUBPIXELS);
    drawn.add(canvas.extent);
  }

  private int x(int at) {
    return (int) (canvas.clampX(polygon[at]) * SUBPIXELS + 0.5);
  }

  private int y(int at) {
    return (int) (canvas.clampY(polygon[at + 1]) * SUBPIXELS + 0.5);
  }
}
