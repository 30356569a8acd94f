package kinora.bench.still;

import static kinora.bench.draw.Scenes.HEIGHT;
import static kinora.bench.draw.Scenes.WIDTH;

import java.awt.Rectangle;
import java.lang.reflect.Method;
import java.util.Arrays;
import kinora.bench.draw.KinoraSide;
import kinora.bench.draw.Side;
import kinora.engine.api.input.PointerButton;
import kinora.engine.api.shape.Point;
import kinora.engine.app.App;
import kinora.engine.app.AppConfig;
import kinora.engine.app.ui.Ui;
import kinora.engine.loop.Game;
import kinora.engine.loop.Headless;

/**
 * An example on one thread, brought to rest as a player would. In {@code menus} that is the pause
 * menu, since the sky behind the title never stops. In {@code merge} it is a game under way.
 */
public final class ExampleSide implements Side {
  /** The examples export nothing, so a benchmark's JVM needs these two options. */
  public static final String OPEN_MENUS =
      "--add-opens=kinora.examples/kinora.examples.menus=ALL-UNNAMED";

  public static final String OPEN_MERGE =
      "--add-opens=kinora.examples/kinora.examples.merge=ALL-UNNAMED";

  private static final int CHECKED_FRAMES = 30;

  private final Headless<?> game;

  /** Where the pointer goes in alternate frames, or nowhere. */
  private final Point[] stops;

  private int frame;

  private ExampleSide(Headless<?> game, Point... stops) {
    this.game = game;
    this.stops = stops;
  }

  /**
   * Opens an example, and checks how much of its picture changes.
   *
   * @param busy whether the pointer, held down, changes one widget in each frame: it slides on and
   *     off a button of {@code menus}, and drags a tile of {@code merge} to and fro
   */
  public static Side open(String example, boolean busy) {
    KinoraSide.configure(1, true);
    ExampleSide side = example.equals("menus") ? menus(busy) : merge(busy);
    for (int i = 0; i < 60; i++) {
      side.draw();
    }
    side.check(example, busy);
    return side;
  }

  @Override
  public void draw() {
    if (stops.length > 0) {
      game.movePointer(stops[frame++ & 1]);
    }
    game.frame(1.0 / 60);
  }

  @Override
  public int[] pixels() {
    return game.screenshot().toArgb();
  }

  @Override
  public void close() {
    game.close();
  }

  private static ExampleSide menus(boolean busy) {
    Headless<?> game = start("menus.Menus", (AppConfig) call("menus.Menus", "config"));
    game.frames(60);
    for (String id : new String[] {"play", "slot-1", "launch"}) {
      click(game, ui(game).locate(id));
    }
    for (int i = 0; i < 4 && ui(game).find("briefing").isPresent(); i++) {
      click(game, ui(game).locate("briefing"));
    }
    click(game, ui(game).locate("pause"));
    Point button = ui(game).locate("settings");
    return busy ? dragging(game, button, button.translated(-400, 0)) : new ExampleSide(game);
  }

  private static ExampleSide merge(boolean busy) {
    Headless<?> game = start("merge.Merge");
    // It plays itself, until a click on the board takes over.
    game.frames(20 * 60);
    Point corner = Point.at(0, -222);
    click(game, corner);
    return busy ? dragging(game, corner, corner.translated(20, 0)) : new ExampleSide(game);
  }

  private static ExampleSide dragging(Headless<?> game, Point from, Point to) {
    game.movePointer(from);
    game.press(PointerButton.PRIMARY);
    game.frames(1);
    return new ExampleSide(game, to, from);
  }

  private static Ui ui(Headless<?> game) {
    return ((App) game.world()).context().ui();
  }

  private static void click(Headless<?> game, Point point) {
    game.movePointer(point);
    game.tap(PointerButton.PRIMARY);
    game.frames(60);
  }

  private static Headless<?> start(String example, Object... arguments) {
    return ((Game<?>) call(example, "game", arguments)).backend("software").headless(WIDTH, HEIGHT);
  }

  private static Object call(String example, String name, Object... arguments) {
    Class<?>[] types = Arrays.stream(arguments).map(Object::getClass).toArray(Class<?>[]::new);
    try {
      Method method = Class.forName("kinora.examples." + example).getDeclaredMethod(name, types);
      method.setAccessible(true);
      return method.invoke(null, arguments);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Cannot call " + example + "." + name, e);
    }
  }

  /** Throws unless no frame changes, or, if busy, each does and all within a twentieth of it. */
  private void check(String example, boolean busy) {
    var changed = new Rectangle(0, 0, -1, -1);
    int[] before = pixels();
    for (int i = 0; i < CHECKED_FRAMES; i++) {
      int[] after = nextPixels();
      if (Arrays.equals(before, after) == busy) {
        throw new IllegalStateException(example + (busy ? " stands still" : " is not still"));
      }
      for (int at = 0; at < after.length; at++) {
        if (before[at] != after[at]) {
          changed.add(at % WIDTH, at / WIDTH);
        }
      }
      before = after;
    }
    if (changed.width * changed.height > WIDTH * HEIGHT / 20) {
      throw new IllegalStateException("More than a widget of " + example + " changes: " + changed);
    }
  }
}
