package kinora.engine.app.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.Key;
import kinora.engine.api.input.PointerButton;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.ecs.draw.Transform;
import org.junit.jupiter.api.Test;

/** A text field of several lines. A test finds the caret by typing a bar there. */
class MultilineTest extends UiFixture {
  private static final String HEBREW = "\u05D0\u05D1\u05D2";

  private final TextField field = TextField.of("").lines(3).width(300).id("field");

  private void show(String text) {
    field.setText(text);
    ui.show(Box.column(button("above"), field.autofocus(), button("below")));
    step();
  }

  private void chord(Key modifier, Key... keys) {
    game.press(modifier);
    tap(keys);
    game.release(modifier);
    step();
  }

  private void type(String text) {
    game.type(text);
    step();
  }

  private String marked() {
    type("|");
    String text = field.text();
    tap(Key.BACKSPACE);
    return text;
  }

  private String selection() {
    game.host().window().setClipboard("");
    chord(Key.LEFT_CONTROL, Key.C);
    return game.host().window().clipboard().orElse("");
  }

  private static String numbers(int count) {
    return IntStream.range(0, count).mapToObj(i -> "n" + i).collect(Collectors.joining("\n"));
  }

  /** Returns a point before the start of one of the three rows that show. */
  private Point row(int row) {
    Rect frame = field.frame();
    return Point.at(frame.minX() + 4, frame.center().y() + 26 * (1 - row));
  }

  private void clickAt(Point point) {
    pass(0.5); // Or it would be the second of a double click.
    pointAt(point.x(), point.y());
    press();
    release();
  }

  private String lineAt(int row) {
    clickAt(row(row));
    chord(Key.LEFT_SHIFT, Key.END);
    return selection();
  }

  @Test
  void enterStartsALineAndWithControlSubmits() {
    show("");
    field.onSubmit(heard::add);
    type("a");
    tap(Key.ENTER, Key.NUMPAD_ENTER);
    type("<b>{0}");
    assertEquals(List.of(), heard);
    chord(Key.LEFT_CONTROL, Key.ENTER);
    assertEquals(List.of("a\n\n<b>{0}"), heard);
    assertFalse(gameSaw(Key.ENTER));
  }

  @Test
  void theTextThatAFieldIsMadeWithIsCutOnlyByItsLastSettings() {
    assertEquals("a\nb", TextField.of("a\r\nb").lines(2).text());
    assertEquals("ab", TextField.of("a\r\nb").lines(2).lines(1).text());
    String page = "x".repeat(5000);
    assertEquals(4096, TextField.of(page).lines(2).text().length());
    assertEquals(300, TextField.of(page).maxLength(300).text().length());
    assertThrows(IllegalArgumentException.class, () -> field.lines(0));
  }

  @Test
  void pastedLineEndsBecomeLineFeedsAndCountTowardsTheLimit() {
    show("");
    field.maxLength(12);
    game.host().window().setClipboard("a\r\nb\rc\u2028d\te\u0007\nfghij");
    chord(Key.LEFT_CONTROL, Key.V);
    tap(Key.ENTER);
    assertEquals("a\nb\nc\nd e\nfg", field.text());
  }

  @Test
  void upAndDownKeepTheColumnAndLeaveAtTheEnds() {
    show("00000\n0\n00000");
    tap(Key.LEFT, Key.UP, Key.UP);
    assertEquals("0000|0\n0\n00000", marked());
    tap(Key.UP);
    assertFocus("above");
    tap(Key.DOWN, Key.DOWN);
    assertEquals("00000\n0|\n00000", marked());
    chord(Key.LEFT_SHIFT, Key.DOWN, Key.DOWN, Key.DOWN);
    assertEquals("\n00000", selection());
    tap(Key.DOWN);
    assertFocus("below");
  }

