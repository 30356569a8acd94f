package kinora.examples.survivors.view;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import kinora.engine.api.scene.Batch;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Gradient;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Polygon;
import kinora.engine.api.shape.Polyline;
import kinora.engine.api.shape.Shape;

/** The colours of the game, and the way that its shapes are drawn. */
public final class Neon {
  public static final Color NIGHT = Color.rgb(0x04030D);
  public static final Color CYAN = Color.rgb(0x5CF2FF);
  public static final Color PINK = Color.rgb(0xFF3D8B);
  public static final Color GOLD = Color.rgb(0xFFD25C);
  public static final Color MINT = Color.rgb(0x52FFA8);
  public static final Color TEXT = Color.rgb(0xEAF2FF);
  public static final Color MUTED = Color.rgb(0x8E98C4);

  private Neon() {}

  /** Returns a polygon from its x and y by turns. */
  static Polygon polygon(double... xy) {
    return Polygon.of(points(xy));
  }

  static Polyline line(double... xy) {
    return Polyline.of(points(xy));
  }

  /** Returns a dark shape with a glowing edge. */
  static Node tube(Shape shape, Color color, double width) {
    return Node.group(
        Node.stroke(shape, color.withAlpha(0.22), width + 3.5),
        Node.fill(shape, NIGHT.mix(color, 0.2)),
        Node.stroke(shape, color, width),
        Node.stroke(shape, color.mix(Color.WHITE, 0.55), width / 3));
  }

  static Node glow(double radius, Color color) {
    Circle disc = Circle.of(Point.ORIGIN, radius);
    return Node.fill(
        disc, Gradient.radial(disc, color, color.withAlpha(color.alpha() / 4), color.withAlpha(0)));
  }

  static void ray(Batch batch, Point from, Point to, double width, Color color, double opacity) {
    batch.line(from.x(), from.y(), to.x(), to.y(), width, faded(color, opacity));
  }

  static int faded(Color color, double opacity) {
    return color.withAlpha(opacity).argb();
  }

  static double unit(double value) {
    return Math.max(0, Math.min(1, value));
  }

  /** Returns seconds as minutes and seconds. */
  public static String clock(double seconds) {
    return String.format(Locale.ROOT, "%d:%02d", (int) seconds / 60, (int) seconds % 60);
  }

  /** Returns a whole number with its thousands marked. */
  public static String number(double value) {
    return String.format(Locale.ROOT, "%,d", Math.round(value));
  }

  private static List<Point> points(double... xy) {
    return IntStream.range(0, xy.length / 2)
        .mapToObj(i -> Point.at(xy[2 * i], xy[2 * i + 1]))
        .toList();
  }
}
