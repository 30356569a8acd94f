package kinora.backend.gpu.internal.render;

import java.util.function.Supplier;
import kinora.backend.gpu.internal.atlas.AtlasSize;
import kinora.backend.gpu.internal.driver.BlendState;
import kinora.backend.gpu.internal.driver.DeviceLostException;
import kinora.backend.gpu.internal.driver.GpuDriver;
import kinora.backend.gpu.internal.shader.BuiltInProgram;
import kinora.engine.api.backend.BackendException;
import kinora.engine.api.backend.Device;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.Renderer;
import kinora.engine.api.internal.drawlist.FrameMeter;
import kinora.engine.api.scene.Image;
import org.jspecify.annotations.Nullable;

/**
 * Draws through a driver, to a window or to none. It holds nothing that a draw list cannot give
 * again, so after a lost device it opens a new one and draws the frame there.
 */
public final class GpuRenderer implements Renderer {
  /** The losses of the device, with no calm spell between, that the renderer puts up with. */
  private static final int MOST_LOSSES = 3;

  private static final int CALM_FRAMES = 600;

  private final String api;
  private final Supplier<GpuDriver> opener;
  private final AtlasSize atlas;
  private @Nullable FrameDrawer drawer;
  private Device device;
  private boolean lost;
  private boolean closed;
  private int losses;
  private long framesSinceLoss;

  /**
   * Opens a driver.
   *
   * @param api its name in messages, such as Vulkan
   * @param opener is called again after each failure
   */
  public GpuRenderer(String api, Supplier<GpuDriver> opener, AtlasSize atlas, boolean inWindow) {
    this.api = api;
    this.opener = () -> prepared(opener.get(), inWindow);
    this.atlas = atlas;
    drawer = new FrameDrawer(this.opener.get(), atlas);
    device = drawer.driver.device();
  }

  public static GpuRenderer offscreen(String api, Supplier<GpuDriver> opener) {
    return new GpuRenderer(api, opener, AtlasSize.USUAL, false);
  }

  /** Returns the device that was last opened. */
  public Device device() {
    return device;
  }

  /** Returns the drawer, which is replaced if the device is lost. */
  public FrameDrawer drawer() {
    if (closed) {
      throw new IllegalStateException("The " + api + " renderer is closed");
    }
    if (drawer == null) {
      drawer = new FrameDrawer(lost ? reopenAfterLoss() : opener.get(), atlas);
      device = drawer.driver.device();
      lost = false;
    }
    return drawer;
  }

  @Override
  public void render(DrawList list) {
    while (!tryToDraw(list)) {
      System.getLogger("kinora.backend")
          .log(System.Logger.Level.WARNING, "Reopening the " + api + " device, which was lost");
    }
  }

  /** Draws a frame, or drops it if the device is lost, for a caller that cannot reopen one now. */
  public void renderUnlessLost(DrawList list) {
    if (!lost) {
      tryToDraw(list);
    }
  }

  /** Presents the last frame again, to a window that was uncovered or resized. */
  public void presentAgain() {
    try {
      if (drawer != null) {
        drawer.present();
      }
    } catch (RuntimeException e) {
      fail(e);
    }
  }

  @Override
  public Image screenshot() {
    Image picture = null;
    try {
      picture = lost ? null : drawer().read();
    } catch (RuntimeException e) {
      fail(e);
    }
    if (lost) {
      throw new BackendException(
          "The " + api + " device was lost, and the frame with it; render it again");
    }
    if (picture == null) {
      throw new IllegalStateException("There is no frame to return; render one first");
    }
    return picture;
  }

  @Override
  public void close() {
    closed = true;
    lost = false;
    disconnect();
  }

  private boolean tryToDraw(DrawList list) {
    if (list.width() == 0 || list.height() == 0) {
      return true;
    }
    try {
      FrameDrawer current = drawer();
      FrameMeter meter = FrameMeter.of(list);
      meter.turnTo(FrameMeter.Activity.DRAWING); // It may be a second try.
      current.draw(list);
      meter.turnTo(FrameMeter.Activity.PRESENTING);
      current.present();
    } catch (RuntimeException e) {
      fail(e);
      return false;
    }
    if (++framesSinceLoss > CALM_FRAMES) {
      losses = 0;
    }
    return true;
  }

  /**
   * Compiles for a real GPU now, when one that refuses the shaders can still give way to another
   * backend. A window gets every program, so that no frame stalls. An emulated device compiles on
   * first use, whatever is done before.
   */
  private static GpuDriver prepared(GpuDriver driver, boolean inWindow) {
    try {
      for (BuiltInProgram program : BuiltInProgram.values()) {
        if (driver.device().kind() == Device.Kind.GPU
            && (inWindow || program == BuiltInProgram.ANY)) {
          driver.prepare(
              program, program == BuiltInProgram.RESTORE ? BlendState.ADD : BlendState.OVER);
        }
      }
      return driver;
    } catch (RuntimeException e) {
      driver.close();
      throw e;
    }
  }

  private GpuDriver reopenAfterLoss() {
    return Reopening.open(
        api,
        opener,
        opened -> opened.device().kind().compareTo(device.kind()) <= 0,
        GpuDriver::close,
        GpuSeam::pause);
  }

  /** Closes the driver, which no longer matches what was planned, and throws all but a loss. */
  private void fail(RuntimeException cause) {
    disconnect();
    if (!(cause instanceof DeviceLostException)) {
      throw cause;
    }
    lost = true;
    framesSinceLoss = 0;
    if (++losses > MOST_LOSSES) {
      throw new BackendException(
          "%s, %d times in a row; update the graphics driver, or run with --backend software"
              .formatted(cause.getMessage(), losses),
          cause);
    }
  }

  private void disconnect() {
    FrameDrawer old = drawer;
    drawer = null;
    if (old != null) {
      old.driver.close();
    }
  }
}
