package kinora.engine.assets.internal.svg;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import kinora.engine.api.internal.node.ClipNode;
import kinora.engine.api.internal.node.EffectKind;
import kinora.engine.api.internal.node.EffectNode;
import kinora.engine.api.internal.node.FillNode;
import kinora.engine.api.internal.node.GroupNode;
import kinora.engine.api.internal.node.StrokeNode;
import kinora.engine.api.internal.node.TransformNode;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Ellipse;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.FillRule;
import kinora.engine.api.shape.Path;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.figure.Figures;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/** Looks into the picture of an element, for ways to mask and shade with fewer passes. */
final class Silhouettes {
  private static final int MOST_VISITS = 256;

  private Silhouettes() {}

  /**
   * Returns a node's silhouette in a colour. A plain fill or a blur takes that with no new pass.
   */
  static Node painted(Node node, Color color) {
    if (node instanceof ClipNode clip) {
      return painted(clip.child, color).clipped(clip.shape);
    } else if (node instanceof TransformNode t) {
      return TransformNode.of(painted(t.child, color), t.a, t.b, t.c, t.d, t.tx, t.ty);
    } else if (node instanceof FillNode fill && fill.paint instanceof Color own) {
      return Node.fill(fill.shape, color.withAlpha(color.alpha() * own.alpha()));
    } else if (node instanceof EffectNode masked && masked.effect instanceof EffectKind.Mask) {
      return EffectNode.rationed(painted(masked.child, color), masked.effect);
    } else if (node instanceof EffectNode effect
        && effect.effect instanceof EffectKind.Gaussian blur
        && !blur.silhouette()) {
      return EffectNode.rationed(
          effect.child, new EffectKind.Gaussian(blur.x(), blur.y(), true, color.argb()));
    }
    return EffectNode.rationed(node, new EffectKind.Gaussian(0, 0, true, color.argb()));
  }

  /** Returns true only if a node is wholly opaque wherever it draws. */
  static boolean isSolid(Node root) {
    var pending = new ArrayDeque<Node>(List.of(root));
    for (int visits = 0; !pending.isEmpty(); visits++) {
      Node node = pending.pop();
      if (visits > MOST_VISITS) {
        return false;
      } else if (node instanceof GroupNode group && group.children.length < MOST_VISITS) {
        pending.addAll(Arrays.asList(group.children));
      } else if (node instanceof ClipNode clip) {
        pending.push(clip.child);
      } else if (node instanceof TransformNode moved) {
        pending.push(moved.child);
      } else if (!(node instanceof FillNode fill && FillNode.isOpaque(fill.paint))
          && !(node instanceof StrokeNode stroke && FillNode.isOpaque(stroke.paint))) {
        return false;
      }
    }
    return true;
  }

  /** Returns the figure of a node that is one opaque fill, by which a clip can stand for a mask. */
  static @Nullable Figure figure(Node node) {
    return node instanceof FillNode fill
            && FillNode.isOpaque(fill.paint)
            && fill.shape instanceof Figure all
        ? all
        : null;
  }

  /**
   * Returns what lies around such a figure, over an area at least, or null if it may cross itself.
   */
  static @Nullable Figure around(Node node, Rect area) {
    Figure figure = figure(node);
    boolean simple =
        figure instanceof Rect
            || figure instanceof Circle
            || figure instanceof Ellipse
            || (figure instanceof Path path && path.fillRule() == FillRule.EVEN_ODD);
    if (figure == null || !simple) {
      return null;
    }
    Rect both = Figures.union(area, figure.boundingBox());
    Path.Builder ring = Path.builder().fillRule(FillRule.EVEN_ODD);
    Figures.trace(SvgRegions.grown(both, both.width(), both.height()), new Matrix3x2d(), ring);
    Figures.trace(figure, new Matrix3x2d(), ring);
    return ring.build();
  }
}
