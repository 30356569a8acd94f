package kinora.conformance.window;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import kinora.engine.api.Bounds;
import kinora.engine.api.Host;
import kinora.engine.api.Inbox;
import kinora.engine.api.World;
import kinora.engine.api.input.ButtonState;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Key;
import kinora.engine.api.input.Pointer;
import kinora.engine.api.input.PointerButton;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.window.Window;
import kinora.engine.api.window.WindowMode;
import kinora.engine.loop.Game;

/**
 * A 400 x 300 game that prints what it sees and obeys commands on its standard input. It is blue,
 * with a red square under the pointer.
 */
public final class EchoGame implements World {
  private static final PrintStream OUT = new PrintStream(System.out, true, UTF_8);

  private final Host host;
  private final Window window;
  private final Map<String, String> states = new HashMap<>();
  private Point pointer = Point.at(1000, 1000);
  private long frames;
  private long drawn;
  private long moves;

  private EchoGame(Host host) {
    this.host = host;
    window = host.window();
    Inbox.Channel commands = host.inbox().open("commands", line -> obey(new String(line, UTF_8)));
    // System.in asks how much is available, which Wine cannot tell of a pipe.
    var input =
        new BufferedReader(new InputStreamReader(new FileInputStream(FileDescriptor.in), UTF_8));
    var reader = new Thread(() -> input.lines().forEach(l -> commands.send(l.getBytes(UTF_8))));
    reader.setDaemon(true);
    reader.start();
    window.onCloseRequested(() -> OUT.println("close requested"));
    OUT.println("backend " + host.backendName());
  }

  public static void main(String[] args) {
    Game.of(EchoGame::new).title("Echo").run(args);
    OUT.println("ended");
  }

  @Override
  public Bounds bounds() {
    return Bounds.of(400, 300);
  }

  @Override
  public void beforeSteps() {
    frames++;
    state(
        "size", window.pixelWidth() + "x" + window.pixelHeight() + " at " + window.displayScale());
    state("focused", window.isFocused());
    state("minimized", window.isMinimized());
  }

  @Override
  public void update(double dt, Input input) {
    input.pointer().ifPresent(mouse -> pointer = mouse.position());
    state(
        "pointer",
        input.pointer().isEmpty()
            ? "none"
            : Math.round(pointer.x()) + " " + Math.round(pointer.y()));
    for (Key key : Key.values()) {
      edges(key, input.key(key));
    }
    for (Input event : input.inOrder()) {
      for (char letter = 'a'; letter <= 'z'; letter++) {
        if (event.key(Key.LEFT_CONTROL).isDown() && event.letter(letter).wasPressed()) {
          OUT.println("shortcut " + letter);
        }
      }
    }
    moves += input.pointer().filter(Pointer::wasMoved).isPresent() ? 1 : 0;
    for (PointerButton button : PointerButton.values()) {
      input.pointer().ifPresent(mouse -> edges(button, mouse.button(button)));
    }
    input.text().codePoints().forEach(typed -> OUT.println("typed " + Character.toString(typed)));
    if (input.wheelX() != 0 || input.wheelY() != 0) {
      OUT.println("wheel " + Math.round(input.wheelX()) + " " + Math.round(input.wheelY()));
    }
  }

  @Override
  public Node root() {
    drawn++;
    return Node.group(
        Node.fill(Rect.centered(Point.at(0, 0), 1000, 1000), Color.rgb(0x0000FF)),
        Node.fill(Rect.centered(pointer, 6, 6), Color.rgb(0xFF0000)));
  }

  private void state(String name, Object value) {
    if (!value.toString().equals(states.put(name, value.toString()))) {
      OUT.println(name + " " + value);
    }
  }

  private static void edges(Enum<?> name, ButtonState state) {
    if (state.wasPressed()) {
      OUT.println("pressed " + name);
    }
    if (state.wasReleased()) {
      OUT.println((state.wasCancelled() ? "cancelled " : "released ") + name);
    }
  }

  private void obey(String line) {
    String[] words = (line + " ").split(" ", 2);
    String rest = words[1].strip();
    Image square = Image.ofArgb(16, 16, IntStream.generate(() -> -1).limit(256).toArray());
    Object answer =
        switch (words[0]) {
          case "get" -> states.get(rest);
          case "frames" -> frames;
          case "drawn" -> drawn;
          case "moves" -> moves;
          case "title" -> window.setTitle(rest);
          case "icon" -> window.setIcon(square);
          case "width" -> window.setSize(Integer.parseInt(rest), 300);
          case "mode" -> window.setMode(WindowMode.valueOf(rest));
          case "minimize" -> window.minimize();
          case "monitor" ->
              window.monitors().get(0).width() + "x" + window.monitors().get(0).height();
          case "center" -> window.setMonitor(window.monitors().get(0));
          case "cursor" ->
              window.setCursorImage(square, 3, 3)
                  && window.setCursorVisible(false)
                  && window.resetCursorImage()
                  && window.setCursorVisible(true);
          case "confine" -> window.setCursorConfined(Boolean.parseBoolean(rest));
          case "copy" -> window.setClipboard(rest);
          case "paste" -> window.clipboard().orElse("nothing");
          case "lose" -> ContextReset.simulate();
          case "quit" -> {
            host.quit();
            yield true;
          }
          default -> throw new IllegalArgumentException(line);
        };
    OUT.println("answer " + answer);
  }
}
