package kinora.conformance.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Ellipse;
import kinora.engine.api.shape.Path;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Polygon;
import kinora.engine.api.shape.Polyline;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.shape.Segment;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Every backend against exact area: 300 shapes of a kind, at alpha 128. */
class AccuracyTest {
  private static final int WIDTH = 640;
  private static final int HEIGHT = 360;
  private static final int BACKGROUND = 0xFF182028;
  private static final double TURN = 2 * Math.PI;

  @AutoClose private static final Stage STAGE = new Stage(WIDTH, HEIGHT);

  enum Kind {
    CIRCLES,
    DOTS,
    RECTS,
    TURNED_RECTS,
    ROUNDED_RECTS,
    ELLIPSES,
    STARS,
    LINES,
    HAIRLINES,
    RINGS,
    CURVES,
    CORNERS
  }

  private final Random random = new Random(300);
  private final ExactArea exact = new ExactArea(WIDTH, HEIGHT, BACKGROUND);
  private double x;
  private double y;
  private Color color = Color.BLACK;

  @ParameterizedTest
  @EnumSource(names = {"CIRCLES", "RECTS", "STARS", "LINES"})
  void coverageIsArea(Kind kind) {
    compare(kind);
  }

  @Tag("soak")
  @ParameterizedTest
  @EnumSource
  void coverageIsAreaForEveryKind(Kind kind) {
    compare(kind);
  }

  private void compare(Kind kind) {
    List<Node> nodes = new ArrayList<>();
    nodes.add(Node.fill(Rect.centered(Point.ORIGIN, WIDTH, HEIGHT), Color.argb(BACKGROUND)));
    for (int i = 0; i < 300; i++) {
      x = between(-WIDTH / 2.0, WIDTH / 2.0);
      y = between(-HEIGHT / 2.0, HEIGHT / 2.0);
      color = Color.argb(0x80000000 | random.nextInt(1 << 24));
      nodes.add(next(kind).translated(x, y));
    }
    int[] expected = exact.toArgb();
    Node scene = Node.group(nodes);
    for (String backend : List.of("software", "plain", "vulkan", "opengl")) {
      Difference difference =
          Difference.of(expected, STAGE.draw(backend, scene).toArgb(), BACKGROUND);
      System.out.println(backend + " against exact area, " + kind + ": " + difference);
      difference.assertWithin(Difference.FROM_EXACT, backend + " " + kind);
    }
  }

  /** Adds one shape to the reference, and returns the same shape about the origin. */
  private Node next(Kind kind) {
    return switch (kind) {
      case CIRCLES -> circle(between(4, 16));
      case DOTS -> circle(between(0.2, 4));
      case RECTS -> rect(between(0.3, 32), between(0.3, 32), 0, 0);
      case TURNED_RECTS -> rect(between(8, 32), between(8, 32), 0, between(0, TURN));
      case ROUNDED_RECTS -> rect(between(16, 40), between(16, 40), between(1, 8), 0);
      case ELLIPSES -> ellipse(between(3, 30), between(3, 12), between(0, TURN));
      case STARS -> star(between(8, 30), between(0, TURN));
      case LINES -> line(between(20, 100), 2, between(0, TURN));
      case HAIRLINES -> line(between(0, 60), between(0.2, 1.5), between(0, TURN));
      case RINGS -> ring(between(5, 16), between(1, 5));
      case CURVES -> curve(between(10, 40), between(0, TURN));
      case CORNERS -> corner(between(15, 30), between(3, 6), between(0.3, 2), between(0, TURN));
    };
  }

  private Node circle(double radius) {
    expect(trace(360, t -> polar(radius, TURN * t)), 0);
    return Node.fill(Circle.of(Point.ORIGIN, radius), color);
  }

  private Node ellipse(double a, double b, double angle) {
    expect(trace(360, t -> new double[] {a * Math.cos(TURN * t), b * Math.sin(TURN * t)}), angle);
    return Node.fill(Ellipse.of(Point.ORIGIN, a, b), color).rotated(angle);
  }

