package kinora.engine.app.internal.skin;

import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.shape.Rect;

/** Makes a theme's icon ready for text, which takes a sprite with no margin and no filter. */
final class IconPixels {
  /** Pixel art is enlarged to about this many pixels a side, so that smoothing does not blur it. */
  private static final int CRISP_SIDE = 128;

  private IconPixels() {}

  /** Returns the art with any margin that an atlas has trimmed put back, as clear pixels. */
  static Sprite of(SkinArt.Pixels art, boolean pixelArt) {
    if (art.pixel() == 0) {
      return art.sprite();
    }
    Image image = art.sprite().image();
    Rect bounds = art.bounds();
    int width = pixels(bounds.width(), art);
    int height = pixels(bounds.height(), art);
    int zoom = pixelArt ? Math.max(1, CRISP_SIDE / Math.max(width, height)) : 1;
    if (zoom == 1 && width == image.width() && height == image.height()) {
      return art.sprite();
    }
    Rect box = SkinArt.Pixels.boxOf(art.sprite());
    int left = pixels(box.minX() - bounds.minX(), art);
    int top = pixels(bounds.maxY() - box.maxY(), art);
    int[] argb = new int[width * zoom * height * zoom];
    for (int i = 0; i < argb.length; i++) {
      int x = i % (width * zoom) / zoom - left;
      int y = i / (width * zoom) / zoom - top;
      argb[i] = x >= 0 && y >= 0 && x < image.width() && y < image.height() ? image.argb(x, y) : 0;
    }
    return Sprite.of(Image.ofArgb(width * zoom, height * zoom, argb))
        .withSize(bounds.width(), bounds.height());
  }

  private static int pixels(double length, SkinArt.Pixels art) {
    return (int) Math.round(length / art.pixel());
  }
}
