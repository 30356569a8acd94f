package kinora.engine.app.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.Key;
import kinora.engine.api.scene.Image;
import org.junit.jupiter.api.Test;

class WidgetsTest extends UiFixture {
  @Test
  void settingsTellTheirListenersOfThePlayersChangesOnly() {
    Toggle toggle = Toggle.of("On", false).id("toggle").onChange(heard::add);
    Slider slider = Slider.of("Level", 0, 1, 0.2).step(0.1).onChange(heard::add);
    Choice<String> choice = Choice.of("Pick", List.of("a", "b", "c"), "a").onChange(heard::add);
    ui.show(Box.column(toggle, slider, choice));
    click("toggle");
    tap(Key.DOWN, Key.RIGHT, Key.DOWN, Key.LEFT, Key.ENTER);
    toggle.setOn(false);
    slider.setValue(7);
    choice.setValue("b");
    assertEquals(List.of(true, 0.3, "c", "a"), heard);
    assertEquals(1, slider.value());
  }

  @Test
  void aSliderFollowsADragBeyondItsEnds() {
    Slider slider = Slider.of("", -5, 5, 0).id("slider");
    ui.show(slider);
    pointAt("slider");
    press();
    pointAt(600, 200);
    assertEquals(5, slider.value());
    pointAt(-600, 200);
    assertEquals(-5, slider.value());
  }

  @Test
  void aFieldEditsWholeCharactersAndHidesTypingFromTheGame() {
    TextField field = TextField.of("").maxLength(5).onSubmit(heard::add);
    ui.show(field);
    game.type("ab😀cdef");
    tap(Key.W, Key.SPACE);
    assertEquals("ab😀cd", field.text());
    tap(Key.LEFT, Key.LEFT, Key.BACKSPACE, Key.HOME, Key.DELETE, Key.ENTER);
    assertEquals(List.of("bcd"), heard);
    assertFalse(gameSaw(Key.W) || gameSaw(input -> !input.text().isEmpty()));
  }

  @Test
  void aFieldSelectsCutsAndPastesOneLine() {
    TextField field = TextField.of("abcd");
    ui.show(field);
    game.press(Key.LEFT_SHIFT);
    tap(Key.LEFT, Key.LEFT);
    game.release(Key.LEFT_SHIFT);
    game.press(Key.LEFT_CONTROL);
    tap(Key.X, Key.HOME, Key.V);
    assertEquals("cdab", field.text());
    game.host().window().setClipboard("one\r\n" + "x".repeat(100_000));
    tap(Key.A, Key.V);
    assertEquals("one" + "x".repeat(253), field.text());
  }

  @Test
  void aGamepadSpellsInAField() {
    ui.show(TextField.of("").onSubmit(heard::add));
    game.connectGamepad(0, "Pad");
    tap(
        GamepadButton.SOUTH,
        GamepadButton.DPAD_UP,
        GamepadButton.DPAD_RIGHT,
        GamepadButton.DPAD_UP);
    tap(GamepadButton.DPAD_RIGHT, GamepadButton.DPAD_LEFT, GamepadButton.SOUTH);
    assertEquals(List.of("Bb"), heard);
  }

  @Test
  void aFieldInTheHudHoldsTheKeyboardFromAClickUntilEnter() {
    ui.setHud(TextField.of("").id("chat").onSubmit(heard::add));
    click("chat");
    game.type("hi");
    tap(Key.W, Key.ENTER);
    assertFalse(gameSaw(Key.W));
    tap(Key.W);
    assertTrue(gameSaw(Key.W));
    assertEquals(List.of("hi"), heard);
  }

  @Test
  void aDialogueIsWrittenOutThenTurned() {
    DialogueBox box = DialogueBox.empty().speed(11).say("A", "Hello there").say("B", "Bye");
    ui.show(box.id("box").onFinished(() -> heard.add("done")));
    pass(0.5);
    assertEquals("Hello", box.shown());
    tap(Key.ENTER);
    assertEquals("Hello there", box.shown());
    click("box");
    pass(0.5);
    assertEquals("Bye", box.shown());
    tap(Key.ENTER, Key.ENTER);
    assertEquals(List.of("done"), heard);
    assertTrue(box.isFinished());
  }

  @Test
  void aBarAndAPictureDrawWhereTheyAreLaidOut() {
    Picture picture = Picture.of(Image.ofArgb(2, 1, new int[] {0xFF00FF00, 0xFF00FF00})).width(200);
    ui.show(Box.column(picture, ProgressBar.of(() -> 0.25).height(20)).gap(0));
    game.frames(1);
    Image shot = game.screenshot();
    assertEquals(0xFF00FF00, shot.argb(545, 305));
    assertEquals(Theme.dark().accent().argb(), shot.argb(580, 410));
    assertNotEquals(Theme.dark().accent().argb(), shot.argb(600, 410));
  }
}
