package kinora.web.window;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.NativeWindow;
import kinora.engine.api.backend.Renderer;
import kinora.engine.api.backend.WindowEvents;
import kinora.engine.api.scene.Image;
import kinora.engine.api.window.Monitor;
import kinora.engine.api.window.WindowMode;
import kinora.web.link.UsesPart;
import kinora.web.page.Page;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int32Array;

/** The page's container as a window, for either backend. The page decides its size. */
@UsesPart("window")
public final class BrowserWindow implements NativeWindow {
  /** The longest side of an image that browsers take for a cursor. */
  private static final int LARGEST_CURSOR = 128;

  private final PageWindow page;
  private final Renderer renderer;

  private interface WindowPart extends JSObject {
    PageWindow open();
  }

  /** Opens a window, and a renderer that draws in its canvas. */
  public BrowserWindow(Function<CanvasHolder, Renderer> opener) {
    WindowPart part = Page.part("window");
    page = part.open();
    try {
      renderer = opener.apply(page);
    } catch (RuntimeException e) {
      page.close();
      throw e;
    }
  }

  @Override
  public void show() {
    page.show();
  }

  @Override
  public void poll(WindowEvents events) {
    page.measure();
    for (PageEvent event = page.nextEvent(); event != null; event = page.nextEvent()) {
      PageEvents.play(event, events);
    }
  }

  @Override
  public void render(DrawList list) {
    renderer.render(list);
  }

  @Override
  public Image screenshot() {
    return renderer.screenshot();
  }

  /** The browser calls for each frame at the display's pace, whatever is asked. */
  @Override
  public boolean setVsync(boolean vsync) {
    return vsync;
  }

  /**
   * A page is not told the rate, and the loop must not hold back a frame that the browser offers.
   */
  @Override
  public double refreshRate() {
    return Double.POSITIVE_INFINITY;
  }

  @Override
  public void startTyping(int left, int top, int right, int bottom, boolean multiline) {
    page.startTyping(left, top, right, bottom, multiline);
  }

  @Override
  public void stopTyping() {
    page.stopTyping();
  }

  @Override
  public void setWheelConsumed(boolean consumed) {
    page.setWheelConsumed(consumed);
  }

  @Override
  public boolean setTitle(String title) {
    page.setTitle(title);
    return true;
  }

  @Override
  public boolean setIcon(Image icon) {
    page.setIcon(Int32Array.copyFromJavaArray(icon.toArgb()), icon.width());
    return true;
  }

  @Override
  public boolean setMode(WindowMode mode) {
    return page.setFullscreen(mode != WindowMode.WINDOWED);
  }

  @Override
  public List<Monitor> monitors() {
    return List.of(Monitor.of(0, "Screen", page.screenWidth(), page.screenHeight(), 0));
  }

  @Override
  public boolean setMonitor(Monitor monitor) {
    return monitor.index() == 0;
  }

  @Override
  public boolean setCursorVisible(boolean visible) {
    page.setCursorVisible(visible);
    return true;
  }

  @Override
  public boolean setCursorConfined(boolean confined) {
    return page.setCursorConfined(confined);
  }

  @Override
  public boolean setCursorImage(Image image, int hotX, int hotY) {
    if (Math.max(image.width(), image.height()) > LARGEST_CURSOR) {
      return false;
    }
    page.setCursorImage(Int32Array.copyFromJavaArray(image.toArgb()), image.width(), hotX, hotY);
    return true;
  }

  @Override
  public boolean resetCursorImage() {
    page.resetCursorImage();
    return true;
  }

  @Override
  public Optional<String> clipboard() {
    return Optional.of(page.readClipboard()).filter(text -> !text.isEmpty());
  }

  @Override
  public boolean setClipboard(String text) {
    page.writeClipboard(text);
    return true;
  }

  @Override
  public void close() {
    try {
      renderer.close();
    } finally {
      page.close();
    }
  }
}
