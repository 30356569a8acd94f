package kinora.engine.debug.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kinora.engine.api.Outlined;
import kinora.engine.api.Outliner;
import kinora.engine.api.internal.node.ClipNode;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Stroke;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.shape.Shape;
import org.jspecify.annotations.Nullable;

/** Turns the outlines of one place in a tree into nodes. */
final class OutlinePen implements Outliner {
  /** Lies under each line, so that it shows on a background of its own colour. */
  private static final Color SHADOW = Color.BLACK.withAlpha(0.55);

  private static final Color FAULT = Color.rgb(0xFF6B6B);
  private static final double LABEL_SIZE = 12.5;
  private static final double LABEL_PADDING = 3;

  /**
   * What all of a frame's outlines are drawn on, in model units.
   *
   * @param unit the length of one of the overlay's units, or of a pixel if that is more
   * @param labels takes what goes in front of every line
   */
  record Sheet(Rect screen, double unit, Font font, @Nullable Point pointer, List<Node> labels) {}

  private final Sheet sheet;
  private final Rect visible;
  private final Stroke thin;
  private final Stroke thick;
  private MarkPlace place;
  private List<Node> shadows = new ArrayList<>();
  private List<Node> lines = new ArrayList<>();

  private OutlinePen(Sheet sheet, MarkPlace place, Rect visible, double width) {
    this.sheet = sheet;
    this.place = place;
    this.visible = visible;
    thin = Stroke.of(1.75 * width).withJoin(Stroke.Join.MITER);
    thick = thin.withWidth(3.5 * width);
  }

  /** Returns the lines in model units. An exception is shown: looking at a game must not end it. */
  static Node draw(Outlined content, MarkPlace place, Sheet sheet) {
    Rect visible = place.visible(sheet.screen);
    double width = sheet.unit / Math.sqrt(Math.abs(place.toModel.determinant()));
    if (visible == null || !Double.isFinite(4 * width)) {
      return Node.empty();
    }
    var pen = new OutlinePen(sheet, place, visible, width);
    try {
      content.outline(pen);
    } catch (RuntimeException e) {
      pen.write(e.toString(), sheet.screen.center(), FAULT);
    }
    return place.place(pen.drawn());
  }

  @Override
  public Rect visible() {
    return visible;
  }

  @Override
  public Optional<Point> pointer() {
    return Optional.ofNullable(sheet.pointer).filter(place::shows).map(place::fromModel);
  }

  @Override
  public void shape(Shape shape, Color color) {
    Node line = Node.stroke(shape, color, thin);
    shadows.add(Node.stroke(shape, SHADOW, thick));
    lines.add(line);
  }

  @Override
  public void highlight(Shape shape, Color color) {
    lines.add(Node.fill(shape, color.withAlpha(0.2 * color.alpha())));
    lines.add(Node.stroke(shape, color, thick));
  }

  @Override
  public void label(String words, Point at, Color color) {
    Point corner = MarkPlace.map(place.toModel, at);
    if (corner != null && sheet.screen.contains(corner) && place.shows(corner)) {
      write(words, corner, color);
    }
  }

  @Override
  public void clipped(Figure area, Runnable drawing) {
    MarkPlace outerPlace = place;
    List<Node> outerShadows = shadows;
    List<Node> outerLines = lines;
    place = place.inside(new ClipNode(Node.empty(), area));
    shadows = new ArrayList<>();
    lines = new ArrayList<>();
    try {
      drawing.run();
    } finally {
      outerLines.add(drawn().clipped(area));
      place = outerPlace;
      shadows = outerShadows;
      lines = outerLines;
    }
  }

  private Node drawn() {
    return Node.group(Node.group(shadows), Node.group(lines));
  }

  private void write(String words, Point corner, Color color) {
    Rect screen = sheet.screen;
    double room = Math.max(LABEL_SIZE, screen.width() / sheet.unit - 2 * LABEL_PADDING);
    Text text = Text.of(words, sheet.font, LABEL_SIZE).anchored(Text.Anchor.BOTTOM);
    text = text.width() > room ? text.wrapped(room) : text;
    Rect plate = Rect.of(0, 0, text.width() + 2 * LABEL_PADDING, text.height() + 2 * LABEL_PADDING);
    Node label =
        Node.group(
            Node.fill(plate.rounded(LABEL_PADDING), OverlayRows.BACKGROUND),
            Node.text(text, Point.at(LABEL_PADDING, LABEL_PADDING), color));
    double x = Math.min(corner.x(), screen.maxX() - plate.width() * sheet.unit);
    double y = Math.min(corner.y(), screen.maxY() - plate.height() * sheet.unit);
    sheet.labels.add(label.scaled(sheet.unit).translated(Math.max(x, screen.minX()), y));
  }
}
