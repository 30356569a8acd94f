package kinora.backend.software.internal;

import kinora.backend.software.internal.raster.Rasterizer;
import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.Renderer;
import kinora.engine.api.scene.Image;

/** Draws into memory. */
final class OffscreenRenderer implements Renderer {
  private final Rasterizer rasterizer = new Rasterizer(SoftwareSeam.PLATFORM);
  private int[] pixels = {};
  private int width;
  private int height;

  @Override
  public void render(DrawList list) {
    if (list.width() == 0 || list.height() == 0) {
      return;
    }
    width = list.width();
    height = list.height();
    if (pixels.length != width * height) {
      pixels = new int[width * height];
    }
    rasterizer.draw(list, pixels);
  }

  @Override
  public Image screenshot() {
    if (pixels.length == 0) {
      throw new IllegalStateException(
          "no frame has been drawn yet; render one before the screenshot");
    }
    return Bitmap.toImage(width, height, pixels);
  }

  @Override
  public void close() {
    rasterizer.close();
  }
}
