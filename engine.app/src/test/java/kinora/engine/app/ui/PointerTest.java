package kinora.engine.app.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import kinora.engine.api.input.Key;
import kinora.engine.api.input.PointerButton;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import org.junit.jupiter.api.Test;

class PointerTest extends UiFixture {
  /** A widget as a game would write it. */
  private final class Pad extends Widget<Pad> {
    @Override
    protected Size measure(double maxWidth) {
      return new Size(100, 100);
    }

    @Override
    protected Node draw() {
      return Node.fill(frame(), Color.rgb(0xFF0000));
    }

    @Override
    protected boolean press(Point point) {
      return true;
    }

    @Override
    protected void drag(Point point) {
      heard.add(point);
    }

    @Override
    protected void release(Point point, boolean cancelled) {
      heard.add(cancelled);
    }
  }

  @Test
  void theFocusFollowsAPointerThatMovesAndNotOneThatRests() {
    ui.show(Box.column(button("a"), button("b"), button("c")));
    pass(0.1);
    pointAt("b");
    assertFocus("a");
    pointAt("c");
    assertFocus("c");
    tap(Key.UP);
    pass(0.1);
    assertFocus("b");
  }

  @Test
  void aClickCountsOnlyIfItEndsOnTheButton() {
    ui.show(button("a"));
    pointAt("a");
    press();
    pointAt(300, 300);
    release();
    pointAt("a");
    press();
    game.setFocused(false);
    step();
    assertEquals(List.of(), heard);
    game.setFocused(true);
    game.tap(PointerButton.PRIMARY);
    step();
    assertEquals(List.of("a"), heard);
  }

  @Test
  void panelsStopClicksAndBareLabelsDoNot() {
    ui.setHud(
        Box.stack(Box.panel(Label.of("in").id("in")), Label.of("out").id("out").at(Anchor.TOP)));
    click("in");
    assertFalse(gameSawAClick());
    click("out");
    assertTrue(gameSawAClick());
  }

  @Test
  void aCustomWidgetIsDrawnAndKeepsThePointer() {
    ui.show(new Pad().id("pad"));
    game.frames(1);
    assertEquals(0xFFFF0000, game.screenshot().argb(640 + 48, 360));
    assertEquals(0xFF000000, game.screenshot().argb(640 + 52, 360));
    pointAt("pad");
    press();
    pointAt(400, -200);
    ui.hide();
    step();
    release();
    assertEquals(List.of(Point.at(400, -200), true), heard);
    assertFalse(gameSawAClick());
  }

  @Test
  void aListScrollsByWheelAndByDraggingWithoutPressingItsButtons() {
    ScrollList list = ScrollList.of().id("list").height(200);
    IntStream.range(0, 12).forEach(i -> list.add(button("item" + i)));
    ui.show(list);
    click("item5");
    game.world().left.clear();
    pointAt(0, -10);
    game.scroll(0, -1);
    pass(0.5);
    assertEquals(64, list.offset());
    pointAt("item2");
    double y = frame("item2").center().y();
    press();
    pointAt(0, y + 40);
    release();
    assertEquals(104, list.offset(), 1e-6);
    assertEquals(List.of(), heard);
    assertFalse(gameSaw(input -> input.wheelY() != 0));
  }

  @Test
  void aValueIsCarriedByPointerOrByKeyboardToATargetOfItsType() {
    ui.show(
        Box.row(
            Label.of("sword").id("sword").draggable("sword"),
            Label.of("purse").id("purse").onDrop(Integer.class, heard::add),
            Label.of("hand").id("hand").onDrop(String.class, heard::add)));
    for (String target : List.of("purse", "hand")) {
      pointAt("sword");
      press();
      pointAt(target);
      release();
    }
    assertEquals(List.of("sword"), heard);
    ui.focus("sword");
    tap(Key.ENTER, Key.RIGHT, Key.RIGHT, Key.ENTER, Key.ENTER);
    assertEquals(List.of("sword", "sword"), heard);
  }

  @Test
  void acceptingLiftsADraggableButtonAndAcceptingAgainPressesIt() {
    TextField field = TextField.of("").onDrop(Integer.class, heard::add).onSubmit(heard::add);
    ui.show(Box.column(button("item").draggable(1), field));
    tap(Key.ENTER, Key.DOWN, Key.ENTER);
    tap(Key.UP, Key.ENTER, Key.ENTER);
    tap(Key.ENTER, Key.ESCAPE, Key.DOWN, Key.ENTER);
    ui.show(button("alone").draggable(2));
    tap(Key.ENTER);
    assertEquals(List.of(1, "item", "", "alone"), heard);
  }

  @Test
  void aResizeUnderAStillPointerMovesNeitherTheFocusNorAHeldSlider() {
    Slider slider = Slider.of("", 0, 1, 0).id("slider");
    ui.show(Box.column(button("above").height(250), slider, button("below").height(250)));
    pointAt(1, 0);
    pointAt("slider");
    game.resize(640, 360);
    pass(0.1);
    game.resize(1280, 1000);
    pass(0.1);
    assertFocus("slider");
    game.resize(1280, 720);
    step();
    press();
    double value = slider.value();
    game.resize(1100, 720);
    pass(0.1);
    assertEquals(value, slider.value());
  }

  @Test
  void aTooltipAppearsAfterARest() {
    ui.setHud(button("a").tooltip("Hint"));
    pointAt("a");
    pass(0.3);
    game.frames(1);
    assertEquals(0xFF000000, game.screenshot().argb(640, 360 - 39));
    pass(0.4);
    game.frames(1);
    assertEquals(Theme.dark().text().argb(), game.screenshot().argb(640, 360 - 39));
  }
}
