package kinora.engine.app.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import kinora.engine.api.input.PointerButton;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Point;
import org.junit.jupiter.api.Test;

/** What is drawn over the game, or over another widget, stops the pointer. */
class PanelTest extends UiFixture {
  /** A game's own container, which is a disc in a larger frame. */
  private static final class Disc extends Widget<Disc> {
    Disc() {
      addChild(Label.of("Disc"));
    }

    @Override
    protected Size measure(double maxWidth) {
      return new Size(400, 400);
    }

    @Override
    protected Node draw() {
      return Node.fill(Circle.of(frame().center(), 100), Color.WHITE);
    }
  }

  private static Box painted() {
    return Box.column().width(300).height(300).background(frame -> Node.fill(frame, Color.WHITE));
  }

  private void tryEverythingAt(double x, double y) {
    pointAt(x + 1, y);
    pointAt(x, y);
    game.tap(PointerButton.PRIMARY);
    game.tap(PointerButton.SECONDARY);
    game.scroll(1, 1);
    step();
  }

  private boolean gameSawThePointer() {
    return gameSaw(in -> in.pointer().isPresent() || in.wheelX() != 0 || in.wheelY() != 0);
  }

  @Test
  void everyKindOfPanelKeepsHoverClicksAndTheWheelFromTheGame() {
    Widget<?> covered = Box.stack(painted(), Picture.of(50, 50, Node::empty));
    for (Widget<?> panel : List.of(Box.panel(Label.of("Hi")), painted(), new Disc(), covered)) {
      ui.setHud(panel);
      tryEverythingAt(0, 0);
      assertFalse(gameSawThePointer(), panel::toString);
      assertEquals(Optional.of(Point.ORIGIN), ui.pointerPosition());
    }
  }

  @Test
  void aPanelStopsThePointerOnlyWhereItIsDrawn() {
    ui.setHud(new Disc());
    tryEverythingAt(150, 150);
    assertTrue(gameSawAClick() && gameSaw(input -> input.wheelY() == 1));
  }

  @Test
  void aPanelCoversTheWidgetsBehindIt() {
    ui.setHud(button("hud"));
    ui.show(Box.stack(button("first").at(Anchor.TOP), button("behind"), painted()));
    tryEverythingAt(0, 0);
    assertFocus("first");
    ui.show(painted());
    tryEverythingAt(0, 0);
    assertEquals(List.of(), heard);
  }

  @Test
  void aDragThatTheGameBeganGoesOnOverAPanel() {
    ui.setHud(painted());
    pointAt(300, 0);
    press();
    pointAt(0, 0);
    game.world().left.clear();
    release();
    step();
    assertEquals(
        List.of(Optional.of(true), Optional.empty()),
        game.world().left.stream()
            .map(input -> input.pointer().map(mouse -> mouse.primary().wasReleased()))
            .toList());
  }

  @Test
  void aButtonTakesItsClickUnderALabelAndBeyondItsParent() {
    ui.show(Box.stack(button("under"), Label.of("New")));
    click("under");
    ui.show(Box.column(button("inside"), button("beyond")).height(20));
    click("beyond");
    assertEquals(List.of("under", "beyond"), heard);
    assertFalse(gameSawAClick());
  }
}
