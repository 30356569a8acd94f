package kinora.engine.loop.internal.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import kinora.engine.api.backend.NativeWindow;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.internal.hosting.HostInterfaces;
import kinora.engine.api.scene.Image;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.window.Monitor;
import kinora.engine.api.window.WindowMode;
import kinora.engine.loop.internal.journal.Journal;
import kinora.engine.loop.internal.latch.SurfaceState;
import kinora.engine.loop.internal.platform.FrameThread;
import org.jspecify.annotations.Nullable;

/** The game's view of the window: it checks requests and takes them to the frame thread. */
public final class LoopWindow implements HostInterfaces.OpenWindow {
  private final NativeWindow window;
  private final SurfaceState surface;
  private final FrameThread thread;
  private final Journal journal;
  private volatile String title = "";
  private volatile WindowMode mode = WindowMode.WINDOWED;
  private volatile boolean vsync;
  private volatile boolean presentMayWait;
  private volatile double frameCap;
  private volatile boolean sized;
  private volatile @Nullable Runnable closeHandler;
  final TypingArea typing = new TypingArea();

  LoopWindow(NativeWindow window, SurfaceState surface, FrameThread thread, Journal journal) {
    this.window = window;
    this.surface = surface;
    this.thread = thread;
    this.journal = journal;
  }

  /** Returns whether anybody has chosen a size. */
  public boolean isSized() {
    return sized;
  }

  /** Returns whether the backend has agreed to wait for the display. */
  public boolean presentMayWait() {
    return presentMayWait;
  }

  /** Runs the game's handler of the close button, and returns false if it has none. */
  public boolean handleClose() {
    Runnable handler = closeHandler;
    if (handler != null) {
      handler.run();
    }
    return handler != null;
  }

  void worldDiscarded() {
    closeHandler = null;
  }

  @Override
  public String title() {
    return title;
  }

  @Override
  public int pixelWidth() {
    return surface.width();
  }

  @Override
  public int pixelHeight() {
    return surface.height();
  }

  @Override
  public double displayScale() {
    return surface.displayScale();
  }

  @Override
  public WindowMode mode() {
    return mode;
  }

  @Override
  public boolean isFocused() {
    return surface.isFocused();
  }

  @Override
  public boolean isMinimized() {
    return surface.isMinimized();
  }

  @Override
  public boolean isVsync() {
    return vsync;
  }

  @Override
  public void setVsync(boolean vsync) {
    presentMayWait = thread.call(() -> window.setVsync(vsync)) && vsync;
    this.vsync = vsync;
  }

  @Override
  public double frameCap() {
    return frameCap;
  }

  @Override
  public void setFrameCap(double framesPerSecond) {
    frameCap = Require.nonNegative("framesPerSecond", framesPerSecond);
  }

  @Override
  public void expectTyping(Rect area, boolean multiline) {
    typing.expect(new TypingArea.TextBox(Objects.requireNonNull(area, "area"), multiline));
  }

  @Override
  public void setWheelConsumed(boolean consumed) {
    thread.call(
        () -> {
          window.setWheelConsumed(consumed);
          return true;
        });
  }

  @Override
  public void onCloseRequested(Runnable handler) {
    closeHandler = Objects.requireNonNull(handler, "handler");
  }

  @Override
  public boolean setTitle(String title) {
    this.title = Objects.requireNonNull(title, "title");
    return thread.call(() -> window.setTitle(title));
  }

  @Override
  public boolean setIcon(Image icon) {
    Objects.requireNonNull(icon, "icon");
    return thread.call(() -> window.setIcon(icon));
  }

  @Override
  public boolean setSize(int width, int height) {
    Require.between("width", width, 1, Image.MAX_SIZE);
    Require.between("height", height, 1, Image.MAX_SIZE);
    sized = true;
    return thread.call(() -> window.setSize(width, height));
  }

  @Override
  public boolean setMode(WindowMode mode) {
    this.mode = Objects.requireNonNull(mode, "mode");
    return thread.call(() -> window.setMode(mode));
  }

  @Override
  public List<Monitor> monitors() {
    return thread.call(window::monitors);
  }

  @Override
  public boolean setMonitor(Monitor monitor) {
    Require.between("the monitor's index", monitor.index(), 0, Integer.MAX_VALUE);
    return thread.call(() -> window.setMonitor(monitor));
  }

  @Override
  public boolean minimize() {
    return thread.call(window::minimize);
  }

  @Override
  public boolean setCursorVisible(boolean visible) {
    return thread.call(() -> window.setCursorVisible(visible));
  }

  @Override
  public boolean setCursorConfined(boolean confined) {
    // The viewer of a replay keeps the use of the mouse and the clipboard.
    return journal.isPlayback() || thread.call(() -> window.setCursorConfined(confined));
  }

  @Override
  public boolean setCursorImage(Image image, int hotX, int hotY) {
    Require.between("hotX", hotX, 0, image.width() - 1);
    Require.between("hotY", hotY, 0, image.height() - 1);
    return thread.call(() -> window.setCursorImage(image, hotX, hotY));
  }

  @Override
  public boolean resetCursorImage() {
    return thread.call(window::resetCursorImage);
  }

  @Override
  public Optional<String> clipboard() {
    byte[] text =
        journal.read("clipboard", () -> thread.call(window::clipboard).orElse("").getBytes(UTF_8));
    return text.length == 0 ? Optional.empty() : Optional.of(new String(text, UTF_8));
  }

  @Override
  public boolean setClipboard(String text) {
    Objects.requireNonNull(text, "text");
    return journal.isPlayback() || thread.call(() -> window.setClipboard(text));
  }
}
