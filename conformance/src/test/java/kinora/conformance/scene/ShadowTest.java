package kinora.conformance.scene;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Gradient;
import kinora.engine.api.scene.Light;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Polygon;
import kinora.engine.api.shape.Polyline;
import kinora.engine.api.shape.Rect;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Shadows beside rays that are traced to a round lamp. */
class ShadowTest {
  private static final int SIDE = 96;
  private static final int RAYS = 64;
  private static final Node FLOOR = Node.fill(Rect.centered(Point.ORIGIN, 2000, 2000), Color.WHITE);

  @AutoClose private static final Stage STAGE = new Stage(SIDE, SIDE);
  @AutoClose private static final Stage SCREEN = new Stage(1280, 720);

  @Test
  void aShapeHidesAsMuchOfTheLampAsRaysFind() {
    double sum = 0;
    int soft = 0;
    for (int seed = 0; seed < 80; seed++) {
      var random = new Random(seed * 0x9E3779B97F4A7C15L);
      double lampRadius = seed % 4 == 0 ? 0 : 1 + 5 * random.nextDouble();
      boolean solid = seed % 5 > 0;
      List<Point> corners = corners(random, solid ? 3 + random.nextInt(9) : 2);
      Figure shape = solid ? Polygon.of(corners) : Polyline.of(corners);
      Point lamp;
      do {
        // Every other lamp is nearly in line with an edge, where a shadow passes between corners.
        Point a = corners.get(0);
        Point b = corners.get(1);
        double past = random.nextDouble(60) / a.distance(b);
        Point inLine = b.translated(past * (b.x() - a.x()), past * (b.y() - a.y()));
        lamp = seed % 2 == 0 ? place(random, Point.ORIGIN, 70) : place(random, inLine, 8);
      } while (shape.distance(lamp) < 2 * lampRadius + 2);
      int[] pixels = draw(lamp, lampRadius, shape);
      for (int i = 0; i < pixels.length; i++) {
        Point at = Point.at(i % SIDE - SIDE / 2 + 0.5, SIDE / 2 - i / SIDE - 0.5);
        if (shape.distance(at) > 2 && at.distance(lamp) > lampRadius) {
          double seen = seen(at, lamp, lampRadius, corners);
          double error = Math.abs((pixels[i] & 0xFF) / 255.0 - seen);
          if (error > 0.15) {
            // An edge is smoothed over a pixel.
            double low = 1;
            double high = 0;
            for (int way = 0; way < 48; way++) {
              Point shift = Point.polar(0.6 * (way + 1) / 48, way * Math.PI / 4);
              double near = seen(at.translated(shift.x(), shift.y()), lamp, lampRadius, corners);
              low = Math.min(low, near);
              high = Math.max(high, near);
            }
            double drawn = (pixels[i] & 0xFF) / 255.0;
            assertTrue(
                drawn > low - 0.15 && drawn < high + 0.15,
                "seed " + seed + " at " + at + ": " + drawn + " for " + seen);
          } else if (seen > 0 && seen < 1) {
            sum += error;
            soft++;
          }
        }
      }
    }
    assertTrue(soft > 10_000 && sum / soft < 0.03, sum / soft + " over " + soft + " soft pixels");
  }

  @Test
  void aShadowNeverJumpsAsALampGoesRoundAndAlongAWall() {
    Rect wall = Rect.of(-20, -6, 20, 6);
    for (double gap : new double[] {2, 9}) {
      int[] before = null;
      for (double x = -34; x < -10; x += 0.05) {
        int[] after = draw(Point.at(x, 6 + gap - 1.5 * Math.max(0, -20 - gap - x)), 5, wall);
        for (int i = 0; before != null && i < after.length; i++) {
          int jump = Math.abs((after[i] & 0xFF) - (before[i] & 0xFF));
          assertTrue(jump < 24, "a jump of " + jump + " at " + x + ", pixel " + i + ", gap " + gap);
        }
        before = after;
      }
    }
  }

  @OnEveryBackend
  void fiftyLightsAmongAThousandEdgesLookTheSameEverywhere(String backend) {
    var random = new Random(5);
    List<Node> nodes = new ArrayList<>();
    Color[] colors = {Color.WHITE, Color.rgb(0xC09060)};
    Rect screen = Rect.centered(Point.ORIGIN, 1280, 720);
    nodes.add(Node.fill(screen, Gradient.linear(Point.at(-640, 0), Point.at(640, 0), colors)));
    for (int i = 0; i < 300; i++) {
      Point at = Point.at(random.nextDouble(-640, 640), random.nextDouble(-360, 360));
      Figure box = Rect.centered(at, 20, 14).rotated(random.nextDouble(3), at);
      Color color = Color.hsv(random.nextDouble(), 0.6, 0.8);
      nodes.add(i < 50 ? Node.light(Light.point(at, 150, color)) : Node.occluder(box));
    }
    Node scene = Node.group(nodes).lit(Color.rgb(0x181828));
    int[] expected = SCREEN.draw("software", scene).toArgb();
    assertTrue(IntStream.of(expected).distinct().count() > 10_000);
    Difference.of(expected, SCREEN.draw(backend, scene).toArgb(), 0)
        .assertWithin(Difference.BETWEEN_BACKENDS, backend);
  }

  private static int[] draw(Point lamp, double lampRadius, Figure shape) {
    Node light = Node.light(Light.point(lamp, 1e5, Color.WHITE).withSoftness(lampRadius));
    Node scene = Node.group(FLOOR, light, Node.occluder(shape)).lit(Color.BLACK);
    return STAGE.draw("software", scene).toArgb();
  }

  /** Returns points around an ellipse, either way round. */
  private static List<Point> corners(Random random, int count) {
    Point center = place(random, Point.ORIGIN, 15);
    double wide = random.nextDouble(4, 25);
    double high = random.nextDouble(4, 25) * (random.nextBoolean() ? 1 : -1);
    return random
        .doubles(count, 0, 2 * Math.PI)
        .sorted()
        .mapToObj(angle -> center.translated(wide * Math.cos(angle), high * Math.sin(angle)))
        .toList();
  }

  private static Point place(Random random, Point around, double reach) {
    return around.translated(random.nextDouble(-reach, reach), random.nextDouble(-reach, reach));
  }

  /** Returns the part of a round lamp that a point sees past a closed chain. */
  private static double seen(Point at, Point lamp, double radius, List<Point> chain) {
    double acrossX = (at.y() - lamp.y()) / at.distance(lamp);
    double acrossY = (lamp.x() - at.x()) / at.distance(lamp);
    double seen = 0;
    double all = 0;
    for (int ray = 0; ray < (radius == 0 ? 1 : RAYS); ray++) {
      double t = (2 * ray + 1.0) / RAYS - 1;
      Point end = lamp.translated(radius * t * acrossX, radius * t * acrossY);
      boolean clear = true;
      for (int i = 0; clear && i < chain.size(); i++) {
        Point a = chain.get(i);
        Point b = chain.get((i + 1) % chain.size());
        clear = side(at, end, a) == side(at, end, b) || side(a, b, at) == side(a, b, end);
      }
      all += Math.sqrt(1 - t * t);
      seen += clear ? Math.sqrt(1 - t * t) : 0;
    }
    return seen / all;
  }

  private static boolean side(Point from, Point to, Point p) {
    return (to.x() - from.x()) * (p.y() - from.y()) > (to.y() - from.y()) * (p.x() - from.x());
  }
}
