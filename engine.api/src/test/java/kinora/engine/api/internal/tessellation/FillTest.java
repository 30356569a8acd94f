package kinora.engine.api.internal.tessellation;

import static kinora.engine.api.shape.Point.ORIGIN;
import static kinora.engine.api.shape.Point.at;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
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
import kinora.engine.api.shape.RoundPoint;
import kinora.engine.api.shape.Segment;
import kinora.engine.api.shape.Shape;
import org.junit.jupiter.api.Test;

class FillTest {
  @Test
  void curvesKeepTheirArea() {
    for (double r = 0.2; r < 90; r *= 1.3) {
      double rim = 2 * Math.PI * r;
      assertEquals(Math.PI * r * r, Polygons.fill(Circle.of(at(1, 2), r)).area(), 0.002 * rim);
      assertEquals(
          Math.PI * r * r / 3,
          Polygons.fill(Ellipse.of(ORIGIN, r, r / 3).rotated(1, ORIGIN)).area(),
          0.002 * rim);
      Path arch = Path.builder().moveTo(0, 0).cubicTo(0, r, r, r, r, 0).build();
      assertEquals(0.6 * r * r, Polygons.fill(arch).area(), 0.002 * rim);
    }
    assertEquals(
        800 - (4 - Math.PI) * 25, Polygons.fill(Rect.of(0, 0, 40, 20).rounded(5)).area(), 0.05);
  }

  @Test
  void toleranceIsInDevicePixels() {
    Tessellator tessellator = Polygons.tessellator();
    tessellator.setTransform(-8000, 0, 1000, 4000, 5, 5);
    Polygons polygons = new Polygons();
    tessellator.fill(Circle.of(ORIGIN, 0.01), polygons);
    assertEquals(Math.PI * 80 * 40, polygons.area(), 0.5);
  }

  @Test
  void aHugeCircleIsCheapAndExactWhereItShows() {
    for (double angle = 0; angle < 7; angle += 0.37) {
      Polygons polygons = Polygons.fill(Circle.of(Point.polar(1e12, angle), 1e12));
      assertTrue(polygons.vertices() < 200);
      for (int along = -90; along <= 90; along += 30) {
        Point inside = at(0.05, along).rotated(angle, ORIGIN);
        Point outside = at(-0.05, along).rotated(angle, ORIGIN);
        assertTrue(polygons.covers(inside.x(), inside.y()));
        assertFalse(polygons.covers(outside.x(), outside.y()));
      }
    }
    assertTrue(Polygons.fill(Circle.of(ORIGIN, 1e12)).covers(99, 99));
  }

  @Test
  void thinAndEmptyFiguresHaveNoFill() {
    Circle circle = Circle.of(ORIGIN, 5);
    List<Shape> shapes =
        List.of(
            ORIGIN,
            Line.along(ORIGIN, 1, 1),
            Segment.of(ORIGIN, at(1, 1)),
            Polyline.of(ORIGIN, at(9, 0), at(9, 9)),
            circle.meet(circle.translated(1, 0)),
            Polygon.of(),
            Path.builder().build());
    shapes.forEach(shape -> assertEquals(0, Polygons.fill(shape).contours()));
  }

  @Test
  void aTransformThatFlattensThePlaneDrawsNothing() {
    Tessellator tessellator = Polygons.tessellator();
    tessellator.setTransform(1, 1, 2, 2, 0, 0);
    Polygons polygons = new Polygons();
    tessellator.fill(Circle.of(ORIGIN, 5), polygons);
    assertEquals(0, polygons.contours());
  }

  @Test
  void aForeignShapeIsNeverCulledAndIsNamed() {
    record Blob() implements Shape {}
    double[] box = new double[4];
    CullingBoxes.of(new Blob(), box);
    assertEquals(Double.POSITIVE_INFINITY, box[2]);
    assertTrue(
        assertThrows(IllegalStateException.class, () -> Polygons.fill(new Blob()))
            .getMessage()
            .contains("Blob"));
  }

  @Test
  void extentsAreTheBoundingBox() {
    double[] box = new double[4];
    for (Figure figure :
        List.of(
            at(1, 2),
            RoundPoint.of(at(1, 2), 3),
            Circle.of(at(1, 2), 3),
            Dipole.of(at(4, 0), at(1, 2)),
            Segment.of(at(4, 0), at(1, 2)),
            Rect.of(1, 2, 3, 5),
            Polygon.regular(at(1, 2), 3, 5),
            Ellipse.of(ORIGIN, 1, 2))) {
      CullingBoxes.of(figure, box);
      assertEquals(figure.boundingBox(), Rect.of(box[0], box[1], box[2], box[3]));
    }
    CullingBoxes.of(Polygon.of(), box);
    assertTrue(box[0] > box[2]);
  }
}
