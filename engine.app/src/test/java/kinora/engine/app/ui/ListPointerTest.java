package kinora.engine.app.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Dragging in lists, by mouse and by finger. */
class ListPointerTest extends ListFixture {
  private Button item(int index) {
    return row(index)
        .draggable(index)
        .onDrop(Integer.class, from -> heard.add(from + " to " + index));
  }

  private ScrollList items() {
    return sized(ScrollList.of(() -> MANY, this::item));
  }

  private ScrollList strip() {
    return ScrollList.of(IntStream.range(0, 30).mapToObj(i -> item(i).width(90)).toList())
        .horizontal();
  }

  private double travelWhileAt(ScrollList list, double x, double y) {
    pointAt(x, y);
    pass(0.3);
    double before = list.offset();
    pass(0.2);
    return list.offset() - before;
  }

  @Test
  void aListScrollsFasterAsWhatIsCarriedNearsAndPassesItsEdge() {
    ScrollList list = show(items());
    pointAt("r1");
    press();
    assertEquals(0, travelWhileAt(list, 0, -60));
    double near = travelWhileAt(list, 0, -120);
    double atEdge = travelWhileAt(list, 0, -149);
    double past = travelWhileAt(list, 0, -300);
    assertTrue(0 < near && near < atEdge && atEdge < past, near + " " + atEdge + " " + past);
    assertEquals(0, travelWhileAt(list, 300, -149));
    assertEquals(-atEdge, travelWhileAt(list, 0, 149), 1e-6);
  }

  @Test
  void theDropLandsOnWhatHasScrolledUnderAStillPointer() {
    ScrollList list = show(items());
    pointAt("r1");
    press();
    pointAt(0, -145);
    while (list.offset() < 2000 || (list.offset() + 295) % 50 > 30) {
      step();
    }
    int under = (int) (list.offset() + 295) / 50;
    release();
    assertEquals(List.of("1 to " + under), heard);
    double offset = list.offset();
    pass(0.2);
    assertEquals(offset, list.offset());
    assertTrue(ui.find("r2").isEmpty());
  }

  @Test
  void theWheelWorksDuringADragAndTheCarriedRowOutlastsARefresh() {
    ScrollList list = sized(ScrollList.of(() -> MANY, this::item));
    ui.setHud(list);
    step();
    pointAt("r1");
    press();
    pointAt(0, 30);
    game.scroll(0, -25);
    pass(0.8);
    list.refresh();
    step();
    release();
    assertEquals(List.of("1 to 34"), heard);
  }

  @Test
  void aPressedRowSurvivesBeingScrolledAwayAndBack() {
    ScrollList list = sized(ScrollList.of(() -> MANY, this::row));
    ui.setHud(list);
    step();
    pointAt("r1");
    press();
    list.scrollToRow(5000);
    pass(0.1);
    list.scrollToRow(0);
    release();
    assertEquals(List.of("r1"), heard);
  }

  @Test
  void aListRestsWhileThePointerApproachesItOrIsOverATargetBeyondIt() {
    ScrollList list = items();
    ui.show(Box.stack(list, item(-1).at(Anchor.BOTTOM)));
    step();
    pointAt("r-1");
    press();
    assertEquals(0, travelWhileAt(list, 0, -200));
    release();
    pointAt("r1");
    press();
    assertEquals(0, travelWhileAt(list, 0, -316));
    release();
    assertEquals(List.of("1 to -1"), heard);
  }

  @Test
  void aMirroredHorizontalListScrollsOnAtItsLeftEdge() {
    ui.setMirrored(true);
    ScrollList list = show(strip());
    pointAt("r1");
    press();
    assertTrue(travelWhileAt(list, -195, 0) > 50);
  }

  @Test
  void aFingerScrollsAlongAListAndLiftsAcrossIt() {
    ScrollList list = show(items());
    touch(0, -20);
    moveFinger(5, 80);
    pass(0.2);
    liftFinger();
    pass(0.2);
    assertEquals(100, list.offset(), 1e-6);
    touch(0, 80);
    moveFinger(30, 75);
    moveFinger(30, -20);
    liftFinger();
    assertEquals(List.of("3 to 5"), heard);
  }

  @Test
  void aFingerThatRestsLiftsOnlyInAListThatScrolls() {
    ScrollList list = show(items());
    touch(0, 80);
    pass(0.45);
    moveFinger(0, -20);
    liftFinger();
    assertEquals(0, list.offset());
    ui.show(item(7));
    touch(0, 0);
    pass(1);
    liftFinger();
    assertEquals(List.of("1 to 3", "r7"), heard);
  }

  @Test
  void aFingerThatRestedToReadATooltipDoesNotClick() {
    ui.show(row(0).tooltip("Hint"));
    touch(0, 0);
    pass(0.7);
    liftFinger();
    assertEquals(List.of(), heard);
    touch(0, 0);
    liftFinger();
    assertEquals(List.of("r0"), heard);
  }

  private void flick() {
    touch(0, -120);
    IntStream.rangeClosed(1, 8).forEach(i -> moveFinger(0, -120 + 30 * i));
    liftFinger();
  }

  @Test
  void aFlickCoastsToAStop() {
    ScrollList list = show(items());
    flick();
    var offsets = new ArrayList<Double>();
    for (double seconds : new double[] {0.2, 0.2, 2, 0.2}) {
      offsets.add(list.offset());
      pass(seconds);
    }
    assertTrue(offsets.get(1) - offsets.get(0) > offsets.get(2) - offsets.get(1));
    assertEquals(offsets.get(3), list.offset());
    // 1,500 units a second, halving every quarter of a second.
    assertEquals(240 + 1500 * 0.25 / Math.log(2), list.offset(), 120);
  }

  @Test
  void aTouchStopsACoastingListAndPressesNothing() {
    ScrollList list = show(ScrollList.of(() -> MANY, this::row).gap(0));
    flick();
    pass(0.1);
    for (int y = 0; y < 20; y += 15) {
      flick();
      touch(0, y);
      liftFinger();
    }
    double offset = list.offset();
    pass(0.3);
    assertEquals(offset, list.offset());
    assertEquals(List.of(), heard);
  }

  @Test
  void aSloppyTapDoesNotFlingTheList() {
    ScrollList list = show(items());
    touch(0, -20);
    IntStream.rangeClosed(1, 11).forEach(i -> moveFinger(0, -20 + i));
    liftFinger();
    pass(0.5);
    assertEquals(11, list.offset(), 1e-6);
  }

  @Test
  void nestedListsEachTakeTheirOwnAxis() {
    ScrollList inner = strip().height(200);
    ScrollList outer = show(ScrollList.of(inner, Box.column().height(900)));
    touch(0, 0);
    moveFinger(-70, 5);
    liftFinger();
    touch(0, 0);
    moveFinger(5, 30);
    liftFinger();
    assertEquals(List.of(70.0, 30.0), List.of(inner.offset(), outer.offset()));
    pointAt(0, 60);
    game.scroll(1, -1);
    pass(0.5);
    assertEquals(List.of(134.0, 94.0), List.of(inner.offset(), outer.offset()));
  }

  @Test
  void aHorizontalListAloneTakesTheWheelAndKeepsItsHeight() {
    ScrollList list = strip().id("list");
    ui.show(Box.column(list, ScrollList.of(Box.column().height(5000))).width(400));
    assertEquals(40 + 18, frame("list").height(), 1e-9);
    pointAt("r1");
    game.scroll(0, -2);
    pass(0.5);
    assertEquals(128, list.offset());
  }
}
