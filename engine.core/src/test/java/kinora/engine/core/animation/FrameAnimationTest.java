package kinora.engine.core.animation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import kinora.engine.core.animation.FrameAnimation.Mode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FrameAnimationTest {
  @Test
  void aCountOfRepeatsEndsOnTheLastFrame() {
    FrameAnimation once = FrameAnimation.of(new int[] {7, 8}, 1, FrameAnimation.Mode.ONCE);
    FrameAnimation thrice = once.withRepeats(3);
    assertFalse(thrice.tick(4));
    assertEquals(7, thrice.frame());
    assertTrue(thrice.tick(Double.MAX_VALUE));
    assertEquals(8, thrice.frame());
    assertEquals(2, thrice.duration());
    assertThrows(IllegalArgumentException.class, () -> once.withRepeats(0));
    assertThrows(IllegalArgumentException.class, () -> once.withRepeats(Integer.MAX_VALUE));
    assertThrows(
        IllegalArgumentException.class,
        () -> AnimationSequence.builder().frames(once.withRepeats(5_000_001)));
  }

  @Test
  void aRepeatingAnimationFollowsItsOrder() {
    FrameAnimation animation = FrameAnimation.of(new int[] {0, 1, 2, 1}, 10, Mode.REPEAT);
    for (int expected : new int[] {0, 1, 2, 1, 0, 1, 2, 1, 0}) {
      assertEquals(expected, animation.frame());
      assertFalse(animation.tick(0.1));
    }
  }

  @Test
  void aLongTickCrossesSeveralFramesAndKeepsTheRest() {
    FrameAnimation animation = FrameAnimation.of(new int[] {0, 1, 2, 3, 4}, 10, Mode.REPEAT);
    animation.tick(0.25);
    assertEquals(2, animation.frame());
    animation.tick(0.05);
    assertEquals(3, animation.frame());
  }

  @Test
  void onceEndsOnOneTickAfterTheLastFrameHasHadItsTime() {
    FrameAnimation animation = FrameAnimation.of(new int[] {4, 5}, 10, Mode.ONCE);
    assertFalse(animation.tick(0.1));
    assertEquals(5, animation.frame());
    assertTrue(animation.tick(0.1));
    assertFalse(animation.tick(Double.MAX_VALUE));
    assertTrue(animation.isComplete());
    assertEquals(5, animation.frame());
    animation.reset();
    assertEquals(4, animation.frame());
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, -1, Double.NaN, Double.POSITIVE_INFINITY})
  void aTickOfNoRealTimeIsIgnored(double dt) {
    FrameAnimation animation = FrameAnimation.of(new int[] {0, 1, 2}, 10, Mode.ONCE);
    animation.tick(dt);
    animation.tick(0.1);
    assertEquals(1, animation.frame());
  }

  @Test
  void framesMayHaveTimesOfTheirOwn() {
    FrameAnimation animation =
        FrameAnimation.timed(new int[] {7, 8}, new double[] {0.5, 0.1}, Mode.REPEAT);
    assertEquals(0.6, animation.duration());
    assertEquals(7, animation.frameAt(0.499));
    assertEquals(8, animation.frameAt(0.5));
    assertEquals(7, animation.frameAt(0.6));
    animation.copy().tick(0.5);
    assertEquals(7, animation.frame());
  }

  @Test
  void badFramesAreRefused() {
    int[] one = {0};
    List<Runnable> bad =
        List.of(
            () -> FrameAnimation.of(new int[0], 10, Mode.ONCE),
            () -> FrameAnimation.of(one, 0, Mode.ONCE),
            () -> FrameAnimation.of(one, 1e12, Mode.ONCE),
            () -> FrameAnimation.timed(one, new double[] {Double.NaN}, Mode.ONCE),
            () -> FrameAnimation.timed(one, new double[] {1, 1}, Mode.ONCE));
    bad.forEach(call -> assertThrows(IllegalArgumentException.class, call::run));
  }

  @Property(tries = 200, seed = "1")
  void theFrameDependsOnlyOnTheTotalTime(
      @ForAll Mode mode, @ForAll @Size(max = 20) List<@IntRange(max = 400) Integer> millis) {
    FrameAnimation animation = FrameAnimation.of(new int[] {0, 1, 2, 3, 4, 5, 6}, 12, mode);
    int total = 0;
    for (int tick : millis) {
      total += tick;
      animation.tick(tick / 1e3);
      assertEquals(animation.frameAt(total / 1e3), animation.frame());
    }
  }
}
