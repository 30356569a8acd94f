package kinora.conformance.scene;

import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The other backends against the software one, on seeded scenes that mix every kind of node. */
class ParityTest {
  private static final int BLACK = 0xFF000000;

  /** Enough to carry a pixel's centre across an edge that it lay on, to within float rounding. */
  private static final double NUDGE = 1.0 / 1024;

  @AutoClose private static final Stage STAGE = new Stage(256, 192);

  @ParameterizedTest
  @MethodSource("kinora.conformance.scene.Stage#gpuBackends")
  void aGpuDrawsWhatSoftwareDraws(String backend) {
    compare(backend, 40, Difference.BETWEEN_BACKENDS);
  }

  @ParameterizedTest
  @MethodSource("kinora.conformance.scene.Stage#gpuBackends")
  @Tag("soak")
  void aGpuDrawsWhatSoftwareDrawsInManyScenes(String backend) {
    compare(backend, 200, Difference.BETWEEN_BACKENDS);
  }

  /** It fills polygons where the others have closed forms, and each may be off by its own error. */
  @Test
  void aBackendWithOnlyTheRequiredOperationsDrawsTheSameScenes() {
    compare("plain", 20, new Difference(0.5, 10, 32, 0));
  }

  private static void compare(String backend, int scenes, Difference limit) {
    var worst = new Difference(0, 0, 0, 0);
    for (int seed = 1; seed <= scenes; seed++) {
      Node scene = new RandomScene(seed, STAGE.font()).scene();
      int[] actual = STAGE.draw(backend, scene).toArgb();
      int[] expected = STAGE.draw("software", scene).toArgb();
      if (Difference.of(expected, actual, BLACK).max() > limit.rare()) {
        settleTies(seed, expected, actual, limit.rare());
      }
      Difference difference = Difference.of(expected, actual, BLACK);
      difference.assertWithin(limit, backend + " with seed " + seed);
      worst = worst.orWorse(difference);
    }
    System.out.println(backend + " against software, worst of " + scenes + " scenes: " + worst);
  }

  /**
   * Where a pixel's centre lies on a hard edge, between two texels or on a gradient's seam, either
   * side is right. A pixel that is far off is compared with the scene nudged each way as well.
   */
  private static void settleTies(int seed, int[] expected, int[] actual, int farOff) {
    for (int way = 0; way < 8; way++) {
      Point nudge = Point.at(way % 4 < 2 ? NUDGE : -NUDGE, way % 2 == 0 ? NUDGE : -NUDGE);
      RandomScene moved =
          way < 4
              ? new RandomScene(seed, STAGE.font(), nudge, Point.ORIGIN)
              : new RandomScene(seed, STAGE.font(), Point.ORIGIN, nudge);
      int[] nudged = STAGE.draw("software", moved.scene()).toArgb();
      for (int i = 0; i < expected.length; i++) {
        int error = Difference.worst(expected[i], actual[i]);
        if (error > farOff && Difference.worst(nudged[i], actual[i]) < error) {
          expected[i] = nudged[i];
        }
      }
    }
  }
}