  @Test
  void homeAndEndStayOnARowThatIsBrokenInsideAWord() {
    show("0".repeat(100));
    chord(Key.LEFT_CONTROL, Key.HOME);
    chord(Key.LEFT_SHIFT, Key.END, Key.END);
    int length = selection().length();
    assertTrue(length > 10 && length < 30, "a row has " + length);
    chord(Key.LEFT_SHIFT, Key.DOWN);
    assertEquals(2 * length, selection().length());
    chord(Key.LEFT_SHIFT, Key.HOME);
    assertEquals(length, selection().length());
    chord(Key.LEFT_SHIFT, Key.END);
    assertEquals(2 * length, selection().length());
  }

  @Test
  void controlMovesByWords() {
    show("one two\nthree");
    chord(Key.LEFT_CONTROL, Key.LEFT, Key.LEFT, Key.LEFT);
    assertEquals("one |two\nthree", marked());
    chord(Key.LEFT_CONTROL, Key.LEFT, Key.LEFT, Key.RIGHT, Key.RIGHT);
    assertEquals("one two|\nthree", marked());
    chord(Key.LEFT_META, Key.LEFT);
    assertEquals("|one two\nthree", marked());
  }

  @Test
  void theViewFollowsTheCaretAndThePageKeysAndLeavesItForTheWheel() {
    show(numbers(20));
    assertEquals("n19", lineAt(2));
    tap(Key.PAGE_UP, Key.PAGE_UP);
    assertEquals("n13", lineAt(2));
    game.scroll(0, 2);
    pass(0.1);
    assertEquals("n7", lineAt(0));
    game.scroll(0, -50);
    type("seven");
    assertEquals("seven", lineAt(0));
    assertFalse(gameSaw(input -> input.wheelY() != 0));
  }

  @Test
  void aSelectionHeldPastTheEdgeScrollsOnAndTheBarScrollsWithoutSelecting() {
    show(numbers(20));
    pointAt(row(2).x(), row(2).y());
    press();
    pointAt(row(0).x(), field.frame().maxY() + 60);
    pass(1);
    release();
    assertEquals(numbers(19) + "\n", selection());
    pointAt(field.frame().maxX() - 8, row(0).y());
    press();
    pointAt(field.frame().maxX() - 8, -300);
    release();
    assertEquals(numbers(19) + "\n", selection());
    assertEquals("n17", lineAt(0));
  }

  @Test
  void aFieldThatHasNotHadTheFocusShowsItsStartAndAFingerScrollsItOrSelects() {
    field.setText(numbers(20));
    ui.setHud(field);
    step();
    swipe(row(2), 0, 102);
    assertEquals("", selection());
    swipe(row(0), 100, 0);
    assertEquals("n4", selection());
  }

  private void swipe(Point from, double right, double up) {
    game.movePointer(2, 640 + from.x(), 360 - from.y());
    game.press(2, PointerButton.PRIMARY);
    game.movePointer(2, 640 + from.x() + right, 360 - from.y() - up);
    pass(0.2);
    game.release(2, PointerButton.PRIMARY);
    game.removePointer(2);
    step();
  }

  @Test
  void aTurnedFieldIsClickedWhereItShows() {
    show("a\nb\nc");
    field.transformed(new Transform(0, 0, Math.PI, 1, 1));
    clickAt(Point.at(-row(0).x(), row(2).y()));
    assertEquals("|a\nb\nc", marked());
  }

  @Test
  void aSelectionAcrossDirectionsIsDrawnInPiecesAndArrowsFollowTheParagraph() {
    var areas = new ArrayList<Rect>();
    Skin noted =
        Skin.of(
            area -> {
              areas.add(area);
              return Node.empty();
            });
    ui.setTheme(Theme.dark().withSkin(Part.SELECTION, noted));
    show("ab" + HEBREW + "\n" + HEBREW);
    tap(Key.RIGHT);
    assertEquals("ab" + HEBREW + "\n\u05D0\u05D1|\u05D2", marked());
    chord(Key.LEFT_CONTROL, Key.HOME);
    tap(Key.RIGHT);
    chord(Key.LEFT_SHIFT, Key.RIGHT, Key.RIGHT);
    assertEquals("b\u05D0", selection());
    ui.node();
    assertEquals(2, areas.size());
    // The two letters that are not selected lie between.
    assertEquals(2 * areas.get(1).width(), areas.get(1).minX() - areas.get(0).maxX(), 6);
  }

