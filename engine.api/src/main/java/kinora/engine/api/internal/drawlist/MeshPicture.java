package kinora.engine.api.internal.drawlist;

import static kinora.engine.api.backend.Triangles.SUBPIXELS;

import java.util.Arrays;
import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.backend.Triangles;
import kinora.engine.api.internal.image.PixelBitmap;
import kinora.engine.api.internal.image.Premultiplied;

/** Paints triangles into a bitmap the size of their extent, for a backend that draws none. */
final class MeshPicture {
  private final Triangles mesh;
  private final int width;
  private final int[] pixels;
  private final long[] sides = new long[3];
  private final float[] sum = new float[4];

  private MeshPicture(Triangles mesh) {
    this.mesh = mesh;
    width = mesh.right() - mesh.left();
    pixels = PixelBitmap.allocate(width, mesh.bottom() - mesh.top());
  }

  static Bitmap of(Triangles mesh) {
    var picture = new MeshPicture(mesh);
    for (int i = 0; i < mesh.count(); i++) {
      picture.triangle(3 * i);
    }
    return new PixelBitmap(picture.width, mesh.bottom() - mesh.top(), picture.pixels);
  }

  private void triangle(int first) {
    int left = Math.min(mesh.x(first), Math.min(mesh.x(first + 1), mesh.x(first + 2)));
    int right = Math.max(mesh.x(first), Math.max(mesh.x(first + 1), mesh.x(first + 2)));
    int top = Math.min(mesh.y(first), Math.min(mesh.y(first + 1), mesh.y(first + 2)));
    int bottom = Math.max(mesh.y(first), Math.max(mesh.y(first + 1), mesh.y(first + 2)));
    for (int y = top / SUBPIXELS; y * SUBPIXELS < bottom; y++) {
      for (int x = left / SUBPIXELS; x * SUBPIXELS < right; x++) {
        if (covers(first, x * SUBPIXELS + SUBPIXELS / 2, y * SUBPIXELS + SUBPIXELS / 2)) {
          int at = (y - mesh.top()) * width + x - mesh.left();
          int color = shade(first);
          pixels[at] = color + Premultiplied.scale(pixels[at], 255 - (color >>> 24));
        }
      }
    }
  }

  /** Tests a point, leaving in {@link #sides} each vertex's weight there. */
  private boolean covers(int first, int x, int y) {
    for (int i = 0; i < 3; i++) {
      int from = first + (i + 1) % 3;
      int to = first + (i + 2) % 3;
      long dx = (long) mesh.x(to) - mesh.x(from);
      long dy = (long) mesh.y(to) - mesh.y(from);
      sides[i] = dx * (y - mesh.y(from)) - dy * (x - mesh.x(from));
      boolean owned = dy < 0 || (dy == 0 && dx > 0);
      if (sides[i] < (owned ? 0 : 1)) {
        return false;
      }
    }
    return true;
  }

  private int shade(int first) {
    float area = (float) (sides[0] + sides[1] + sides[2]);
    float u = 0;
    float v = 0;
    Arrays.fill(sum, 0);
    for (int i = 0; i < 3; i++) {
      float weight = (float) sides[i] / area;
      DefaultPasses.add(sum, mesh.color(first + i), weight);
      u += weight * mesh.u(first + i);
      v += weight * mesh.v(first + i);
    }
    int color = DefaultPasses.pack(sum, 1);
    Bitmap texture = mesh.bitmap();
    return texture == null ? color : Premultiplied.product(color, sample(texture, u, v));
  }

  private int sample(Bitmap texture, float u, float v) {
    double x = mesh.isLinear() ? u - 0.5 : Math.floor(u);
    double y = mesh.isLinear() ? v - 0.5 : Math.floor(v);
    Arrays.fill(sum, 0);
    for (int corner = 0; corner < 4; corner++) {
      double i = Math.floor(x) + (corner & 1);
      double j = Math.floor(y) + (corner >> 1);
      int column = mesh.sourceX() + Math.max(0, Math.min(mesh.sourceWidth() - 1, (int) i));
      int row = mesh.sourceY() + Math.max(0, Math.min(mesh.sourceHeight() - 1, (int) j));
      double weight = (1 - Math.abs(x - i)) * (1 - Math.abs(y - j));
      DefaultPasses.add(sum, texture.pixels()[row * texture.width() + column], (float) weight);
    }
    return DefaultPasses.pack(sum, 1);
  }
}
