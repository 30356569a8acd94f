package kinora.engine.app.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;

import kinora.engine.api.input.Key;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import org.junit.jupiter.api.Test;

/** Selecting in a text field by words, and a field in a list. */
class FieldPointerTest extends ListFixture {
  private final TextField field = TextField.of("").id("field");

  private void chord(Key modifier, Key key) {
    game.press(modifier);
    tap(key);
    game.release(modifier);
    step();
  }

  private String selection() {
    game.host().window().setClipboard("");
    chord(Key.LEFT_CONTROL, Key.C);
    return game.host().window().clipboard().orElse("");
  }

  /** Returns the place in the first row that comes after some text. */
  private Point after(String start) {
    double width =
        Text.of(start, game.host().assets().defaultFont(), Theme.dark().textSize()).width();
    return Point.at(frame("field").minX() + 14 + width, field.frame().maxY() - 25);
  }

  private void click(Point point, int times) {
    pass(0.5);
    pointAt(point.x(), point.y());
    for (int i = 0; i < times; i++) {
      press();
      release();
    }
  }

  @Test
  void twoClicksSelectAWordAndThreeAParagraph() {
    field.lines(3).width(600).setText("Well, don't (stop)... now\nnext");
    ui.show(field);
    String[][] cases = {
      {"", "Well"},
      {"Well", "Well"},
      {"Well, do", "don't"},
      {"Well, don't (s", "stop"},
      {"Well, don't (stop).", ")... "},
      {"Well, don't (stop)... now and past the end", "now"}
    };
    for (String[] each : cases) {
      click(after(each[0]), 2);
      assertEquals(each[1], selection());
    }
    click(after("We"), 3);
    assertEquals("Well, don't (stop)... now", selection());
    click(after("We"), 1);
    click(after("We"), 1);
    assertEquals("", selection());
  }

  @Test
  void aSecondPressThatIsDraggedSelectsWholeWordsEitherWay() {
    field.width(600).setText("one two three");
    ui.show(field);
    click(after("one t"), 1);
    press();
    pointAt(after("one two th").x(), 0);
    assertEquals("two three", selection());
    pointAt(after("on").x(), 0);
    assertEquals("one two", selection());
    // The word that is held has gone.
    field.setText("");
    pointAt(after("one two th").x(), 0);
    release();
    assertEquals("", selection());
  }

  @Test
  void typingBetweenTwoClicksKeepsThemApart() {
    ui.show(field);
    click(after(""), 1);
    game.type("word");
    press();
    release();
    game.type("a ");
    step();
    assertEquals("a word", field.text());
  }

  @Test
  void controlDeletesByWords() {
    field.setText("one two three");
    ui.show(field);
    chord(Key.LEFT_CONTROL, Key.BACKSPACE);
    tap(Key.HOME);
    chord(Key.LEFT_CONTROL, Key.DELETE);
    assertEquals("two ", field.text());
  }

  @Test
  void aFingerAlongTheListScrollsItAndOneAcrossSelects() {
    field.setText("one two three");
    show(ScrollList.of(row(0), row(1), field, Box.column().height(900)));
    Point start = after("");
    touch(start.x(), start.y());
    moveFinger(start.x() + 300, start.y());
    liftFinger();
    assertEquals("one two three", selection());

    pass(0.5);
    double top = frame("r0").maxY();
    touch(start.x(), start.y());
    moveFinger(start.x(), start.y() + 60);
    assertEquals(top + 60, frame("r0").maxY(), 0.01);
    assertEquals("", selection());
  }

  @Test
  void aMouseSelectsAndAFieldThatOverflowsKeepsAFinger() {
    field.lines(3).setText("1\n2\n3");
    show(ScrollList.of(field, row(0), Box.column().height(900)));
    Rect before = frame("r0");
    click(after(""), 0);
    press();
    pointAt(after("").x(), after("").y() - 26);
    release();
    assertEquals("1\n", selection());
    field.setText("1\n".repeat(20));
    touch(0, field.frame().center().y());
    moveFinger(0, field.frame().center().y() + 60);
    assertEquals(before, frame("r0"));
  }

  @Test
  void aListShowsTheCaretOfAFieldThatIsTallerThanItIs() {
    field.lines(30).setText("\n".repeat(29));
    show(ScrollList.of(field));
    game.type("end");
    pass(1);
    assertEquals(frame("list").minY(), frame("field").minY(), 30);
    for (int i = 0; i < 29; i++) {
      tap(Key.UP);
    }
    pass(1);
    assertEquals(frame("list").maxY(), frame("field").maxY(), 30);
  }
}
