package kinora.engine.assets.internal.svg;

import java.util.List;
import java.util.function.Consumer;
import kinora.engine.api.shape.Path;
import kinora.engine.api.shape.Point;
import kinora.engine.assets.internal.data.DataValue;
import org.jspecify.annotations.Nullable;

/** Reads the commands of a {@code d} attribute. */
final class PathData {
  private static final String COMMANDS = "MLHVCSQTAZmlhvcsqtaz";

  private final Path.Builder path = Path.builder();
  private final AttributeScanner scan;
  private final @Nullable PathVertices vertices;
  private Point start = Point.ORIGIN;
  private Point current = Point.ORIGIN;

  /** The last curve's last control point, which a smooth curve of the same order mirrors. */
  private Point control = Point.ORIGIN;

  private char previous = 'M';
  private boolean relative;

  private PathData(DataValue data, @Nullable PathVertices vertices) {
    this.vertices = vertices;
    scan = new AttributeScanner(data);
  }

  static Path read(DataValue data) {
    String text = data.text("").strip();
    return text.isEmpty() || text.equals("none")
        ? Path.builder().build()
        : new PathData(data, null).commands();
  }

  /** Notes the vertices of a path that is not empty. Its figure has more, where arcs are split. */
  static void trace(DataValue data, PathVertices vertices) {
    new PathData(data, vertices).commands();
  }

  private Path commands() {
    char command = scan.oneOf("Mm", "a path that starts with M");
    while (true) {
      relative = Character.isLowerCase(command);
      char kind = Character.toUpperCase(command);
      current = piece(kind);
      previous = kind;
      if (scan.atEnd()) {
        return path.build();
      }
      if (kind == 'Z' || Character.isLetter(scan.peek())) {
        command = scan.oneOf(COMMANDS, "a path command");
      } else if (kind == 'M') {
        command = relative ? 'l' : 'L';
      }
    }
  }

  /** Adds one piece, and returns where it ends. */
  private Point piece(char kind) {
    return switch (kind) {
      case 'M' -> {
        start = point();
        path.moveTo(start);
        note(to -> to.move(start));
        yield start;
      }
      case 'L' -> line(point());
      case 'H' -> line(Point.at(x(), current.y()));
      case 'V' -> line(Point.at(current.x(), y()));
      case 'C' -> cubic(point());
      case 'S' -> cubic(mirrored("CS"));
      case 'Q' -> quad(point());
      case 'T' -> quad(mirrored("QT"));
      case 'A' -> arc();
      default -> {
        path.close();
        note(PathVertices::close);
        yield start;
      }
    };
  }

  private void note(Consumer<PathVertices> step) {
    if (vertices != null) {
      step.accept(vertices);
    }
  }

  private Point line(Point end) {
    path.lineTo(end);
    note(to -> to.piece(List.of(end)));
    return end;
  }

  private Point cubic(Point first) {
    control = point();
    Point end = point();
    path.cubicTo(first.x(), first.y(), control.x(), control.y(), end.x(), end.y());
    note(to -> to.piece(List.of(first, control, end)));
    return end;
  }

  private Point quad(Point only) {
    control = only;
    Point end = point();
    path.quadTo(only.x(), only.y(), end.x(), end.y());
    note(to -> to.piece(List.of(only, end)));
    return end;
  }

  private Point arc() {
    double radiusX = Math.abs(scan.number());
    double radiusY = Math.abs(scan.number());
    double rotation = Math.toRadians(scan.number());
    boolean large = scan.oneOf("01", "a flag of 0 or 1") == '1';
    boolean sweep = scan.oneOf("01", "a flag of 0 or 1") == '1';
    Point end = point();
    path.arcTo(radiusX, radiusY, rotation, large, sweep, end.x(), end.y());
    if (vertices != null) {
      Path.Builder alone = Path.builder().moveTo(current);
      vertices.arc(
          alone.arcTo(radiusX, radiusY, rotation, large, sweep, end.x(), end.y()).build(), end);
    }
    return end;
  }

  private Point mirrored(String after) {
    return after.indexOf(previous) < 0
        ? current
        : Point.at(2 * current.x() - control.x(), 2 * current.y() - control.y());
  }

  private Point point() {
    return Point.at(x(), y());
  }

  private double x() {
    return scan.number() + (relative ? current.x() : 0);
  }

  private double y() {
    return scan.number() + (relative ? current.y() : 0);
  }
}
