package kinora.examples.bunnymark;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import kinora.engine.api.Bounds;
import kinora.engine.api.Host;
import kinora.engine.api.World;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Key;
import kinora.engine.api.input.Pointer;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.core.random.Rng;
import kinora.engine.loop.Game;

/**
 * Bouncing sprites through one batch node, with their count and the frame time. Hold Space or the
 * mouse button for more, and press R to start again. A number as an argument sets the first count.
 * With {@code --autoplay}, or with no window, bunnies pour in by themselves.
 */
public final class Bunnymark implements World {
  private static final Bounds BOUNDS = Bounds.of(1280, 720);
  private static final double BUNNIES_PER_SECOND = 2000;
  private static final int AUTOPLAY_LIMIT = 20_000;
  private static final Color MUTED = Color.rgb(0xA9B4D6);

  private final Font font;
  private final Herd herd;
  private final boolean autoplay;
  private final Node sky = Node.fill(BOUNDS.toRect(), Color.rgb(0x24355F));
  private final FrameTimer timer = new FrameTimer();
  private double owed;

  private Bunnymark(Host host) {
    font = host.assets().defaultFont();
    herd = new Herd(BOUNDS, Rng.seeded(host.seed()));
    autoplay = host.isHeadless() || host.arguments().contains("--autoplay");

    herd.scatter(firstCount(host.arguments()));
  }

  /**
   * Returns the example, ready to run or to test. Vsync is off, so that it does not hide the speed.
   */
  public static Game<Bunnymark> game() {
    return Game.of(Bunnymark::new).title("Bunnymark").vsync(false).tickRate(10).maxFrameTime(0.1);
  }

  /** Runs the example. */
  public static void main(String[] args) {
    game().run(args);
  }

  private static int firstCount(List<String> arguments) {
    for (String argument : arguments) {
      if (!argument.equals("--autoplay")) {
        if (!argument.matches("[0-9]{1,7}") || Integer.parseInt(argument) > Herd.MOST) {
          throw new IllegalArgumentException(
              "The count of bunnies is \"" + argument + "\", but must be from 0 to " + Herd.MOST);
        }
        return Integer.parseInt(argument);
      }
    }
    return 500;
  }

  @Override
  public Bounds bounds() {
    return BOUNDS;
  }

  @Override
  public void update(double dt, Input input) {
    if (input.key(Key.R).wasPressed()) {
      World.restart();
    }
    Optional<Point> held =
        input.pointer().filter(pointer -> pointer.primary().isDown()).map(Pointer::position);
    if (held.isPresent()
        || input.key(Key.SPACE).isDown()
        || (autoplay && herd.count() < AUTOPLAY_LIMIT)) {
      owed += Math.max(BUNNIES_PER_SECOND, herd.count() / 2.0) * dt;
      int whole = (int) owed;
      herd.release(whole, held.orElse(Point.at(0, 120)));
      owed -= whole;
    }
    herd.update(dt);
  }

  @Override
  public void afterSteps() {
    timer.tick();
  }

  @Override
  public Node root() {
    String count = String.format(Locale.ROOT, "%,d bunnies", herd.count());
    return Node.group(
        sky,
        Node.batch(herd::draw),
        Node.fill(Rect.of(-620, 234, -330, 340).rounded(12), Color.argb(0xE00C1020)),
        Node.text(count, font, 28, Point.at(-602, 302), Color.WHITE),
        Node.text(timer.reading(), font, 16, Point.at(-602, 275), Color.rgb(0x7BF0B8)),
        Node.text("Hold Space or click for more, R resets", font, 13, Point.at(-602, 250), MUTED));
  }

  int count() {
    return herd.count();
  }
}
