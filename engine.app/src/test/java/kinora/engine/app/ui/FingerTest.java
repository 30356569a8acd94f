package kinora.engine.app.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import kinora.engine.api.input.PointerButton;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.ecs.draw.Transform;
import kinora.engine.ecs.projection.Tween;
import org.junit.jupiter.api.Test;

class FingerTest extends ListFixture {
  @Test
  void aSecondFingerDoesNotDrawAttentionFromTheOneThatCarries() {
    Tween notice = Tween.of(0).to(Transform.SCALE, 1.1);
    Button pile = button("pile").onDrop(String.class, heard::add).whenHighlighted(notice);
    ui.show(Box.stack(button("card").draggable("ace"), pile.transformed(Transform.at(300, 0))));
    touch(0, 0);
    game.movePointer(2, 50, 50);
    game.press(2, PointerButton.PRIMARY);
    moveFinger(300, 0);
    pass(0.1);
    assertEquals(1.1, pile.transform().scaleX());
    liftFinger();
    assertEquals(List.of("ace"), heard);
  }

  @Test
  void aLongTouchOnAWidgetOfYourOwnIsNotCancelledByItsTooltip() {
    final class Charger extends Widget<Charger> {
      @Override
      protected Size measure(double maxWidth) {
        return new Size(80, 80);
      }

      @Override
      protected Node draw() {
        return Node.empty();
      }

      @Override
      protected boolean press(Point point) {
        return true;
      }

      @Override
      protected void release(Point point, boolean cancelled) {
        heard.add(cancelled);
      }
    }
    ui.show(new Charger().tooltip("Hold to charge"));
    touch(0, 0);
    pass(1);
    liftFinger();
    assertEquals(List.of(false), heard);
  }
}
