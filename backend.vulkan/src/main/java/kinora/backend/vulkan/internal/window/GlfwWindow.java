package kinora.backend.vulkan.internal.window;

import static kinora.backend.vulkan.internal.device.ResultCodes.check;
import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.vulkan.KHRSurface.VK_PRESENT_MODE_FIFO_KHR;
import static org.lwjgl.vulkan.KHRSurface.VK_PRESENT_MODE_IMMEDIATE_KHR;
import static org.lwjgl.vulkan.KHRSurface.VK_PRESENT_MODE_MAILBOX_KHR;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import kinora.backend.vulkan.internal.device.DeviceSettings;
import kinora.backend.vulkan.internal.device.VulkanNatives;
import kinora.backend.vulkan.internal.render.PresentTarget;
import kinora.backend.vulkan.internal.render.VulkanRenderer;
import kinora.engine.api.backend.BackendException;
import kinora.engine.api.backend.Device;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.NativeWindow;
import kinora.engine.api.backend.WindowEvents;
import kinora.engine.api.internal.hosting.Closer;
import kinora.engine.api.scene.Image;
import kinora.engine.api.window.Monitor;
import kinora.engine.api.window.WindowMode;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFWVulkan;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;
import org.lwjgl.vulkan.VK;
import org.lwjgl.vulkan.VkInstance;

/** A GLFW window that Vulkan draws in. */
public final class GlfwWindow implements NativeWindow {
  private final Closer owner = new Closer();
  private final long window;
  private final GlfwEvents events;
  private final GlfwPlacement placement;
  private final VulkanRenderer renderer;
  private final GlfwCursor cursor;
  private final WindowSystem system;
  private final @Nullable WaylandSurface wayland;
  private boolean vsync = true;
  private boolean repaintDue;
  private boolean polling;
  private BooleanSupplier frameWhileHeld = () -> true;

  public GlfwWindow(DeviceSettings settings) {
    try {
      VulkanNatives.loadVulkan();
      // GLFW must use the loader that LWJGL found, which on macOS may be the bundled MoltenVK.
      long loader = VK.getFunctionProvider().getFunctionAddress("vkGetInstanceProcAddr");
      VulkanNatives.load("GLFW", () -> GLFWVulkan.glfwInitVulkanLoader(loader));
      owner.add(Glfw.openForWindow());
      system = WindowSystem.current();
      window = create(system);
      owner.add(this::destroy);
      cursor = owner.add(new GlfwCursor(window));
      events = new GlfwEvents(window);
      wayland = system == WindowSystem.WAYLAND ? new WaylandSurface(window, events, owner) : null;
      placement = new GlfwPlacement(window, wayland);
      if (system == WindowSystem.WINDOWS) {
        Runnable askToClose = () -> events.add(WindowEvents::closeRequested);
        owner.add(new Win32Messages(window, () -> frameWhileHeld.getAsBoolean(), askToClose));
      }
      events.measure();
      renderer = owner.add(new VulkanRenderer(settings, new Screen()));
    } catch (RuntimeException | LinkageError e) {
      throw owner.closeAfter(e);
    }
    if (Platform.get() == Platform.MACOSX) {
      // Fonts and images load through AWT, whose event loop would hang GLFW's.
      System.setProperty("java.awt.headless", "true");
    }
  }

  @Override
  public void show() {
    placement.show(); // GLFW asks for the keyboard as it shows a window.
    events.measure();
  }

  @Override
  public void poll(WindowEvents listener) {
    if (repaintDue) { // No frame came since the window was uncovered.
      renderer.presentAgain();
    }
    if (!polling) { // Or else this is a frame that runs inside the call below.
      polling = true;
      glfwPollEvents();
      polling = false;
    }
    repaintDue = events.takeExposure();
    if (wayland != null) {
      wayland.followVisibility(repaintDue);
    }
    events.drain(listener);
  }

  @Override
  public void poll(WindowEvents listener, BooleanSupplier frame) {
    frameWhileHeld = frame;
    try {
      poll(listener);
    } finally {
      frameWhileHeld = () -> true;
    }
  }

  @Override
  public Optional<Device> device() {
    return Optional.of(renderer.device());
  }