  private Node rect(double width, double height, double radius, double angle) {
    expect(roundedBox(width / 2 - radius, height / 2 - radius, radius), angle);
    return Node.fill(Rect.centered(Point.ORIGIN, width, height).rounded(radius), color)
        .rotated(angle);
  }

  private Node line(double length, double width, double angle) {
    expect(roundedBox(length / 2, 0, width / 2), angle);
    return Node.stroke(Segment.of(Point.at(-length / 2, 0), Point.at(length / 2, 0)), color, width)
        .rotated(angle);
  }

  private Node star(double radius, double angle) {
    List<double[]> corners =
        trace(10, t -> polar(Math.round(10 * t) % 2 == 0 ? radius : 0.4 * radius, TURN * t));
    expect(corners, angle);
    return Node.fill(Polygon.of(corners.stream().map(p -> Point.at(p[0], p[1])).toList()), color)
        .rotated(angle);
  }

  /** A cubic arch over a quadratic one that hangs down. */
  private Node curve(double size, double angle) {
    List<double[]> outline = new ArrayList<>();
    outline.addAll(
        trace(200, t -> new double[] {size * t * t * (3 - 2 * t), 3 * size * t * (1 - t)}));
    outline.addAll(trace(200, t -> new double[] {size * (1 - t), -2 * size * t * (1 - t)}));
    expect(outline, angle);
    Path path =
        Path.builder()
            .moveTo(0, 0)
            .cubicTo(0, size, size, size, size, 0)
            .quadTo(size / 2, -size, 0, 0)
            .build();
    return Node.fill(path, color).rotated(angle);
  }

  private Node ring(double radius, double width) {
    List<double[]> outline = new ArrayList<>();
    outline.addAll(trace(361, t -> polar(radius + width / 2, TURN * t * 361 / 360)));
    outline.addAll(trace(361, t -> polar(radius - width / 2, -TURN * t * 361 / 360)));
    expect(outline, 0);
    return Node.stroke(Circle.of(Point.ORIGIN, radius), color, width);
  }

  /** Two strokes that meet in a round join. */
  private Node corner(double length, double width, double bend, double angle) {
    double[] first = polar(length, angle);
    double[] second = polar(length, angle + Math.PI - bend);
    exact.fill(
        (px, py) ->
            Math.min(toRay(px - x, py - y, first), toRay(px - x, py - y, second)) - width / 2,
        color.argb());
    return Node.stroke(
        Polyline.of(Point.at(first[0], first[1]), Point.ORIGIN, Point.at(second[0], second[1])),
        color,
        width);
  }

  private static double toRay(double px, double py, double[] end) {
    double t = (px * end[0] + py * end[1]) / (end[0] * end[0] + end[1] * end[1]);
    double along = t < 0 ? 0 : t > 1 ? 1 : t;
    double dx = px - along * end[0];
    double dy = py - along * end[1];
    return Math.sqrt(dx * dx + dy * dy);
  }

  private static List<double[]> roundedBox(double halfWidth, double halfHeight, double radius) {
    List<double[]> outline = new ArrayList<>();
    for (int corner = 0; corner < 4; corner++) {
      for (int i = 0; i <= 45; i++) {
        double[] p = polar(radius, (corner + i / 45.0) * TURN / 4);
        outline.add(
            new double[] {
              p[0] + (corner % 3 == 0 ? halfWidth : -halfWidth),
              p[1] + (corner < 2 ? halfHeight : -halfHeight)
            });
      }
    }
    return outline;
  }

  private void expect(List<double[]> outline, double angle) {
    double cos = Math.cos(angle);
    double sin = Math.sin(angle);
    exact.fill(
        outline.stream()
            .map(p -> new double[] {x + cos * p[0] - sin * p[1], y + sin * p[0] + cos * p[1]})
            .toList(),
        color.argb());
  }

  private static List<double[]> trace(int points, DoubleFunction<double[]> curve) {
    return IntStream.range(0, points).mapToObj(i -> curve.apply((double) i / points)).toList();
  }

  private static double[] polar(double radius, double angle) {
    return new double[] {radius * Math.cos(angle), radius * Math.sin(angle)};
  }

  private double between(double low, double high) {
    return low + (high - low) * random.nextDouble();
  }
}
