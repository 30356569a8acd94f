package kinora.conformance.scene;

import static org.junit.jupiter.api.Assertions.assertNull;

import java.lang.ref.WeakReference;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** What the engine keeps to draw faster does not keep a game's shapes alive. */
class ForgettingTest {
  @AutoClose private static final Stage STAGE = new Stage(32, 32);

  @Test
  void aPathThatIsNoLongerDrawnCanBeCollected() {
    WeakReference<Path> path = drawTwice();
    for (int frame = 0; frame < 40; frame++) {
      STAGE.draw("software", Node.empty());
    }
    System.gc();
    assertNull(path.get());
  }

  private static WeakReference<Path> drawTwice() {
    Path path = Path.builder().moveTo(0, 0).quadTo(9, 9, 9, 0).build();
    STAGE.draw("software", Node.stroke(path, Color.WHITE, 2));
    STAGE.draw("software", Node.stroke(path, Color.WHITE, 2));
    return new WeakReference<>(path);
  }
}