  @Override
  public void render(DrawList list) {
    repaintDue = false;
    renderer.render(list);
  }

  @Override
  public Image screenshot() {
    return renderer.screenshot();
  }

  @Override
  public boolean setVsync(boolean vsync) {
    this.vsync = vsync;
    return true;
  }

  @Override
  public double refreshRate() {
    return placement.refreshRate();
  }

  @Override
  public int monitorIndex() {
    return placement.monitorIndex();
  }

  @Override
  public boolean setTitle(String title) {
    return Glfw.withText(title, text -> glfwSetWindowTitle(window, text));
  }

  @Override
  public boolean setIcon(Image icon) {
    return Glfw.withImage(icon, image -> nglfwSetWindowIcon(window, 1, image.address()));
  }

  @Override
  public boolean setSize(int width, int height) {
    double scale = events.displayScale();
    return placement.setSize(
        system.windowCoordinates(width, scale), system.windowCoordinates(height, scale));
  }

  @Override
  public boolean setMode(WindowMode mode) {
    return placement.setMode(mode);
  }

  @Override
  public List<Monitor> monitors() {
    return Monitors.list();
  }

  @Override
  public boolean setMonitor(Monitor monitor) {
    return placement.setMonitor(monitor);
  }

  @Override
  public boolean minimize() {
    return Glfw.attempt(() -> glfwIconifyWindow(window));
  }

  @Override
  public boolean setCursorVisible(boolean visible) {
    return cursor.setVisible(visible);
  }

  @Override
  public boolean setCursorConfined(boolean confined) {
    return cursor.setConfined(confined);
  }

  @Override
  public boolean setCursorImage(Image picture, int hotX, int hotY) {
    return cursor.setImage(picture, hotX, hotY);
  }

  @Override
  public boolean resetCursorImage() {
    return cursor.setImage(null, 0, 0);
  }

  @Override
  public Optional<String> clipboard() {
    return Optional.ofNullable(glfwGetClipboardString(window));
  }

  @Override
  public boolean setClipboard(String text) {
    BooleanSupplier copy =
        () -> Glfw.withText(text, bytes -> glfwSetClipboardString(window, bytes));
    return wayland == null ? copy.getAsBoolean() : wayland.copy(copy);
  }

  @Override
  public void close() {
    owner.close();
  }

  private static long create(WindowSystem system) {
    glfwDefaultWindowHints();
    glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHint(GLFW_AUTO_ICONIFY, system.keepsFullScreenOnTop() ? GLFW_TRUE : GLFW_FALSE);
    long window = glfwCreateWindow(640, 480, "", MemoryUtil.NULL, MemoryUtil.NULL);
    if (window == MemoryUtil.NULL) {
      throw Glfw.failure("open a window");
    }
    return window;
  }

  private void destroy() {
    Callbacks.glfwFreeCallbacks(window);
    glfwDestroyWindow(window);
  }

  /** The window as Vulkan presents to it. */
  private final class Screen implements PresentTarget {
    @Override
    public List<String> extensions() {
      PointerBuffer names = GLFWVulkan.glfwGetRequiredInstanceExtensions();
      if (names == null) {
        throw new BackendException(
            "no Vulkan driver can draw to this display; install or update the graphics driver");
      }
      return IntStream.range(0, names.limit()).mapToObj(names::getStringUTF8).toList();
    }

    @Override
    public long createSurface(VkInstance instance) {
      long[] surface = {0};
      check(
          GLFWVulkan.glfwCreateWindowSurface(instance, window, null, surface),
          "draw to the window");
      return surface[0];
    }

    @Override
    public int width() {
      return events.width();
    }

    @Override
    public int height() {
      return events.height();
    }

    @Override
    public int presentMode() {
      if (!vsync) {
        return VK_PRESENT_MODE_IMMEDIATE_KHR;
      }
      return wayland == null ? VK_PRESENT_MODE_FIFO_KHR : VK_PRESENT_MODE_MAILBOX_KHR;
    }

    @Override
    public void beforePresent() {
      if (wayland != null) {
        wayland.frames.beforePresent(vsync);
      }
    }
  }
}
