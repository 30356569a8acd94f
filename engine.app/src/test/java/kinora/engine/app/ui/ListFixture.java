package kinora.engine.app.ui;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.input.PointerButton;
import kinora.engine.api.shape.Rect;

/** Lists of numbered rows, and a finger. A list is centred, and by default 400 by 300. */
abstract class ListFixture extends UiFixture {
  static final int MANY = 100_000;

  /** The index of every row that has been built, in order. */
  final List<Integer> built = new ArrayList<>();

  /** Returns a button that, with the gap after it, takes 50 units of a list. */
  Button row(int index) {
    built.add(index);
    return button("r" + index).height(40);
  }

  ScrollList sized(ScrollList list) {
    return list.gap(10).width(400).height(300).id("list");
  }

  ScrollList show(ScrollList list) {
    ui.show(sized(list));
    step();
    return list;
  }

  void assertInView(String id) {
    Rect view = frame("list");
    Rect row = frame(id);
    assertTrue(
        row.minY() > view.minY() - 0.01
            && row.maxY() < view.maxY() + 0.01
            && row.minX() > view.minX() - 0.01
            && row.maxX() < view.maxX() + 0.01,
        id + " is at " + row);
  }

  void moveFinger(double x, double y) {
    game.movePointer(1, 640 + x, 360 - y);
    game.frameWithoutDrawing(0.02);
  }

  void touch(double x, double y) {
    game.movePointer(1, 640 + x, 360 - y);
    game.press(1, PointerButton.PRIMARY);
    step();
  }

  void liftFinger() {
    game.release(1, PointerButton.PRIMARY);
    game.removePointer(1);
    step();
  }
}