  @Test
  void aMirroredFieldStartsAtTheRightAndKeepsItsCaretInView() {
    ui.setMirrored(true);
    for (int lines : new int[] {1, 3}) {
      field.lines(lines).setText("abc");
      ui.show(field);
      clickAt(Point.at(frame("field").maxX() - 80, field.frame().maxY() - 25));
      assertEquals("|abc", marked());
    }
    field.lines(1).setText(HEBREW.repeat(40));
    clickAt(Point.at(field.frame().minX() + 18, 0));
    assertTrue(marked().endsWith("|"));
    tap(Key.HOME);
    clickAt(Point.at(field.frame().maxX() - 18, 0));
    assertTrue(marked().startsWith("|"));
  }

  @Test
  void aGamepadSpellsANewLine() {
    show("");
    field.onSubmit(heard::add);
    game.connectGamepad(0, "Pad");
    tap(GamepadButton.SOUTH, GamepadButton.DPAD_DOWN, GamepadButton.DPAD_RIGHT);
    ui.node();
    tap(GamepadButton.SOUTH, GamepadButton.DPAD_UP);
    assertEquals(List.of("\na"), heard);
    assertFocus("field");
    tap(GamepadButton.DPAD_UP);
    assertFocus("above");
  }

  /** The model knows nothing of rows, so after a move by rows it asks where the caret went. */
  @Test
  void randomEditsAgreeWithAListOfCharactersAndTheCaretStaysInView() {
    List<String> alphabet =
        List.of("a", "WWWW", " ", " ", "\n", "e\u0301", "\uD83D\uDC4D\uD83C\uDFFD", "\u4E2D");
    Skin wide = Skin.of(at -> Node.fill(Rect.centered(at.center(), 999, 9), Color.WHITE).tagged(1));
    ui.setTheme(Theme.dark().withSkin(Part.CARET, wide));
    ui.show(field.width(140));
    for (int seed = 0; seed < 6; seed++) {
      var random = new Random(seed);
      ui.setMirrored(seed % 2 == 1);
      field.setText("");
      var model = new ArrayList<String>();
      int caret = 0;
      for (int i = 0; i < 120; i++) {
        int choice = random.nextInt(10);
        if (choice < 5) {
          String typed = alphabet.get(random.nextInt(alphabet.size()));
          if (typed.equals("\n")) {
            tap(Key.ENTER);
          } else {
            type(typed);
          }
          List<String> added = typed.equals("WWWW") ? List.of(typed.split("", 4)) : List.of(typed);
          model.addAll(caret, added);
          caret += added.size();
        } else if (choice == 5) {
          int wanted = Math.max(0, caret - 3);
          chord(Key.LEFT_SHIFT, Key.LEFT, Key.LEFT, Key.LEFT);
          chord(Key.LEFT_CONTROL, Key.X);
          model.subList(wanted, caret).clear();
          caret = wanted;
        } else if (choice == 6) {
          tap(Key.DELETE);
          model.subList(caret, Math.min(model.size(), caret + 1)).clear();
        } else {
          List<Key> moves = List.of(Key.UP, Key.DOWN, Key.HOME, Key.END, Key.PAGE_UP, Key.RIGHT);
          tap(moves.get(random.nextInt(moves.size())));
          int index = marked().indexOf('|');
          for (caret = 0; index > 0; caret++) {
            index -= model.get(caret).length();
          }
          assertEquals(0, index, "seed " + seed + " split a character");
        }
        assertEquals(String.join("", model), field.text(), "seed " + seed);
        assertTrue(showsCaret() || i == 0, "seed " + seed + ", edit " + i);
      }
    }
  }

  private boolean showsCaret() {
    Node picture = ui.node();
    return IntStream.rangeClosed(-10, 10)
        .anyMatch(i -> picture.hit(ui.toModel(Point.at(0, 4 * i)), Integer.class).isPresent());
  }
}
