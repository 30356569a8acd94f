package kinora.engine.api.internal.image;

import java.util.Arrays;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.MutableImage;

/** A mutable image. Sprites and meshes hold its picture, which games never see. */
public final class MutableBitmapImage implements MutableImage {
  public final BitmapImage picture;
  private final PixelBitmap pixels;

  public MutableBitmapImage(int width, int height) {
    Require.between("image width", width, 1, Image.MAX_SIZE);
    Require.between("image height", height, 1, Image.MAX_SIZE);
    pixels = new PixelBitmap(width, height, PixelBitmap.allocate(width, height), true);
    picture = new BitmapImage(pixels);
  }

  @Override
  public int width() {
    return pixels.width();
  }

  @Override
  public int height() {
    return pixels.height();
  }

  @Override
  public int argb(int x, int y) {
    return picture.argb(x, y);
  }

  @Override
  public Image snapshot() {
    return picture.frozen();
  }

  @Override
  public void set(int x, int y, int width, int height, int[] argb) {
    picture.requireRegion(x, y, width, height);
    if (argb.length < width * height) {
      throw new IllegalArgumentException(
          "a %d x %d region needs %d pixels, but the array holds %d"
              .formatted(width, height, width * height, argb.length));
    }
    int[] out = pixels.pixels();
    pixels.beginChange(x, y, x + width, y + height);
    for (int row = 0; row < height; row++) {
      int start = (y + row) * width() + x;
      for (int column = 0; column < width; column++) {
        out[start + column] = Premultiplied.of(argb[row * width + column]);
      }
    }
    pixels.endChange(x, y, x + width, y + height);
  }

  @Override
  public void set(int x, int y, Image image) {
    var from = (BitmapImage) image;
    picture.requireRegion(x, y, from.width(), from.height());
    PixelBitmap source = from.bitmap();
    pixels.beginChange(x, y, x + from.width(), y + from.height());
    for (int row = 0; row < from.height(); row++) {
      int start = (from.y + row) * source.width() + from.x;
      System.arraycopy(
          source.pixels(), start, pixels.pixels(), (y + row) * width() + x, from.width());
    }
    pixels.endChange(x, y, x + from.width(), y + from.height());
  }

  @Override
  public void fill(int x, int y, int width, int height, Color color) {
    picture.requireRegion(x, y, width, height);
    int pixel = Premultiplied.of(color.argb());
    pixels.beginChange(x, y, x + width, y + height);
    for (int row = y; row < y + height; row++) {
      Arrays.fill(pixels.pixels(), row * width() + x, row * width() + x + width, pixel);
    }
    pixels.endChange(x, y, x + width, y + height);
  }

  @Override
  public String toString() {
    return "MutableImage[" + width() + " x " + height() + "]";
  }
}
