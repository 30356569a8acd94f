package kinora.engine.app.internal.prompt;

import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Polygon;
import kinora.engine.api.shape.Polyline;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.shape.Shape;

/** Draws controls round the origin. Each has light and dark in it, to show on any background. */
record IconPainter(Font font) {
  static final double HEIGHT = 100;

  private static final double EDGE = 6;
  private static final double HALF = (HEIGHT - EDGE) / 2;
  private static final Circle DISC = Circle.of(Point.ORIGIN, HALF);
  private static final Color DARK = Color.rgb(0x20242E);
  private static final Color LIGHT = Color.rgb(0xF1F3F8);
  private static final Color GRAY = Color.rgb(0x9AA1B2);
  private static final Color RED = Color.rgb(0xFF6B62);
  private static final Color GREEN = Color.rgb(0x62D67C);
  private static final Color BLUE = Color.rgb(0x66AEFF);
  private static final Color YELLOW = Color.rgb(0xFFD14D);
  private static final Color PINK = Color.rgb(0xF590D4);

  /** A picture that is centered on the origin. */
  record PaintedIcon(Node node, double width) {}

  PaintedIcon paint(PromptIcon icon) {
    return switch (icon.form()) {
      case KEY -> key(icon.mark());
      case ARROW_KEY -> square(cap(HEIGHT), arrow(icon, 0, 22, DARK).translated(0, 5));
      case MOUSE -> new PaintedIcon(mouse(icon), 0.76 * HEIGHT);
      case FACE -> square(plate(DISC), letter(icon.mark(), 58, LIGHT));
      case XBOX_FACE -> square(plate(DISC), letter(icon.mark(), 58, xboxColor(icon)));
      case PLAYSTATION_FACE -> square(plate(DISC), playStationSign(icon));
      case PILL -> pill(icon.mark(), 0.8 * HALF, 22);
      case TOUCH_BUTTON -> pill(icon.mark(), HALF, HALF);
      case DPAD -> dpad(icon);
      case STICK -> stick(icon);
      case TOUCH_STICK -> square(plate(DISC), Node.fill(Circle.of(Point.ORIGIN, 23), LIGHT));
    };
  }

  private PaintedIcon key(String mark) {
    Text text = Text.of(mark, font, mark.length() == 1 ? 56 : 44).centered();
    double width = Math.max(HEIGHT, text.width() + 44);
    return new PaintedIcon(Node.group(cap(width), Node.text(text, Point.at(0, 5), DARK)), width);
  }

  private static Node cap(double width) {
    Rect whole = Rect.centered(Point.ORIGIN, width - 4, HEIGHT - 4).rounded(18);
    Rect top = Rect.centered(Point.at(0, 5), width - 8, HEIGHT - 18).rounded(16);
    return Node.group(Node.fill(whole, GRAY), Node.fill(top, LIGHT), Node.stroke(whole, DARK, 4));
  }

  private PaintedIcon pill(String mark, double halfHeight, double radius) {
    Text text = Text.of(mark, font, 44).centered();
    double width = Math.max(HEIGHT, text.width() + 28 + radius / 2);
    Rect shape = Rect.centered(Point.ORIGIN, width - EDGE, 2 * halfHeight).rounded(radius);
    return new PaintedIcon(Node.group(plate(shape), Node.text(text, Point.ORIGIN, LIGHT)), width);
  }

  private static Color xboxColor(PromptIcon icon) {
    if (icon.x() == 0) {
      return icon.y() > 0 ? YELLOW : GREEN;
    }
    return icon.x() > 0 ? RED : BLUE;
  }

  private static Node playStationSign(PromptIcon icon) {
    if (icon.x() != 0) {
      return icon.x() > 0
          ? Node.stroke(Circle.of(Point.ORIGIN, 23), RED, 8)
          : Node.stroke(Rect.centered(Point.ORIGIN, 40, 40), PINK, 8);
    }
    if (icon.y() > 0) {
      return Node.stroke(
          Polygon.of(Point.at(0, 25), Point.at(-23, -15), Point.at(23, -15)), GREEN, 8);
    }
    Node bar = Node.stroke(Polyline.of(Point.at(-19, -19), Point.at(19, 19)), BLUE, 8);
    return Node.group(bar, bar.scaled(-1, 1));
  }

  private static PaintedIcon dpad(PromptIcon icon) {
    Node rim = cross(HEIGHT, 42, 9, LIGHT);
    Node body = cross(HEIGHT - 2 * EDGE, 42 - 2 * EDGE, 4, DARK);
    Point arm = Point.at(30 * icon.x(), 30 * icon.y());
    Node lit = Node.fill(Rect.centered(arm, 30, 30).rounded(4), YELLOW);
    return square(Node.group(rim, body), isWhole(icon) ? Node.empty() : lit);
  }

  private static Node cross(double length, double width, double radius, Color color) {
    return Node.group(
        Node.fill(Rect.centered(Point.ORIGIN, length, width).rounded(radius), color),
        Node.fill(Rect.centered(Point.ORIGIN, width, length).rounded(radius), color));
  }

  private PaintedIcon stick(PromptIcon icon) {
    Point center = Point.at(-9 * icon.x(), -9 * icon.y());
    Node knob =
        Node.group(Node.fill(Circle.of(Point.ORIGIN, 28), LIGHT), letter(icon.mark(), 42, DARK));
    Node way = isWhole(icon) ? Node.empty() : arrow(icon, 32, 11, YELLOW);
    return square(plate(DISC), Node.group(knob.translated(center), way));
  }

  private static Node mouse(PromptIcon icon) {
    Rect body = Rect.centered(Point.ORIGIN, 70, 2 * HALF).rounded(33);
    Node lit;
    if (icon.x() != 0) {
      lit =
          Node.fill(Rect.between(Point.ORIGIN, Point.at(40 * icon.x(), 50)), YELLOW).clipped(body);
    } else {
      lit = icon.y() == 0 ? Node.empty() : arrow(icon, 0, 12, YELLOW).translated(0, -22);
    }
    Rect wheel = Rect.centered(Point.at(0, 23), 16, 28).rounded(8);
    return Node.group(
        Node.fill(body, DARK),
        lit,
        Node.stroke(Polyline.of(Point.at(-35, 0), Point.at(35, 0)), LIGHT, 4),
        Node.stroke(Polyline.of(Point.ORIGIN, Point.at(0, HALF)), LIGHT, 4),
        Node.fill(wheel, icon.x() == 0 ? YELLOW : LIGHT),
        Node.stroke(body, LIGHT, EDGE));
  }

  /** A triangle that points to the icon's side, some way out from the origin. */
  private static Node arrow(PromptIcon icon, double out, double size, Color color) {
    int x = icon.x();
    int y = icon.y();
    double tip = out + size;
    double base = out - 0.7 * size;
    return Node.fill(
        Polygon.of(
            Point.at(tip * x, tip * y),
            Point.at(base * x - size * y, base * y + size * x),
            Point.at(base * x + size * y, base * y - size * x)),
        color);
  }

  private Node letter(String mark, double size, Color color) {
    return Node.text(Text.of(mark, font, size).centered(), Point.ORIGIN, color);
  }

  private static Node plate(Shape shape) {
    return Node.group(Node.fill(shape, DARK), Node.stroke(shape, LIGHT, EDGE));
  }

  private static PaintedIcon square(Node back, Node front) {
    return new PaintedIcon(Node.group(back, front), HEIGHT);
  }

  private static boolean isWhole(PromptIcon icon) {
    return icon.x() == 0 && icon.y() == 0;
  }
}
