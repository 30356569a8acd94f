package kinora.backend.software.internal;

import kinora.backend.software.internal.raster.Rasterizer;
import kinora.engine.api.backend.Backend;
import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.backend.Device;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.NativeWindow;
import kinora.engine.api.backend.Renderer;
import kinora.engine.api.scene.Image;

/** The backend that draws on the processor, in pure Java. */
public final class SoftwareBackend implements Backend {
  @Override
  public String name() {
    return "software";
  }

  @Override
  public Renderer openOffscreen() {
    return new OffscreenRenderer();
  }

  @Override
  public NativeWindow openWindow() {
    return SoftwareSeam.PLATFORM.openWindow();
  }

  @Override
  public Device probe() {
    int cores = Runtime.getRuntime().availableProcessors();
    String processor = "%s processor, %d-core".formatted(System.getProperty("os.arch"), cores);
    return Device.of(processor, Device.Kind.CPU);
  }

  /** Draws into memory. */
  private static final class OffscreenRenderer implements Renderer {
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
}
