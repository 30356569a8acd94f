package kinora.engine.api.internal.tessellation;

import static kinora.engine.api.shape.Point.ORIGIN;
import static kinora.engine.api.shape.Point.at;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.BasicStroke;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import kinora.engine.api.scene.Stroke;
import kinora.engine.api.scene.Stroke.Cap;
import kinora.engine.api.scene.Stroke.Join;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Dipole;
import kinora.engine.api.shape.Ellipse;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Line;
import kinora.engine.api.shape.Path;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Polygon;
import kinora.engine.api.shape.Polyline;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.shape.Segment;
import kinora.engine.api.shape.Shape;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class StrokeOutlineTest {
  private static final Stroke BUTT = Stroke.of(4).withCap(Cap.BUTT);
  private static final Segment SEGMENT = Segment.of(ORIGIN, at(50, 0));

  @Test
  void capsHaveTheirArea() {
    assertEquals(200, Polygons.stroke(SEGMENT, BUTT).area(), 1e-9);
    assertEquals(216, Polygons.stroke(SEGMENT, BUTT.withCap(Cap.SQUARE)).area(), 1e-9);
    assertEquals(200 + 4 * Math.PI, Polygons.stroke(SEGMENT, Stroke.of(4)).area(), 0.03);
    assertEquals(4 * Math.PI, Polygons.stroke(ORIGIN, Stroke.of(4)).area(), 0.03);
    assertEquals(
        32, Polygons.stroke(Dipole.of(ORIGIN, at(9, 0)), BUTT.withCap(Cap.SQUARE)).area(), 1e-9);
    assertEquals(0, Polygons.stroke(ORIGIN, BUTT).contours());
  }

  @Test
  void cornersAreNotCoveredTwice() {
    Rect rect = Rect.of(0, 0, 40, 20);
    assertEquals(480, Polygons.stroke(rect, BUTT.withJoin(Join.MITER)).area(), 1e-9);
    assertEquals(472, Polygons.stroke(rect, BUTT.withJoin(Join.BEVEL)).area(), 1e-9);
    assertEquals(
        472, Polygons.stroke(rect, BUTT.withJoin(Join.MITER).withMiterLimit(1.4)).area(), 1e-9);
    assertEquals(464 + 4 * Math.PI, Polygons.stroke(rect, BUTT).area(), 0.03);
    assertEquals(2 * Math.PI * 30 * 4, Polygons.stroke(Circle.of(ORIGIN, 30), BUTT).area(), 0.5);
  }

  @Test
  void cornersBetweenCurvesAreNotCoveredTwice() {
    Path half = Path.builder().arc(ORIGIN, 40, 0, Math.PI).close().build();
    double outer = Math.PI * 45 * 45 / 2 + 80 * 5 + Math.PI * 25 / 2;
    double inner = 35 * 35 * Math.acos(5 / 35.0) - 5 * Math.sqrt(35 * 35 - 25);
    assertEquals(outer - inner, Polygons.stroke(half, Stroke.of(10)).area(), 1);
  }

  @Property(seed = "1", tries = 150)
  void aRoundStrokeCoversWhatIsWithinHalfItsWidth(@ForAll long seed) {
    Random random = new Random(seed);
    // Small grids bring repeated points, reversals and cusps.
    int grid = random.nextBoolean() ? 3 : 1000;
    double size = random.nextDouble(1, 70);
    double[] v = random.ints(12, 0, grid).mapToDouble(i -> size * i / grid).toArray();
    Figure figure =
        switch (random.nextInt(5)) {
          case 0 -> Polyline.of(at(v[0], v[1]), at(v[2], v[3]), at(v[4], v[5]), at(v[6], v[7]));
          case 1 -> Polygon.regular(ORIGIN, size / 2, random.nextInt(3, 12));
          case 2 -> Ellipse.of(ORIGIN, v[0], v[1]);
          case 3 -> Rect.of(0, 0, v[0], v[1]).rounded(v[2] / 4);
          default ->
              Path.builder()
                  .moveTo(v[0], v[1])
                  .cubicTo(v[2], v[3], v[4], v[5], v[6], v[7])
                  .quadTo(v[8], v[9], v[10], v[11])
                  .close()
                  .build();
        };
    double radius = random.nextDouble(0.2, 20);
    Polygons polygons = Polygons.stroke(figure, Stroke.of(2 * radius));
    for (int i = 0; i < 150; i++) {
      Point near =
          figure.project(at(random.nextDouble(-size, size), random.nextDouble(-size, size)));
      Point point = Circle.of(near, random.nextDouble(1.3 * radius)).pointAt(random.nextDouble(7));
      double beyond = point.distance(figure.project(point)) - radius;
      if (Math.abs(beyond) > 0.08) {
        assertEquals(
            beyond < 0,
            polygons.covers(point.x(), point.y()),
            () -> figure + " at " + point + ", " + beyond);
      }
    }
  }

  @Property(seed = "2", tries = 200)
  void capsJoinsAndDashesMatchJava2d(@ForAll long seed) {
    Random random = new Random(seed);
    List<Point> points = new ArrayList<>();
    Path2D path = new Path2D.Double();
    for (int i = 0; i < 5; i++) {
      Point point = at(random.nextDouble(-150, 150), random.nextDouble(-150, 150));
      points.add(point);
      if (i == 0) {
        path.moveTo(point.x(), point.y());
      } else {
        path.lineTo(point.x(), point.y());
      }
    }
    boolean closed = random.nextBoolean();
    if (closed) {
      path.closePath();
    }
    int cap = random.nextInt(3);
    int join = random.nextInt(3);
    float width = random.nextFloat(1, 20);
    float phase = random.nextFloat(100);
    float[] dashes =
        random.nextBoolean()
            ? null
            : new float[] {random.nextFloat(1, 90), random.nextFloat(1, 40)};
    java.awt.Shape expected =
        new BasicStroke(width, cap, join, 4, dashes, phase).createStrokedShape(path);
    Stroke stroke =
        Stroke.of(width)
            .withCap(List.of(Cap.BUTT, Cap.ROUND, Cap.SQUARE).get(cap))
            .withJoin(List.of(Join.MITER, Join.ROUND, Join.BEVEL).get(join));
    if (dashes != null) {
      stroke = stroke.withDash(phase, dashes[0], dashes[1]);
    }
    Polygons polygons = Polygons.stroke(closed ? Polygon.of(points) : Polyline.of(points), stroke);
    for (int i = 0; i < 400; i++) {
      Point on =
          points
              .get(i % 5)
              .toward(points.get((i + 1) % 5), random.nextBoolean() ? 0 : random.nextDouble());
      double x = on.x() + random.nextDouble(-width, width);
      double y = on.y() + random.nextDouble(-width, width);
      boolean inside = expected.contains(x, y);
      if (Math.abs(x) < 100 && Math.abs(y) < 100 && inside != polygons.covers(x, y)) {
        assertTrue(
            Polygon.regular(at(x, y), 0.1, 8).points().stream()
                .anyMatch(p -> expected.contains(p.x(), p.y()) != inside),
            x + ", " + y);
      }
    }
  }

  @Test
  void dashesOfNoLengthAreDotsFromEndToEnd() {
    Polygons dots = Polygons.stroke(SEGMENT, Stroke.of(4).withDash(0, 0, 10));
    assertEquals(6, dots.contours());
    assertEquals(6 * 4 * Math.PI, dots.area(), 0.2);
    assertEquals(5, Polygons.stroke(SEGMENT, Stroke.of(4).withDash(0, 5, 5)).contours());
  }

  @Test
  void longDashedLinesCostOnlyWhatShows() {
    for (Shape shape :
        List.of(
            Segment.of(at(-1e12, 3), at(1e12, 3)),
            Line.along(at(0, 3), 1, 0),
            Circle.of(at(-0.0, 1e12 + 3), 1e12))) {
      double start = shape instanceof Circle ? 1.5 * Math.PI * 1e12 % 10 : 0;
      Polygons polygons = Polygons.stroke(shape, BUTT.withDash(-start, 6, 4));
      assertTrue(polygons.vertices() < 400);
      for (int x = -100; x < 100; x += 10) {
        assertTrue(
            polygons.covers(x + 0.1, 4.9) && polygons.covers(x + 5.9, 1.1), shape + " at " + x);
        assertFalse(
            polygons.covers(x + 6.1, 3)
                || polygons.covers(x + 9.9, 3)
                || polygons.covers(x + 1, 5.1));
      }
    }
  }

  @Test
  void dashesFarBelowAPixelKeepTheirTone() {
    Polygons polygons = Polygons.stroke(SEGMENT, BUTT.withDash(0, 1e-9, 3e-9));
    assertEquals(50, polygons.area(), 0.6);
    assertTrue(polygons.vertices() < 1000);
    assertEquals(1, Polygons.stroke(SEGMENT, Stroke.of(4).withDash(0, 1e-300)).contours());
  }

  @Property(seed = "3", tries = 600)
  void extremeInputEndsSoonAndStaysFinite(@ForAll long seed) {
    Random random = new Random(seed);
    double[] sizes = {0, 0, 1e-300, 1e-9, 1, 50, 1e6, 1e12, 1e18, 1e300};
    double[] v = random.ints(14, 0, sizes.length).mapToDouble(i -> sizes[i]).toArray();
    Shape shape =
        switch (random.nextInt(5)) {
          case 0 -> Circle.of(at(v[0], v[1]), v[2]);
          case 1 -> Line.along(at(v[0], v[1]), 1, v[2]);
          case 2 -> Polygon.of(at(-v[0], v[1]), at(v[2], -v[3]), at(v[4], v[5]));
          case 3 -> Ellipse.of(at(v[0], 0), v[1], v[2]);
          default ->
              Path.builder()
                  .moveTo(-v[0], v[1])
                  .cubicTo(v[2], -v[3], v[4], v[5], -v[6], -v[7])
                  .build();
        };
    Tessellator tessellator = Polygons.tessellator();
    if (random.nextInt(4) == 0) {
      tessellator.setTransform(v[11], 0, v[13], v[12], 0, 0);
    }
    int[] vertices = {0};
    PolygonSink sink =
        new PolygonSink() {
          @Override
          public void moveTo(double x, double y) {
            lineTo(x, y);
          }

          @Override
          public void lineTo(double x, double y) {
            assertTrue(Double.isFinite(x + y) && ++vertices[0] < 2_000_000);
          }
        };
    tessellator.fill(shape, sink);
    tessellator.stroke(shape, Stroke.of(v[8]).withDash(v[13], v[9], v[10]), sink);
  }

  @Test
  void hitsFollowTheDrawnStroke() {
    assertTrue(StrokeHits.contains(SEGMENT, Stroke.of(4), 51.4, 1.4));
    assertFalse(StrokeHits.contains(SEGMENT, Stroke.of(4), 51.5, 1.5));
    assertFalse(StrokeHits.contains(SEGMENT, BUTT, 50.1, 0));
    assertTrue(StrokeHits.contains(SEGMENT, BUTT.withDash(0, 5, 5), 22, 0));
    assertFalse(StrokeHits.contains(SEGMENT, BUTT.withDash(0, 5, 5), 27, 0));
    assertTrue(StrokeHits.contains(Circle.of(ORIGIN, 20), BUTT, 0, 21.9));
    assertFalse(StrokeHits.contains(Circle.of(ORIGIN, 20), BUTT, 0, 0));
    assertTrue(StrokeHits.contains(Line.along(ORIGIN, 1, 1), BUTT, 1e6, 1e6 + 2));
    assertFalse(StrokeHits.contains(SEGMENT, Stroke.of(0), 1, 0));
  }
}
