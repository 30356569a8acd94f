package kinora.engine.app.effects;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import kinora.engine.api.Bounds;
import kinora.engine.api.scene.Camera;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import org.junit.jupiter.api.Test;

class FollowCameraTest {
  private final FollowCamera camera = FollowCamera.of(Bounds.of(200, 100));

  private Point position() {
    return camera.camera().position();
  }

  @Test
  void itCoversHalfTheWayInEachLagHoweverTimeIsCut() {
    camera.follow(Point.at(80, 0));
    camera.update(0.1);
    assertEquals(40, position().x(), 1e-9);
    assertEquals(20, camera.camera(0.5).position().x(), 1e-9);
    IntStream.range(0, 10).forEach(i -> camera.update(0.01));
    assertEquals(60, position().x(), 1e-9);
  }

  @Test
  void theTargetMovesFreelyInTheDeadZone() {
    camera.setLag(0);
    camera.setDeadZone(40, 20);
    camera.follow(Point.at(19, 30));
    camera.update(0.01);
    assertEquals(Point.at(0, 20), position());
  }

  @Test
  void theViewStaysInsideItsLimitsOrIsCentredOnThem() {
    camera.setLimits(Rect.of(0, 0, 1000, 80));
    camera.jumpTo(Point.at(-500, 500));
    assertEquals(Point.at(100, 40), position());
    camera.setZoom(2);
    assertEquals(Point.at(50, 55), position());
    camera.clearLimits();
    assertEquals(Point.at(-500, 500), position());
  }

  @Test
  void shakeIsBoundedEndsExactlyAndCanBeTurnedOff() {
    camera.shake(5);
    double most = 0;
    for (int i = 0; i < 40; i++) {
      camera.update(1.0 / 60);
      most = Math.max(most, Math.abs(position().x()));
    }
    assertTrue(most > 1 && most <= 4, "moved " + most);
    assertEquals(Camera.at(Point.ORIGIN), camera.camera());
    camera.setShakeScale(0);
    camera.shake(1);
    assertEquals(Camera.at(Point.ORIGIN), camera.camera());
  }

  @Test
  void shakeKeepsWithinTheLimitsUnlessTheyLeaveItNoRoom() {
    for (FollowCamera.Snap snap : FollowCamera.Snap.values()) {
      camera.setSnap(snap);
      camera.setLimits(Rect.of(0.4, 0, 1000, 100));
      List<Point> cornered = shaken();
      assertTrue(cornered.stream().allMatch(at -> at.x() >= 100.4 && at.y() == 50), snap.name());
      assertTrue(cornered.stream().anyMatch(at -> at.x() > 102), snap.name());
      camera.setLimits(Rect.of(0, 0, 200, 100));
      assertTrue(shaken().stream().anyMatch(at -> at.x() < 99), snap.name());
    }
  }

  private List<Point> shaken() {
    camera.jumpTo(Point.ORIGIN);
    List<Point> places = new ArrayList<>();
    for (int i = 0; i < 30; i++) {
      camera.shake(1);
      camera.update(1.0 / 60);
      places.add(position());
    }
    return places;
  }

  @Test
  void shakeTiltsOnlyWhenAskedTo() {
    camera.shake(1);
    camera.update(0.01);
    assertEquals(0, camera.camera().rotation());
    Point moved = position();
    camera.setShakeTilt(0.025);
    double turn = Math.abs(camera.camera().rotation());
    assertTrue(turn > 0 && turn <= 0.025, "turned " + turn);
    assertEquals(moved, position());
  }

  @Test
  void theLimitsHoldTheViewportAndNotTheScreen() {
    camera.setLimits(Rect.of(0, 0, 1000, 1000));
    camera.setViewport(Rect.of(60, 30, 100, 50));
    assertEquals(Point.at(20, 10), position());
    assertEquals(Point.ORIGIN, camera.camera().toWorld(Point.at(60, 30)));
  }

  @Test
  void aSplitScreenIsSharedOutWholeInReadingOrder() {
    for (Bounds screen : List.of(Bounds.of(240, 120), Bounds.of(120, 240))) {
      FollowCamera part = FollowCamera.of(screen);
      for (int count = 1; count <= 9; count++) {
        List<Rect> parts = new ArrayList<>();
        for (int i = 0; i < count; i++) {
          part.setSplit(i, count);
          parts.add(part.viewport());
        }
        assertEquals(
            240 * 120, parts.stream().mapToDouble(r -> r.width() * r.height()).sum(), 1e-6);
        for (Rect each : parts) {
          assertEquals(1, parts.stream().filter(r -> r.contains(each.center())).count());
        }
      }
    }
    camera.setSplit(1, 3);
    assertEquals(Rect.of(0, 0, 100, 50), camera.viewport());
    camera.setSplit(2, 3);
    assertEquals(Rect.of(-100, -50, 100, 0), camera.viewport());
    FollowCamera tall = FollowCamera.of(Bounds.of(100, 200));
    tall.setSplit(0, 2);
    assertEquals(Rect.of(-50, 0, 50, 100), tall.viewport());
  }

  @Test
  void aBadViewportIsRefusedWhereItIsSetAndChangesNothing() {
    assertEquals(
        "index must be from 0 to 1, but is 2",
        assertThrows(IllegalArgumentException.class, () -> camera.setSplit(2, 2)).getMessage());
    assertThrows(IllegalArgumentException.class, () -> camera.setViewport(Rect.of(0, 0, 9, 0)));
    assertEquals(Camera.at(Point.ORIGIN), camera.camera());
  }
}
