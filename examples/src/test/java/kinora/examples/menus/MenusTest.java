package kinora.examples.menus;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import kinora.engine.api.input.GamepadAxis;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.Key;
import kinora.engine.api.input.PointerButton;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.window.WindowMode;
import kinora.engine.app.App;
import kinora.engine.app.Context;
import kinora.engine.app.intent.Control;
import kinora.engine.app.ui.Button;
import kinora.engine.app.ui.Label;
import kinora.engine.app.ui.TextField;
import kinora.engine.app.ui.Theme;
import kinora.engine.app.ui.Ui;
import kinora.engine.loop.Game;
import kinora.engine.loop.Headless;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Each drive changes settings, rebinds, makes a pilot, flies, pauses, erases the save and quits.
 */
class MenusTest {
  private static final Map<Character, Key> KEYS =
      Map.of(
          'u',
          Key.UP,
          'd',
          Key.DOWN,
          'l',
          Key.LEFT,
          'r',
          Key.RIGHT,
          'A',
          Key.ENTER,
          'B',
          Key.ESCAPE,
          'P',
          Key.ESCAPE,
          'X',
          Key.J);
  private static final Map<Character, GamepadButton> BUTTONS =
      Map.of(
          'u',
          GamepadButton.DPAD_UP,
          'd',
          GamepadButton.DPAD_DOWN,
          'l',
          GamepadButton.DPAD_LEFT,
          'r',
          GamepadButton.DPAD_RIGHT,
          'A',
          GamepadButton.SOUTH,
          'B',
          GamepadButton.EAST,
          'P',
          GamepadButton.START,
          'X',
          GamepadButton.NORTH);

  private final Headless<App> game;
  private final Game<App> rules;

  MenusTest(@TempDir Path saves) {
    rules = Menus.game(Menus.config().withDataPath(saves)).backend("software");
    game = rules.headless(1280, 720);
    pass(0.04);
  }

  @AfterEach
  void close() {
    game.close();
  }

  @Test
  void byKeyboardAlone() {
    Consumer<String> keys = moves -> each(moves, move -> game.tap(KEYS.get(move)));
    drive(
        keys,
        Control.of(Key.J),
        () -> game.type("Ba"),
        on -> (on ? (Consumer<Key>) game::press : (Consumer<Key>) game::release).accept(Key.W));
  }

  @Test
  void byGamepadAlone() {
    game.connectGamepad(0, "Pad");
    Consumer<String> buttons =
        moves ->
            each(
                moves,
                move -> {
                  game.press(0, BUTTONS.get(move));
                  game.release(0, BUTTONS.get(move));
                });
    drive(
        buttons,
        Control.of(GamepadButton.NORTH),
        () -> buttons.accept("AurB"),
        on -> game.moveAxis(0, GamepadAxis.LEFT_Y, on ? 1 : 0));
  }

  /** Moves are u, d, l and r, with A to accept, B for back, P to pause and X as a spare button. */
  private void drive(
      Consumer<String> moves, Control spare, Runnable name, Consumer<Boolean> thrust) {
    moves.accept("dA rdA rdddAX ddA");
    assertSettings(spare);
    moves.accept("uA dA");
    name.run();
    moves.accept("ddrrA uA ddrA");
    pass(0.5);
    moves.accept("AAAA");
    thrust.accept(true);
    pass(1.2);
    thrust.accept(false);
    moves.accept("P");
    assertPausedWithAStar("Ba");
    moves.accept("dABdA");
    pass(0.5);
    assertSaved(true);
    moves.accept("A drA rA");
    assertSaved(false);
    moves.accept("B uA");
    assertTrue(game.hasQuit());
  }

  @Test
  void byPointerAlone() {
    // The middle of the row is its left arrow, so two clicks go round to the second of three modes.
    click("settings", "window", "window", "vsync", "boost");
    game.tap(PointerButton.SECONDARY);
    pass(0.04);
    click("done");
    assertSettings(Control.of(PointerButton.SECONDARY));
    click("play", "slot-2");
    drag(ui().locate("paint-3"), ui().locate("ship"), 0.04);
    click("launch");
    pass(0.5);
    click("briefing", "briefing", "briefing", "briefing");
    drag(Point.at(0, 300), Point.at(0, 340), 1.2);
    click("pause");
    assertPausedWithAStar("Nova");
    click("settings", "done", "leave");
    pass(0.5);
    assertSaved(true);
    click("play", "erase-2", "erase");
    assertSaved(false);
    click("back", "quit");
    assertTrue(game.hasQuit());
  }

