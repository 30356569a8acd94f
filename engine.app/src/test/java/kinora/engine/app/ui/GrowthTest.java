package kinora.engine.app.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import kinora.engine.api.input.PointerButton;
import kinora.engine.api.scene.Node;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Counts of the work that a UI does as it, or a frame's input, grows. */
class GrowthTest extends UiFixture {
  private int layouts;
  private int comparisons;

  private final class Counted extends Widget<Counted> {
    @Override
    protected Size measure(double maxWidth) {
      return new Size(300, 40);
    }

    @Override
    protected void layOut() {
      layouts++;
    }

    @Override
    protected Node draw() {
      return Node.empty();
    }

    @Override
    public boolean equals(@Nullable Object other) {
      comparisons++;
      return this == other;
    }

    @Override
    public int hashCode() {
      return System.identityHashCode(this);
    }
  }

  @Test
  void removingSearchesNothing() {
    List<Counted> rows = IntStream.range(0, 2000).mapToObj(i -> new Counted()).toList();
    ScrollList list = ScrollList.of(rows);
    comparisons = 0;
    for (int i = rows.size() - 1; i > 0; i--) {
      list.remove(rows.get(i));
    }
    assertEquals(0, comparisons);
    ui.show(list);
    step();
    assertEquals(1, layouts);
  }

  @Test
  void aFrameOfManyMovesOrCharactersIsLaidOutAFewTimes() {
    ScrollList list = ScrollList.of(Box.column().height(900)).height(200).id("list");
    TextField field = TextField.of("");
    ui.show(Box.column(field, new Counted(), list));
    pointAt("list");
    layouts = 0;
    game.type("x".repeat(200));
    IntStream.range(0, 200).forEach(i -> game.movePointer(600 + i % 50, 400));
    game.press(PointerButton.PRIMARY);
    IntStream.range(0, 200).forEach(i -> game.movePointer(600, 399 - i));
    step();
    assertEquals(200, field.text().length());
    assertEquals(200, list.offset(), 1e-9);
    assertEquals(2, layouts);
  }

  @Test
  void findingByIdFollowsEveryChangeToTheTree() {
    var random = new Random(3);
    List<Box> boxes = List.of(Box.column(), Box.row(), Box.stack());
    List<List<Label>> held = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    Box root = Box.column(boxes);
    ui.show(root);
    for (int i = 0; i < 1000; i++) {
      int which = random.nextInt(3);
      List<Label> labels = held.get(which);
      String id = "id" + random.nextInt(12);
      int choice = labels.isEmpty() ? 0 : random.nextInt(7);
      if (choice < 3) {
        labels.add(Label.of(id).id(id));
        boxes.get(which).add(labels.get(labels.size() - 1));
      } else if (choice < 5) {
        boxes.get(which).remove(labels.remove(random.nextInt(labels.size())));
      } else {
        labels.get(random.nextInt(labels.size())).id(id).setText(id);
      }
      String wanted = "id" + random.nextInt(12);
      Optional<Label> first =
          held.stream().flatMap(List::stream).filter(l -> l.text().equals(wanted)).findFirst();
      assertSame(first.orElse(null), ui.find(wanted).orElse(null));
    }
    root.clear();
    assertTrue(IntStream.range(0, 12).allMatch(i -> ui.find("id" + i).isEmpty()));
  }
}
