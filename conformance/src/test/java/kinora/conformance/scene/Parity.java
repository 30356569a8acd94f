package kinora.conformance.scene;

import java.util.function.IntFunction;
import kinora.engine.api.shape.Point;

/** Holds pictures of the random scenes beside the software backend's on a stage. */
public record Parity(Stage stage) {
  private static final int BLACK = 0xFF000000;

  /** Enough to carry a pixel's centre across an edge that it lay on, to within float rounding. */
  private static final double NUDGE = 1.0 / 1024;

  /** Checks the scenes with seeds from 1 up, given what draws the scene of a seed. */
  public void compare(String backend, int scenes, Difference limit, IntFunction<int[]> drawing) {
    var worst = new Difference(0, 0, 0, 0);
    for (int seed = 1; seed <= scenes; seed++) {
      worst = worst.orWorse(check(backend, seed, limit, drawing.apply(seed)));
    }
    System.out.println(backend + " against software, worst of " + scenes + " scenes: " + worst);
  }

  /** Checks a picture of one scene, and returns how it differs. */
  public Difference check(String backend, int seed, Difference limit, int[] actual) {
    int[] expected = stage.draw("software", new RandomScene(seed, stage.font()).scene()).toArgb();
    if (Difference.of(expected, actual, BLACK).max() > limit.rare()) {
      settleTies(seed, expected, actual, limit.rare());
    }
    Difference difference = Difference.of(expected, actual, BLACK);
    difference.assertWithin(limit, backend + " with seed " + seed);
    return difference;
  }

  /**
   * Where a pixel's centre lies on a hard edge, between two texels or on a gradient's seam, either
   * side is right. A pixel that is far off is compared with the scene nudged each way as well.
   */
  private void settleTies(int seed, int[] expected, int[] actual, int farOff) {
    for (int way = 0; way < 8; way++) {
      Point nudge = Point.at(way % 4 < 2 ? NUDGE : -NUDGE, way % 2 == 0 ? NUDGE : -NUDGE);
      RandomScene moved =
          way < 4
              ? new RandomScene(seed, stage.font(), nudge, Point.ORIGIN)
              : new RandomScene(seed, stage.font(), Point.ORIGIN, nudge);
      int[] nudged = stage.draw("software", moved.scene()).toArgb();
      for (int i = 0; i < expected.length; i++) {
        int error = Difference.worst(expected[i], actual[i]);
        if (error > farOff && Difference.worst(nudged[i], actual[i]) < error) {
          expected[i] = nudged[i];
        }
      }
    }
  }
}