  @Test
  void aControlInUseIsRefusedAndSettingsOutliveTheRun() {
    click("settings", "language", "boost");
    each("w", move -> game.tap(Key.W));
    assertTrue(ui().get("prompt", Label.class).text().contains("« Haut »"));
    each("j", move -> game.tap(Key.J));
    game.close();
    try (Headless<App> again = rules.headless(64, 36)) {
      again.frames(1);
      Context context = again.world().context();
      assertEquals("Jouer", context.ui().get("play", Button.class).text());
      assertTrue(context.bindings().controls(Menus.BOOST).contains(Control.of(Key.J)));
    }
  }

  @Test
  void theLogbookKeepsItsNotesAndItsSector() {
    click("logbook", "notes");
    game.type("Two");
    game.tap(Key.ENTER);
    game.type("stars");
    click("chart.tab", "sector", "sector.4", "done");
    assertEquals(
        Optional.of(new Logbook.Saved("Two\nstars", 5)),
        game.world().context().saves().load(Logbook.SLOT).value());
    click("logbook");
    assertEquals("Two\nstars", ui().get("notes", TextField.class).text());
  }

  @ParameterizedTest
  @CsvSource({"1280, 720", "3840, 2160", "720, 1280"})
  void theSettingsFitAndScaleWithTheWindow(int width, int height) {
    game.resize(width, height);
    pass(0.04);
    click("settings");
    pass(0.3);
    game.frames(1);
    Rect done = ui().get("done", Button.class).frame();
    double pixels = Math.min(width, height) / 720.0;
    int x = (int) (width / 2.0 + (done.minX() + 20) * pixels);
    int y = (int) (height / 2.0 - done.center().y() * pixels);
    assertEquals(Theme.dark().accent().argb(), game.screenshot().argb(x, y));
    assertEquals(width < height, ui().locate("move.up").y() < ui().locate("language").y());
    assertTrue(ui().get("defaults", Button.class).frame().minY() > done.maxY());
  }

  private void assertSettings(Control boost) {
    assertEquals(WindowMode.BORDERLESS, game.host().window().mode());
    assertFalse(game.host().window().isVsync());
    assertTrue(game.world().context().bindings().controls(Menus.BOOST).contains(boost));
    assertFalse(ui().hasPopup());
  }

  private void assertPausedWithAStar(String name) {
    assertEquals(new Pilot(name, Art.HULLS.get(3), 1), game.world().scene(Flight.class).pilot());
    assertEquals("1", ui().get("stars", Label.class).text());
    assertTrue(ui().find("briefing").isEmpty());
    double time = game.world().context().time().total();
    pass(0.2);
    assertEquals(time, game.world().context().time().total());
  }

  private void assertSaved(boolean saved) {
    game.world().scene(Title.class);
    Optional<Pilot> pilot = game.world().context().saves().load(Pilot.slot(2)).value();
    assertEquals(saved ? Optional.of(1) : Optional.empty(), pilot.map(Pilot::stars));
  }

  private Ui ui() {
    return game.world().context().ui();
  }

  private void pass(double seconds) {
    for (int i = 0; i < Math.round(seconds * 50) && !game.hasQuit(); i++) {
      game.frameWithoutDrawing(0.02);
    }
  }

  private void each(String moves, Consumer<Character> make) {
    for (char move : moves.replace(" ", "").toCharArray()) {
      make.accept(move);
      pass(0.04);
    }
  }

  private void click(String... ids) {
    for (String id : ids) {
      game.movePointer(ui().locate(id));
      game.tap(PointerButton.PRIMARY);
      pass(0.04);
    }
  }

  private void drag(Point from, Point to, double seconds) {
    game.movePointer(from);
    game.press(PointerButton.PRIMARY);
    pass(0.04);
    game.movePointer(to);
    pass(seconds);
    game.release(PointerButton.PRIMARY);
    pass(0.04);
  }
}
