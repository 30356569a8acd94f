package kinora.backend.gpu.internal.atlas;

import kinora.backend.gpu.internal.driver.DriverTexture;
import kinora.backend.gpu.internal.driver.GpuDriver;
import kinora.engine.api.backend.BackendException;
import kinora.engine.api.internal.geometry.PixelBox;
import org.jspecify.annotations.Nullable;

/**
 * A texture that draws can sample or target. It is made when a driver first needs it, so its size
 * can still change while a frame is planned. One that is only sampled keeps its texels as it grows.
 */
public final class RenderTexture {
  private final boolean drawable;
  private int width;
  private int height;
  private int pages;
  private @Nullable DriverTexture made;

  private RenderTexture(boolean drawable, int width, int height) {
    this.drawable = drawable;
    resize(width, height, 1);
  }

  public static RenderTexture sampled(int width, int height) {
    return new RenderTexture(false, width, height);
  }

  public static RenderTexture drawable() {
    return new RenderTexture(true, 1, 1);
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  public void resize(int newWidth, int newHeight, int newPages) {
    width = newWidth;
    height = newHeight;
    pages = newPages;
  }

  /** Returns the texture on the device, making it if need be. That must be outside a pass. */
  public DriverTexture on(GpuDriver driver) {
    DriverTexture old = made;
    if (old != null && old.width() == width && old.height() == height && old.pages() == pages) {
      return old;
    }
    if (Math.max(width, height) > driver.maxImageSize()) {
      throw new BackendException(
          "%s cannot hold an image of %d x %d pixels; keep each side within %d"
              .formatted(driver.device().name(), width, height, driver.maxImageSize()));
    }
    DriverTexture next = driver.createTexture(width, height, pages, drawable);
    if (old != null && !drawable) {
      driver.copy(old, new PixelBox().set(0, 0, old.width(), old.height()), next);
    }
    retire(driver);
    made = next;
    return next;
  }

  /** Gives back what the device holds of it. */
  public void retire(GpuDriver driver) {
    if (made != null) {
      driver.retire(made);
      made = null;
    }
  }
}
