package kinora.examples.cards;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import kinora.engine.api.Bounds;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.Key;
import kinora.engine.api.input.PointerButton;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.App;
import kinora.engine.app.ui.Button;
import kinora.engine.app.ui.Dropdown;
import kinora.engine.app.ui.Label;
import kinora.engine.app.ui.ScrollList;
import kinora.engine.app.ui.Ui;
import kinora.engine.app.ui.Widget;
import kinora.engine.loop.Headless;
import kinora.examples.cards.Battle.Copy;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CardsTest {
  enum Device {
    MOUSE,
    TOUCH,
    KEYBOARD,
    GAMEPAD
  }

  private static final int FINGER = 1;
  private static final List<String> LANGUAGES = List.of("en", "ru", "ar");

  private final Headless<App> game = Cards.game().seed(1).headless(640, 360);
  private Device device = Device.MOUSE;

  @AfterEach
  void close() {
    game.close();
  }

  @ParameterizedTest
  @CsvSource({
    "MOUSE, en, 640, 360", "MOUSE, ar, 360, 780",
    "TOUCH, ru, 360, 640", "TOUCH, ar, 640, 360",
    "KEYBOARD, ru, 640, 360", "KEYBOARD, ar, 360, 640",
    "GAMEPAD, en, 360, 780", "GAMEPAD, ar, 640, 360"
  })
  void aBattleIsWonWithOneDevice(Device only, String language, int width, int height) {
    device = only;
    game.connectGamepad(0, "Pad");
    game.resize(width, height);
    choose(language);
    Battle battle = battle();
    while (!ui().hasPopup()) {
      Optional<Copy> next =
          battle.hand.stream()
              .filter(battle::canPlay)
              .min((a, b) -> Boolean.compare(b.card().isAttack(), a.card().isAttack()));
      if (next.isEmpty()) {
        int turn = battle.turn;
        activate("end");
        assertEquals(turn + 1, battle.turn);
      } else {
        Fighter foe = battle.foes.stream().filter(Fighter::isAlive).findFirst().orElseThrow();
        carry(Hand.id(next.get()), next.get().card().isAttack() ? foe.kind : "hero");
        assertFalse(battle.hand.contains(next.get()), next.get() + " in turn " + battle.turn);
      }
    }
    assertTrue(battle.isWon());
    activate("again");
    assertEquals(1, battle().turn);
  }

  @Test
  void aCardOnTheWrongTargetStaysInTheHand() {
    settle();
    Copy copy = battle().hand.get(0);
    carry(Hand.id(copy), copy.card().isAttack() ? "hero" : "slime");
    assertTrue(battle().hand.contains(copy));
    assertEquals(Battle.ENERGY, battle().energy);
  }

  @ParameterizedTest
  @CsvSource({"en, 30 cards", "ru, 30 карт", "ar, ٣٠ بطاقة"})
  void theDeckIsCountedInEachLanguageAndScrollsToItsLastCard(String language, String words) {
    device = Device.KEYBOARD;
    choose(language);
    assertEquals(words, ui().get("deck", Button.class).text().strip());
    activate("deck");
    assertTrue(ui().find("all-29").isEmpty());
    for (int i = 0; i < 8; i++) {
      step(Key.DOWN, GamepadButton.DPAD_DOWN);
    }
    settle();
    assertTrue(ui().find("all-29").isPresent());
    assertTrue(ui().get("all", ScrollList.class).offset() > 1000);
  }

  @Test
  void aNameThatLooksLikeMarkupStaysText() {
    activate("settings");
    activate("name");
    game.type("<b>{card}");
    activate("close");
    Copy copy = battle().hand.get(0);
    carry(Hand.id(copy), copy.card().isAttack() ? "slime" : "hero");
    String news = ui().get("news", Label.class).text();
    assertTrue(news.startsWith("<b>{card} plays "), news);
  }

  @ParameterizedTest
  @CsvSource({"640, 360", "360, 640", "480, 360"})
  void nothingLeavesTheScreenInAnyLanguage(int width, int height) {
    game.resize(width, height);
    double unit = 720.0 / Math.min(width, height);
    for (String language : LANGUAGES) {
      choose(language);
      game.frames(1);
      for (String id : List.of("deck", "language", "hero", "golem", "energy", "end", "hand")) {
        Rect frame = ui().find(id).orElseThrow().frame();
        double across = Math.max(-frame.minX(), frame.maxX());
        double up = Math.max(-frame.minY(), frame.maxY());
        assertTrue(2 * across <= width * unit && 2 * up <= height * unit, language + " " + id);
      }
      assertEquals(language.equals("ar"), ui().locate("hero").x() > 0);
    }
  }

  /** Goes through the menu of languages, which opens on the current one. */
  private void choose(String language) {
    settle();
    Dropdown<?> menu = ui().get("language", Dropdown.class);
    int moves = LANGUAGES.indexOf(language) - LANGUAGES.indexOf(String.valueOf(menu.value()));
    ui().focus("language");
    step(Key.ENTER, GamepadButton.SOUTH);
    for (int i = 0; i < Math.floorMod(moves, LANGUAGES.size()); i++) {
      step(Key.DOWN, GamepadButton.DPAD_DOWN);
    }
    step(Key.ENTER, GamepadButton.SOUTH);
    settle();
    assertEquals(language, menu.value());
  }

  private void activate(String id) {
    carry(id, id);
  }

  /** Takes a widget to another as the device would, or works it if they are the same. */
  private void carry(String from, String to) {
    settle();
    if (device == Device.KEYBOARD || device == Device.GAMEPAD) {
      for (String id : from.equals(to) ? List.of(to) : List.of(from, to)) {
        steerTo(id);
        step(Key.ENTER, GamepadButton.SOUTH);
      }
    } else {
      int pointer = device == Device.TOUCH ? FINGER : 0;
      movePointer(pointer, from);
      game.press(pointer, PointerButton.PRIMARY);
      game.frameWithoutDrawing(0.02);
      movePointer(pointer, to);
      game.frameWithoutDrawing(0.02);
      game.release(pointer, PointerButton.PRIMARY);
      game.frameWithoutDrawing(0.02);
      game.removePointer(pointer);
    }
    settle();
  }

  private void movePointer(int pointer, String id) {
    Point at = ui().locate(id);
    double scale = game.host().pixelScale();
    Bounds visible = game.host().visibleBounds();
    game.movePointer(pointer, (at.x() - visible.left()) * scale, (visible.top() - at.y()) * scale);
  }

  /** Pushes the way that a player would: up or down to the widget's row, and then along it. */
  private void steerTo(String id) {
    Widget<?> wanted = ui().find(id).orElseThrow();
    double side = ui().locate("hero").x() > 0 ? -1 : 1;
    for (int pushes = 0; !wanted.isFocused(); pushes++) {
      assertTrue(pushes < 20, "The focus does not reach " + id + " from " + ui().focused());
      Widget<?> focused = ui().focused().orElseThrow();
      Point from = focused.frame().center().translated(side * focused.transform().x(), 0);
      Point to = wanted.frame().center().translated(side * wanted.transform().x(), 0);
      if (to.y() > from.y() + 40) {
        step(Key.UP, GamepadButton.DPAD_UP);
      } else if (to.y() < from.y() - 40) {
        step(Key.DOWN, GamepadButton.DPAD_DOWN);
      } else if (to.x() > from.x()) {
        step(Key.RIGHT, GamepadButton.DPAD_RIGHT);
      } else {
        step(Key.LEFT, GamepadButton.DPAD_LEFT);
      }
    }
  }

  private void step(Key key, GamepadButton button) {
    if (device == Device.GAMEPAD) {
      game.press(0, button);
      game.frameWithoutDrawing(0.02);
      game.release(0, button);
    } else {
      game.tap(key);
    }
    game.frameWithoutDrawing(0.02);
  }

  private void settle() {
    for (int i = 0; i < 4; i++) {
      game.frameWithoutDrawing(0.1);
    }
  }

  private Ui ui() {
    return game.world().context().ui();
  }

  private Battle battle() {
    return game.world().scene(Table.class).battle;
  }
}
