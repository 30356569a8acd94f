package kinora.web.tests.window;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import kinora.conformance.scene.RandomScene;
import kinora.conformance.shader.HostileShaders;
import kinora.conformance.shader.KnownAnswers;
import kinora.engine.api.AssetException;
import kinora.engine.api.Bounds;
import kinora.engine.api.Host;
import kinora.engine.api.World;
import kinora.engine.api.input.ButtonState;
import kinora.engine.api.input.Gamepad;
import kinora.engine.api.input.GamepadAxis;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Key;
import kinora.engine.api.input.Pointer;
import kinora.engine.api.input.PointerButton;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.window.Window;
import kinora.engine.api.window.WindowMode;
import kinora.engine.loop.Game;
import org.teavm.jso.JSBody;

/** Prints all that reaches it, and carries out the orders that a test leaves in the page. */
final class EchoWorld implements World {
  static final int WIDTH = 256;
  static final int HEIGHT = 192;

  /** Longer than a page of the atlas. */
  private static final int LARGE = 3000;

  private static final Image RED_AND_BLUE = Image.ofArgb(2, 1, new int[] {0xFFFF0000, 0xFF0000FF});

  private final Host host;
  private final Watched watched = new Watched();
  private Node scene = Node.empty();
  private String answer;

  EchoWorld(Host host) {
    this.host = host;
    System.out.println("backend " + host.backendName());
  }

  @Override
  public Bounds bounds() {
    return Bounds.of(WIDTH, HEIGHT);
  }

  /** An order is answered a frame later, when its picture has been drawn. */
  @Override
  public void beforeSteps() {
    if (answer != null) {
      System.out.println("done " + answer);
    }
    String order = nextOrder();
    answer = order == null ? null : String.valueOf(obey(order.split(" ", 2)));
  }

  @Override
  public void update(double dt, Input input) {
    input.inOrder().forEach(this::echo);
    Window window = host.window();
    watched.print(
        "size", window.pixelWidth() + " " + window.pixelHeight() + " " + window.displayScale());
    watched.print("focused", window.isFocused());
    watched.print("minimized", window.isMinimized());
    Rect safe = host.safeArea();
    watched.print("safe", List.of(safe.minX(), safe.minY(), safe.maxX(), safe.maxY()));
  }

  @Override
  public Node root() {
    return scene;
  }

  private void echo(Input event) {
    for (Key key : Key.values()) {
      echo("key " + key, event.key(key));
    }
    if (event.letter('Z').wasPressed()) {
      System.out.println("letter Z");
    }
    if (!event.text().isEmpty()) {
      System.out.println("text " + event.text());
    }
    if (event.wheelX() != 0 || event.wheelY() != 0) {
      System.out.println("wheel " + event.wheelX() + " " + event.wheelY());
    }
    watched.print("pointers", event.pointers().stream().map(Pointer::id).toList());
    for (Pointer pointer : event.pointers()) {
      Point at = pointer.position();
      watched.print("at " + pointer.id(), Math.round(at.x()) + " " + Math.round(at.y()));
      for (PointerButton button : PointerButton.values()) {
        echo("button " + pointer.id() + " " + button, pointer.button(button));
      }
    }
    watched.print(
        "pads", event.gamepads().stream().map(pad -> pad.id() + " " + pad.kind()).toList());
    event.gamepads().forEach(this::echo);
  }

  private void echo(Gamepad pad) {
    for (GamepadButton button : GamepadButton.values()) {
      echo("pad " + button, pad.button(button));
    }
    List<Double> axes = new ArrayList<>();
    for (GamepadAxis axis : GamepadAxis.values()) {
      axes.add(pad.axis(axis) + 0.0);
    }
    watched.print("axes", axes);
  }

  private static void echo(String name, ButtonState state) {
    if (state.wasPressed()) {
      System.out.println(name + " down");
    }
    if (state.wasReleased()) {
      System.out.println(name + (state.wasCancelled() ? " cancelled" : " up"));
    }
  }

  private Object obey(String[] order) {
    Window window = host.window();
    String value = order.length > 1 ? order[1] : "";
    return switch (order[0]) {
      case "scene" -> show(randomScene(value));
      case "offscreen" -> show(Node.image(drawOffscreen(randomScene(value)), Point.ORIGIN));
      case "large" -> show(lastCornerOfLargeImage(Integer.parseInt(value)));
      case "shaded" -> show(ShadedScene.valueOf(value).scene());
      case "claims" -> show(ShadedScene.claims(KnownAnswers.Known.valueOf(value)));
      case "hostile" -> compileHostileShaders();
      case "load" -> loadShader(value);
      case "mode" -> window.setMode(WindowMode.valueOf(value));
      case "cursor" -> window.setCursorVisible(Boolean.parseBoolean(value));
      case "confine" -> window.setCursorConfined(Boolean.parseBoolean(value));
      case "cursorImage" -> window.setCursorImage(RED_AND_BLUE, 1, 0);
      case "copy" -> window.setClipboard(value);
      case "rumble" -> rumble(Double.parseDouble(value));
      case "quit" -> quit();
      case "icon" -> window.setIcon(RED_AND_BLUE);
      case "monitor" -> window.monitors().get(0).width() + " " + window.monitors().get(0).height();
      default -> "nothing";
    };
  }

  private boolean quit() {
    host.quit();
    return true;
  }

  private boolean rumble(double seconds) {
    host.rumble(0, 1, 0.5, seconds);
    return true;
  }

  private Node randomScene(String seed) {
    return new RandomScene(Long.parseLong(seed), host.assets().defaultFont()).scene();
  }

  private static boolean compileHostileShaders() {
    HostileShaders.main(new String[0]);
    return true;
  }

  private Object loadShader(String path) {
    try {
      return host.assets().shader(path);
    } catch (AssetException e) {
      return e.getMessage();
    }
  }

  private static Node lastCornerOfLargeImage(int argb) {
    int[] pixels = new int[LARGE * LARGE];
    Arrays.fill(pixels, argb);
    return Node.image(
        Image.ofArgb(LARGE, LARGE, pixels),
        Point.at((WIDTH - LARGE) / 2.0, (LARGE - HEIGHT) / 2.0));
  }

  private boolean show(Node next) {
    scene = next;
    return true;
  }

  private static Image drawOffscreen(Node scene) {
    try (var game = Game.of(EchoWorld::new).backend("webgl").headless(WIDTH, HEIGHT)) {
      game.world().scene = scene;
      game.frame(0);
      return game.screenshot();
    }
  }

  @JSBody(script = "return globalThis.orders && orders.shift() || null;")
  private static native String nextOrder();
}
