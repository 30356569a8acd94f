package kinora.engine.loop.internal.frame;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;
import kinora.engine.api.backend.Backend;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.NativeWindow;
import kinora.engine.api.backend.Renderer;
import kinora.engine.api.backend.WindowEvents;
import kinora.engine.api.scene.Image;
import kinora.engine.api.window.Monitor;
import kinora.engine.api.window.WindowMode;

/** An offscreen renderer that plays the part of a window, and grants every request. */
final class OffscreenWindow implements NativeWindow {
  private static final List<Monitor> MONITORS = List.of(Monitor.of(0, "Headless", 1920, 1080, 60));

  private final Renderer renderer;
  private final Queue<Consumer<WindowEvents>> pending = new ArrayDeque<>();
  private String clipboard = "";

  OffscreenWindow(Backend backend) {
    renderer = backend.openOffscreen();
  }

  @Override
  public void render(DrawList list) {
    renderer.render(list);
  }

  @Override
  public Image screenshot() {
    return renderer.screenshot();
  }

  @Override
  public void close() {
    renderer.close();
  }

  @Override
  public void show() {}

  @Override
  public void poll(WindowEvents events) {
    while (!pending.isEmpty()) {
      pending.remove().accept(events);
    }
  }

  @Override
  public boolean setSize(int width, int height) {
    return pending.add(events -> events.resized(width, height, 1));
  }

  @Override
  public boolean minimize() {
    return pending.add(events -> events.minimized(true));
  }

  @Override
  public Optional<String> clipboard() {
    return Optional.of(clipboard);
  }

  @Override
  public boolean setClipboard(String text) {
    clipboard = text;
    return true;
  }

  @Override
  public List<Monitor> monitors() {
    return MONITORS;
  }

  @Override
  public boolean setMonitor(Monitor monitor) {
    return monitor.index() == 0;
  }

  @Override
  public boolean setTitle(String title) {
    return true;
  }

  @Override
  public boolean setIcon(Image icon) {
    return true;
  }

  @Override
  public boolean setMode(WindowMode mode) {
    return true;
  }

  @Override
  public boolean setCursorVisible(boolean visible) {
    return true;
  }

  @Override
  public boolean setCursorConfined(boolean confined) {
    return true;
  }

  @Override
  public boolean setCursorImage(Image image, int hotX, int hotY) {
    return true;
  }

  @Override
  public boolean resetCursorImage() {
    return true;
  }
}
