package kinora.engine.api.shape;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Figures with so many edges that trying every pair would take minutes. */
class LargeFiguresTest {
  private static final int SIDES = 100_000;

  @Test
  void polygonsOfManySidesMeasureAsTheCirclesThatTheyApproach() {
    Polygon left = Polygon.regular(Point.ORIGIN, 10, SIDES);
    assertEquals(5, left.distance(left.translated(15, 20)), 1e-6);
    assertTrue(left.intersects(Polygon.regular(Point.at(1, 1), 2, SIDES)));

    Penetration hit = left.penetration(left.translated(9, 12)).orElseThrow();
    assertEquals(-3, hit.dx(), 1e-3);
    assertEquals(-4, hit.dy(), 1e-3);
  }

  @Test
  void aDentAmongManySidesIsNotConvex() {
    List<Point> points = new ArrayList<>(Polygon.regular(Point.ORIGIN, 10, 2000).points());
    points.set(700, points.get(700).toward(Point.ORIGIN, 0.01));
    Circle ball = Circle.of(Point.ORIGIN, 1);
    assertThrows(IllegalArgumentException.class, () -> ball.penetration(Polygon.of(points)));
  }

  @Test
  void theGapBetweenLongChainsIsTheLeastBetweenTheirSegments() {
    var random = new Random(1);
    for (int trial = 0; trial < 6; trial++) {
      Polyline first = wander(random, Point.ORIGIN);
      Polyline second = wander(random, Point.polar(10 * trial, trial));
      List<Point> points = first.points();
      double least = Double.POSITIVE_INFINITY;
      for (int i = 1; i < points.size(); i++) {
        least = Math.min(least, Segment.of(points.get(i - 1), points.get(i)).distance(second));
      }
      assertEquals(least, first.distance(second), 1e-12);
    }
  }

  @Test
  void pathsOfManyContoursMeetOnlyIfTwoContoursDo() {
    Path squares = squares(0.4, 0);
    assertEquals(0.1, squares.distance(squares.translated(0.5, 0)), 1e-9);
    assertFalse(squares.intersects(squares.translated(0.5, 0.5)));
    assertTrue(squares.intersects(squares(0.1, 0.2).translated(99, 99)));
  }

  @Test
  void theListOfVerticesIsNoCopyAndCannotBeChanged() {
    Polygon ring = Polygon.regular(Point.ORIGIN, 10, SIDES);
    for (int i = 0; i < SIDES; i++) {
      assertEquals(ring.x(i), ring.points().get(i).x());
    }
    assertThrows(UnsupportedOperationException.class, () -> ring.points().remove(0));
    assertThrows(IndexOutOfBoundsException.class, () -> ring.points().get(SIDES));
  }

  @Test
  void moreSidesThanMemoryHoldsAreRefused() {
    var e =
        assertThrows(
            IllegalArgumentException.class,
            () -> Polygon.regular(Point.ORIGIN, 1, Integer.MAX_VALUE));
    assertTrue(e.getMessage().contains("1000000"), e.getMessage());
  }

  private static Polyline wander(Random random, Point start) {
    List<Point> points = new ArrayList<>(List.of(start));
    for (int i = 0; i < 600; i++) {
      points.add(points.get(i).translated(random.nextDouble(-1, 1), random.nextDouble(-1, 1)));
    }
    return Polyline.of(points);
  }

  /** Returns 100 rows of 100 squares, each some way into its unit cell. */
  private static Path squares(double side, double inset) {
    Path.Builder path = Path.builder();
    for (int i = 0; i < 10_000; i++) {
      double x = i % 100 + inset;
      double y = Math.floorDiv(i, 100) + inset;
      path.moveTo(x, y).lineTo(x + side, y).lineTo(x + side, y + side).lineTo(x, y + side).close();
    }
    return path.build();
  }
}
