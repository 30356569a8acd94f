package kinora.engine.app.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import kinora.engine.api.input.GamepadAxis;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.Key;
import org.junit.jupiter.api.Test;

class FocusTest extends UiFixture {
  @Test
  void arrowsMoveByPositionAndSkipWhatIsDisabled() {
    ui.show(
        Box.column(
            Box.row(button("a").grow(), button("b").grow()),
            button("off").enabledWhen(() -> false),
            Box.row(button("c").grow(), button("d").grow())));
    tap(Key.RIGHT, Key.ENTER, Key.DOWN, Key.SPACE, Key.LEFT, Key.LEFT, Key.ENTER);
    tap(Key.DOWN, Key.ENTER, Key.TAB, Key.ENTER);
    assertEquals(List.of("b", "d", "c", "a", "b"), heard);
  }

  @Test
  void theGameSeesNoPartOfAPressThatTheUiTook() {
    ui.show(Button.of("Resume", ui::hide));
    game.press(Key.SPACE);
    pass(0.1);
    game.release(Key.SPACE);
    tap(Key.W, Key.ESCAPE);
    assertFalse(gameSaw(Key.SPACE));
    assertTrue(gameSaw(Key.W) && gameSaw(Key.ESCAPE));
    tap(Key.SPACE);
    assertTrue(gameSaw(Key.SPACE));
  }

  @Test
  void aKeyHeldFromBeforeAMenuIsStillTheGames() {
    game.press(Key.DOWN);
    step();
    ui.show(Box.column(button("a"), button("b")));
    pass(0.6);
    game.release(Key.DOWN);
    step();
    assertFocus("a");
    assertTrue(gameSaw(input -> input.key(Key.DOWN).wasReleased()));
  }

  @Test
  void aHudLeavesTheKeyboardToTheGame() {
    ui.setHud(button("pause"));
    click("pause");
    tap(Key.ENTER, Key.DOWN);
    assertEquals(List.of("pause"), heard);
    assertTrue(gameSaw(Key.ENTER) && gameSaw(Key.DOWN));
    assertFalse(gameSawAClick());
  }

  @Test
  void aHeldDirectionRepeats() {
    Slider slider = Slider.of("Level", 0, 100, 0).step(1);
    ui.show(slider);
    game.press(Key.RIGHT);
    pass(0.3);
    assertEquals(1, slider.value());
    pass(0.7);
    assertEquals(9.5, slider.value(), 1.5);
  }

  @Test
  void theStickMovesOnceAPushAndNotIfItWasPushedBefore() {
    game.connectGamepad(0, "Pad");
    game.moveAxis(0, GamepadAxis.LEFT_Y, -1);
    step();
    ui.show(Box.column(button("a"), button("b"), button("c")));
    pass(0.6);
    assertFocus("a");
    game.moveAxis(0, GamepadAxis.LEFT_Y, 0);
    step();
    game.world().left.clear();
    game.moveAxis(0, GamepadAxis.LEFT_Y, -1);
    pass(0.2);
    tap(GamepadButton.SOUTH, GamepadButton.START);
    assertEquals(List.of("b"), heard);
    assertFalse(gameSaw(in -> in.gamepads().get(0).axis(GamepadAxis.LEFT_Y) != 0));
    assertFalse(gameSaw(in -> in.gamepads().get(0).button(GamepadButton.SOUTH).isDown()));
    assertTrue(gameSaw(in -> in.gamepads().get(0).button(GamepadButton.START).wasPressed()));
  }

  @Test
  void aPopupKeepsTheInputAndGivesTheFocusBack() {
    ui.onCue(heard::add);
    ui.show(Box.column(button("a"), button("b")).at(Anchor.LEFT).onBack(() -> heard.add("back")));
    tap(Key.DOWN);
    ui.open(Box.panel(button("yes"), button("no").autofocus()));
    click("a");
    assertFocus("no");
    tap(Key.ESCAPE);
    assertFalse(ui.hasPopup());
    assertFocus("b");
    tap(Key.ESCAPE);
    assertEquals(List.of(Cue.MOVE, Cue.BACK, Cue.BACK, "back"), heard);
    assertFalse(gameSawAClick() || gameSaw(Key.ESCAPE));
  }

  @Test
  void theFocusPassesToTheNeighbourOfARemovedWidget() {
    Button b = button("b");
    Box column = Box.column(button("a"), b, button("c"));
    ui.show(column);
    assertTrue(ui.focus("b"));
    column.remove(b);
    step();
    assertFocus("c");
  }

  @Test
  void aListIsWalkedToItsEndWithTheFocusInSight() {
    ScrollList list = ScrollList.of().id("list").height(200);
    IntStream.range(0, 12).forEach(i -> list.add(button("item" + i)));
    ui.show(Box.column(list, button("back")));
    for (int i = 1; i < 12; i++) {
      tap(Key.DOWN);
      assertFocus("item" + i);
      pass(0.3);
      assertTrue(frame("item" + i).minY() >= frame("list").minY() - 1);
    }
    tap(Key.DOWN);
    assertFocus("back");
    tap(Key.UP);
    assertFocus("item11");
  }

  @Test
  void aListOfLabelsScrollsByKeyboard() {
    ScrollList credits = ScrollList.of(Label.of("line\n".repeat(40))).height(100);
    ui.show(credits);
    tap(Key.DOWN, Key.DOWN);
    pass(0.5);
    assertEquals(128, credits.offset());
  }

  @Test
  void aCaptureHearsEverythingAndHidesIt() {
    ui.show(button("a"));
    ui.capture(input -> input.key(Key.J).wasPressed());
    tap(Key.ENTER, Key.J);
    assertEquals(List.of(), heard);
    assertFalse(gameSaw(Key.J) || gameSaw(Key.ENTER));
    tap(Key.ENTER);
    assertEquals(List.of("a"), heard);
  }
}
