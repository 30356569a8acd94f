package kinora.engine.assets.internal.svg;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.internal.node.BaseNode;
import kinora.engine.api.internal.node.ClipNode;
import kinora.engine.api.internal.node.FillNode;
import kinora.engine.api.internal.node.GroupNode;
import kinora.engine.api.internal.node.LayerNode;
import kinora.engine.api.internal.node.StrokeNode;
import kinora.engine.api.internal.node.TransformNode;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Paint;
import kinora.engine.api.scene.Stroke;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Rect;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/**
 * Grows or shrinks the silhouette of plain shapes, as a shadow's spread does. It moves the edge of
 * each shape, which stays sharp at any zoom and mostly takes no pass.
 */
final class ShapeSpread {
  private static final int MOST_VISITS = 256;
  private static final double FARTHEST = 1e12;

  /** Keeps right angles, as the square that SVG spreads by does, and cuts off spikes. */
  private static final Stroke EDGE =
      Stroke.of(1).withCap(Stroke.Cap.SQUARE).withJoin(Stroke.Join.MITER).withMiterLimit(1.5);

  private final SvgDocument document;
  private int visits;

  private ShapeSpread(SvgDocument document) {
    this.document = document;
  }

  /** Returns a black silhouette, or null for an element that is not a few plain shapes. */
  static @Nullable DrawnElement of(DrawnElement drawn, double distance, SvgDocument document) {
    return new ShapeSpread(document).spread(drawn.node(), distance);
  }

  private @Nullable DrawnElement spread(Node node, double by) {
    document.spend(SvgDocument.ELEMENT);
    if (((BaseNode) node).isEmpty()) {
      return DrawnElement.NOTHING;
    } else if (++visits > MOST_VISITS || !(Math.abs(by) <= FARTHEST)) {
      return null;
    } else if (node instanceof GroupNode group) {
      List<DrawnElement> parts = new ArrayList<>();
      for (Node child : group.children) {
        DrawnElement part = spread(child, by);
        if (part == null) {
          return null;
        }
        parts.add(part);
      }
      return DrawnElement.group(parts);
    } else if (node instanceof TransformNode t) {
      var matrix = new Matrix3x2d(t.a, t.b, t.c, t.d, t.tx, t.ty);
      DrawnElement inner = spread(t.child, by / Math.sqrt(Math.abs(matrix.determinant())));
      return inner == null ? null : inner.transformed(matrix);
    } else if (node instanceof LayerNode layer) {
      DrawnElement inner = spread(layer.child, by);
      return inner == null ? null : inner.faded(layer.opacity / 255.0);
    } else if (node instanceof ClipNode clip && clip.shape instanceof Figure figure) {
      DrawnElement inner = spread(clip.child, by);
      return inner == null ? null : inner.masked(filled(figure, by));
    } else if (node instanceof FillNode fill && fill.shape instanceof Figure figure) {
      return asOpaqueAs(fill.paint, filled(figure, by));
    } else if (node instanceof StrokeNode line && line.shape instanceof Figure figure) {
      double width = line.stroke.width() + 2 * by;
      return width <= 0
          ? DrawnElement.NOTHING
          : asOpaqueAs(
              line.paint, black(Node.stroke(figure, Color.BLACK, line.stroke.withWidth(width))));
    }
    return null;
  }

  private static @Nullable DrawnElement asOpaqueAs(Paint paint, DrawnElement drawn) {
    if (paint instanceof Color color) {
      return drawn.faded(color.alpha());
    }
    return FillNode.isOpaque(paint) ? drawn : null;
  }

  private DrawnElement filled(Figure figure, double by) {
    if (figure instanceof Rect || (figure instanceof Circle && by > 0)) {
      Rect box = figure.boundingBox();
      double half = Math.min(box.width(), box.height()) / 2 + by;
      double corner = figure instanceof Rect rect ? rect.cornerRadius() : box.width() / 2;
      if (half <= 0) {
        return DrawnElement.NOTHING;
      }
      Rect grown = Rect.centered(box.center(), box.width() + 2 * by, box.height() + 2 * by);
      return black(Node.fill(grown.rounded(Math.min(corner, half)), Color.BLACK));
    }
    Node edge = Node.stroke(figure, Color.BLACK, EDGE.withWidth(2 * Math.abs(by)));
    if (by > 0) {
      return black(Node.group(Node.fill(figure, Color.BLACK), edge));
    }
    document.spend(DrawnElement.EFFECT);
    return black(Node.group(Node.fill(figure, Color.WHITE), edge).clipped(figure.boundingBox()))
        .withEffect(ColorCurves.BRIGHTNESS_TO_ALPHA);
  }

  private static DrawnElement black(Node node) {
    var base = (BaseNode) node;
    return base.isEmpty()
        ? DrawnElement.NOTHING
        : new DrawnElement(
            node,
            null,
            Rect.of(base.minX(), base.minY(), base.maxX(), base.maxY()),
            node instanceof ClipNode ? 1 : 0,
            0);
  }
}
