package kinora.backend.vulkan.internal.render;

import java.lang.System.Logger.Level;
import kinora.backend.vulkan.internal.device.DeviceLostException;
import kinora.backend.vulkan.internal.device.DeviceSettings;
import kinora.backend.vulkan.internal.device.DeviceTexture;
import kinora.engine.api.backend.BackendException;
import kinora.engine.api.backend.Device;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.Renderer;
import kinora.engine.api.scene.Image;
import org.jspecify.annotations.Nullable;

/**
 * Draws with Vulkan, to a window or to none. It holds nothing that a draw list cannot give again,
 * so after a lost device it opens a new one and draws the frame there.
 */
public final class VulkanRenderer implements Renderer {
  /** The losses of the device, with no calm spell between, that the renderer puts up with. */
  private static final int MOST_LOSSES = 3;

  private static final int CALM_FRAMES = 600;

  private final DeviceSettings settings;
  private final @Nullable PresentTarget screen;
  private @Nullable Connection connection;
  private Device device;
  private boolean lost;
  private boolean closed;
  private int losses;
  private long framesSinceLoss;

  /** Opens a device that presents to a screen, or with none one that needs no display. */
  public VulkanRenderer(DeviceSettings settings, @Nullable PresentTarget screen) {
    this.settings = settings;
    this.screen = screen;
    connection = new Connection(settings, screen);
    device = connection.device();
  }

  /** Returns the device that was last opened. */
  public Device device() {
    return device;
  }

  /** Returns the drawer, which is replaced if the device is lost. */
  public FrameDrawer drawer() {
    return connect().drawer;
  }

  @Override
  public void render(DrawList list) {
    if (list.width() == 0 || list.height() == 0) {
      return;
    }
    while (!tryToDraw(list)) {
      System.getLogger("kinora.backend.vulkan")
          .log(Level.WARNING, "Reopening the Vulkan device, which was lost");
    }
    if (++framesSinceLoss > CALM_FRAMES) {
      losses = 0;
    }
    connect().instance.throwMessages();
  }

  /** Presents the last frame again, to a window that was uncovered or resized. */
  public void presentAgain() {
    try {
      if (connection != null) {
        connection.present();
      }
    } catch (DeviceLostException e) {
      lose(e);
    }
  }

  @Override
  public Image screenshot() {
    Connection current = connect();
    DeviceTexture picture = current.drawer.picture();
    if (picture == null) {
      throw new IllegalStateException("There is no frame to return; render one first");
    }
    try {
      Image image = current.drawer.read(picture);
      current.instance.throwMessages();
      return image;
    } catch (DeviceLostException e) {
      lose(e);
      throw new BackendException(e.getMessage() + ", and the frame with it; render it again", e);
    }
  }

  @Override
  public void close() {
    closed = true;
    disconnect();
  }

  private boolean tryToDraw(DrawList list) {
    try {
      connect().draw(list);
      return true;
    } catch (DeviceLostException e) {
      lose(e);
      return false;
    } catch (RuntimeException e) {
      disconnect(); // What was planned or half recorded no longer matches the device.
      throw e;
    }
  }

  private Connection connect() {
    if (closed) {
      throw new IllegalStateException("The Vulkan renderer is closed");
    }
    if (connection == null) {
      connection = lost ? reopenAfterLoss() : new Connection(settings, screen);
      device = connection.device();
      lost = false;
    }
    return connection;
  }

  private Connection reopenAfterLoss() {
    return Reopening.open(
        () -> new Connection(settings, screen),
        opened -> opened.device().kind().compareTo(device.kind()) <= 0,
        Connection::close,
        Reopening::sleep);
  }

  private void lose(DeviceLostException cause) {
    disconnect();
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
    Connection old = connection;
    connection = null;
    if (old != null) {
      old.close();
    }
  }
}
