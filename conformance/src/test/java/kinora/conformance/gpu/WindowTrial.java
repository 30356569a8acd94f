package kinora.conformance.gpu;

import java.util.ServiceLoader;
import java.util.function.BooleanSupplier;
import kinora.engine.api.backend.Backend;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.NativeWindow;
import kinora.engine.api.backend.WindowEvents;
import kinora.engine.api.input.Key;
import kinora.engine.api.input.PointerButton;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Point;

/**
 * Resizes, minimises, opens and closes windows, as often as three arguments say, on the backend
 * that a fourth names. It prints each stage, and throws on a wrong frame or a message from the
 * validation layers.
 */
public final class WindowTrial implements WindowEvents, AutoCloseable {
  private static final int ORANGE = 0xFFFF8800;

  /** An image, a layer and a clip, so that a resize replaces every kind of texture. */
  private static final Node SCENE =
      Node.image(Image.ofArgb(1, 1, new int[] {ORANGE}), Point.ORIGIN)
          .scaled(1000)
          .clipped(Circle.of(Point.ORIGIN, 150));

  private static final Node VEIL = Node.fill(Circle.of(Point.at(200, 0), 180), Color.WHITE);

  private final NativeWindow window;
  private int width;
  private int height;
  private boolean minimized;

  private WindowTrial(Backend chosen) {
    window = chosen.openWindow();
    window.setTitle("Trial");
    window.setSize(160, 120);
    window.show();
    drawUntil(() -> width == 160 && height == 120);
  }

  public static void main(String[] args) {
    Backend chosen =
        ServiceLoader.load(Backend.class).stream()
            .map(ServiceLoader.Provider::get)
            .filter(backend -> backend.name().equals(args[3]))
            .findFirst()
            .orElseThrow();
    try (var trial = new WindowTrial(chosen)) {
      for (int i = Integer.parseInt(args[0]); i > 0; i--) {
        trial.resize(60 + i * 37 % 260, 40 + i * 53 % 240);
        trial.window.setVsync(i % 7 != 0);
        System.out.println("resized");
      }
      for (int i = Integer.parseInt(args[1]); i > 0; i--) {
        trial.window.minimize();
        trial.drawUntil(() -> trial.minimized);
        System.out.println("minimised");
        trial.drawUntil(() -> !trial.minimized);
      }
    }
    for (int i = Integer.parseInt(args[2]); i > 0; i--) {
      new WindowTrial(chosen).close();
    }
    System.out.println("done");
  }

  /** The first frame has the old size, as when a resize comes between a poll and a render. */
  private void resize(int newWidth, int newHeight) {
    window.setSize(newWidth, newHeight);
    draw();
    drawUntil(() -> width == newWidth && height == newHeight);
  }

  private void drawUntil(BooleanSupplier condition) {
    do {
      window.poll(this);
      draw();
    } while (!condition.getAsBoolean());
    Image frame = window.screenshot();
    if (frame.width() != width || frame.argb(width / 2, height / 2) != ORANGE) {
      throw new AssertionError("a wrong frame at " + width + " x " + height);
    }
  }

  private void draw() {
    window.render(DrawList.of(Node.group(SCENE, Node.group(VEIL, VEIL).faded(0.5)), width, height));
  }

  @Override
  public void close() {
    window.close();
  }

  @Override
  public void resized(int newWidth, int newHeight, double displayScale) {
    width = newWidth;
    height = newHeight;
  }

  @Override
  public void minimized(boolean now) {
    minimized = now;
  }

  @Override
  public void key(Key key, boolean down) {}

  @Override
  public void keyMarked(Key key, int codePoint) {}

  @Override
  public void typed(int codePoint) {}

  @Override
  public void pointerMoved(int id, double x, double y) {}

  @Override
  public void pointerPlaced(int id, double x, double y) {}

  @Override
  public void pointerButton(int id, PointerButton button, boolean down) {}

  @Override
  public void pointerLeft(int id) {}

  @Override
  public void wheel(double x, double y) {}

  @Override
  public void focused(boolean focused) {}

  @Override
  public void closeRequested() {}
}
