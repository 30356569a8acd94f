package kinora.engine.api.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import org.junit.jupiter.api.Test;

class CameraTest {
  private static final Rect SCREEN = Rect.of(-100, -50, 100, 50);
  private static final Rect RIGHT = Rect.of(0, -50, 100, 50);

  private final Random random = new Random(5);

  private Point point(double reach) {
    return Point.at(random.nextDouble(-reach, reach), random.nextDouble(-reach, reach));
  }

  @Test
  void pointersTheWorldAndHitTestsAgreeInAnyViewport() {
    int covered = 0;
    for (int i = 0; i < 500; i++) {
      Rect area = Rect.centered(point(50), random.nextDouble(20, 200), random.nextDouble(20, 200));
      Camera plain = new Camera(point(1000), random.nextDouble(0.1, 5), random.nextDouble(7));
      Camera camera = (i % 2 == 0 ? plain : plain.withGrid(0.25)).withViewport(area);
      Point pointer = point(100);
      Point inWorld = camera.toWorld(pointer);
      Node dot = Node.fill(Circle.of(inWorld, 1e-3), Color.WHITE).tagged("dot");

      assertEquals(0, camera.toScreen(inWorld).distance(pointer), 1e-9);
      assertEquals(0, camera.toScreen(camera.position()).distance(area.center()), 1e-9);
      assertEquals(area.contains(pointer), camera.covers(pointer));
      assertEquals(area.contains(pointer), camera.view(dot).hit(pointer, String.class).isPresent());
      if (camera.covers(pointer)) {
        covered++;
        assertTrue(camera.visible(SCREEN).contains(inWorld));
      }
    }
    assertTrue(covered > 50 && covered < 450, "covered " + covered);
  }

  @Test
  void whatIsVisibleIsTheViewportOrElseTheScreen() {
    Camera camera = Camera.at(Point.at(10, 20)).withZoom(2);
    assertEquals(Rect.of(-40, -5, 60, 45), camera.visible(SCREEN));
    assertEquals(Rect.of(-15, -5, 35, 45), camera.withViewport(RIGHT).visible(SCREEN));
    assertEquals(100, camera.withRotation(Math.PI / 2).visible(SCREEN).height(), 1e-9);
    assertTrue(camera.covers(Point.at(-1, 0)));
    assertFalse(camera.withViewport(RIGHT).covers(Point.at(-1, 0)));
  }

  @Test
  void theViewportAndTheGridOutlastOtherChanges() {
    Camera camera = Camera.at(Point.ORIGIN).withViewport(RIGHT).withGrid(0.5);
    Camera moved = camera.withPosition(Point.at(1.3, -1.2)).withZoom(3).withRotation(1);
    assertEquals(Point.at(1.5, -1), moved.position());
    assertEquals(RIGHT, moved.viewport().orElseThrow().toRect());
    assertEquals(Point.at(0.5, 7), moved.snap(Point.at(0.25, 7.2)));
    assertEquals(Point.at(0.25, 7.2), Camera.at(Point.ORIGIN).snap(Point.at(0.25, 7.2)));
  }

  @Test
  void aBadViewportOrGridIsNamed() {
    Camera camera = Camera.at(Point.ORIGIN);
    for (Rect bad : new Rect[] {Rect.of(0, 0, 0, 5), RIGHT.rounded(4)}) {
      var refusal = assertThrows(IllegalArgumentException.class, () -> camera.withViewport(bad));
      assertTrue(refusal.getMessage().contains(bad.toString()), refusal.getMessage());
    }
    assertEquals(
        "grid must be positive and finite, but is 0.0",
        assertThrows(IllegalArgumentException.class, () -> camera.withGrid(0)).getMessage());
  }
}
