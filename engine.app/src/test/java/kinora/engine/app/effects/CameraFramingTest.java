package kinora.engine.app.effects;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import kinora.engine.api.Bounds;
import kinora.engine.api.scene.Camera;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import org.junit.jupiter.api.Test;

class CameraFramingTest {
  private static final Bounds SCREEN = Bounds.of(200, 100);
  private static final List<Point> APART = List.of(Point.at(0, 0), Point.at(380, 20));

  private final FollowCamera camera = FollowCamera.of(SCREEN);

  private double settledZoom(List<Point> group) {
    camera.frame(group, 10);
    camera.update(5);
    return camera.camera().zoom();
  }

  @Test
  void aGroupThatIsInViewKeepsHalfItsMarginAtAnySpeed() {
    var random = new Random(3);
    Point[] group = {Point.ORIGIN, Point.ORIGIN};
    camera.setLag(0.5);
    camera.setDeadZone(60, 30);
    for (int step = 0; step < 2000; step++) {
      camera.frame(List.of(group), 10);
      camera.update(random.nextDouble(0.05));
      Rect seen = camera.camera().visible(camera.viewport());
      for (int i = 0; i < group.length; i++) {
        Point from = group[i].translated(-seen.center().x(), -seen.center().y());
        double spareX = seen.width() / 2 - Math.abs(from.x());
        double spareY = seen.height() / 2 - Math.abs(from.y());
        // An easing zoom ends by skipping its last ten-thousandth.
        assertEquals(5, Math.min(5, Math.min(spareX, spareY)), 1e-4 * seen.width(), "" + step);
        group[i] = group[i].translated(random.nextDouble(-40, 40), random.nextDouble(-40, 40));
      }
    }
  }

  @Test
  void anyGroupEndsInViewWithinTheLimitsWhateverTheDeadZoneAndViewport() {
    var random = new Random(2);
    Rect level = Rect.of(0, 0, 4000, 4000);
    camera.setLimits(level);
    for (int i = 0; i < 300; i++) {
      camera.setSplit(0, 1 + random.nextInt(4));
      camera.setZoom(random.nextDouble(0.5, 4));
      camera.setDeadZone(random.nextDouble(300), random.nextDouble(300));
      double left = i % 3 * 1600;
      List<Point> group =
          Stream.generate(() -> Point.at(left + random.nextDouble(800), random.nextDouble(800)))
              .limit(1 + random.nextInt(4))
              .toList();
      camera.frame(group, 1 + random.nextDouble(30));
      for (int step = 0; step < 20; step++) {
        camera.update(random.nextDouble(0.1, 0.3));
        Rect seen = camera.camera(random.nextDouble()).visible(camera.viewport());
        assertTrue(seen.minX() > -1e-6 && seen.minY() > -1e-6 && seen.maxX() < 4000 + 1e-6);
      }
      Camera rested = camera.camera();
      group.forEach(member -> assertTrue(rested.covers(rested.toScreen(member)), "" + rested));
    }
  }

  @Test
  void itZoomsOutNoFurtherThanItMustAndNoCloserThanWasSet() {
    camera.setZoom(2);
    assertEquals(0.5, settledZoom(APART));
    assertEquals(0, camera.camera().position().distance(Point.at(190, 10)), 1e-9);
    assertEquals(0.5, settledZoom(List.of()));
    assertEquals(2, settledZoom(List.of(Point.ORIGIN)));
    camera.setMinZoom(0.8);
    assertEquals(0.8, settledZoom(APART));
  }

  @Test
  void aMarginBeyondTheLimitsCostsNoZoom() {
    camera.setLimits(Rect.of(0, 0, 400, 100));
    assertEquals(0.5, settledZoom(List.of(Point.at(0, 50), Point.at(400, 50))));
  }

  @Test
  void theViewWidensByHalfInEachLagHoweverTimeIsCut() {
    camera.frame(APART, 10);
    camera.update(0.1);
    assertEquals(300, camera.camera().visible(camera.viewport()).width(), 1e-9);
    assertEquals(250, camera.camera(0.5).visible(camera.viewport()).width(), 1e-9);
    for (int i = 0; i < 10; i++) {
      camera.setZoom(1);
      camera.update(0.01);
    }
    assertEquals(350, camera.camera().visible(camera.viewport()).width(), 1e-9);
  }

  @Test
  void aJumpNeedsNoUpdateAndFollowingEasesBackIn() {
    camera.frame(APART, 10);
    camera.jumpToTarget();
    assertEquals(new Camera(Point.at(190, 10), 0.5, 0), camera.camera(0));
    camera.follow(Point.ORIGIN);
    camera.update(0.1);
    assertEquals(300, camera.camera().visible(camera.viewport()).width(), 1e-9);
    camera.update(2);
    assertEquals(1, camera.camera().zoom());
  }

  @Test
  void withAStepItRestsAtWholeZoomsForAsLongAsOneFits() {
    camera.setZoom(4);
    camera.setZoomStep(1);
    assertEquals(2, settledZoom(List.of(Point.ORIGIN, Point.at(50, 0))));
    assertEquals(1, settledZoom(List.of(Point.ORIGIN, Point.at(180, 0))));
    assertEquals(0.5, settledZoom(APART));
  }
}
