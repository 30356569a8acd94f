package kinora.engine.assets.internal.aseprite;

import java.util.Arrays;
import kinora.engine.api.scene.Image;
import kinora.engine.assets.internal.atlas.PixelRect;

/** The straight-alpha pixels of a part of the canvas, while layers are painted on it. */
final class PaintSurface {
  private final PixelRect box;
  private final int[] argb;

  PaintSurface(PixelRect box, int colour) {
    this.box = box;
    argb = new int[(int) box.area()];
    Arrays.fill(argb, colour);
  }

  private int index(int x, int y) {
    return (y - box.y()) * box.width() + x - box.x();
  }

  void paintRow(int[] line, int x, int y, AsepriteBlend blend, int opacity) {
    blend.paint(line, 0, argb, index(x, y), line.length, opacity);
  }

  /** Lays on a surface that is inside this one. */
  void paint(PaintSurface other, AsepriteBlend blend, int opacity) {
    int left = other.box.x();
    for (int y = other.box.y(); y < other.box.bottom(); y++) {
      blend.paint(
          other.argb, other.index(left, y), argb, index(left, y), other.box.width(), opacity);
    }
  }

  /** Returns the least rectangle outside which all is transparent. */
  PixelRect painted() {
    PixelRect painted = new PixelRect(0, 0, 0, 0);
    for (int y = box.y(); y < box.bottom(); y++) {
      int left = box.x();
      int right = box.right();
      while (left < right && argb[index(left, y)] >>> 24 == 0) {
        left++;
      }
      while (left < right && argb[index(right - 1, y)] >>> 24 == 0) {
        right--;
      }
      painted = painted.joined(new PixelRect(left, y, right - left, 1));
    }
    return painted;
  }

  /** Returns a part of this, with each pixel repeated a number of times across and down. */
  Image image(PixelRect part, int across, int down) {
    int width = part.width() * across;
    int height = part.height() * down;
    int[] pixels = new int[width * height];
    for (int y = 0; y < height; y++) {
      int start = index(part.x(), part.y() + y / down);
      for (int x = 0; x < width; x++) {
        pixels[y * width + x] = argb[start + x / across];
      }
    }
    return Image.ofArgb(width, height, pixels);
  }
}
