package kinora.engine.api.internal.node;

import kinora.engine.api.internal.tessellation.CullingBoxes;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Shape;

/**
 * A node, with what drawing and hit-testing need to know before they look inside it. Constructors
 * work that out from the children's, so nothing recurses however deep a tree is.
 */
public abstract sealed class BaseNode implements Node
    permits LeafNode, WrapperNode, GroupNode, BatchNode, LightNode, OccluderNode {
  double minX = Double.POSITIVE_INFINITY;
  double minY = Double.POSITIVE_INFINITY;
  double maxX = Double.NEGATIVE_INFINITY;
  double maxY = Double.NEGATIVE_INFINITY;
  boolean blends;
  boolean tintable;
  boolean lighting;

  /** Returns the left of a box around all that this draws, which may be infinite. */
  public final double minX() {
    return minX;
  }

  public final double minY() {
    return minY;
  }

  public final double maxX() {
    return maxX;
  }

  public final double maxY() {
    return maxY;
  }

  public final boolean isEmpty() {
    return minX > maxX || minY > maxY;
  }

  /** Returns whether this may blend with what lies below, so that isolating it matters. */
  public final boolean blends() {
    return blends;
  }

  /** Returns whether scaling this node's colours fades it, so that it needs no layer. */
  public final boolean isTintable() {
    return tintable;
  }

  /** Returns whether this holds a light, an occluder or a viewport for a lit node around it. */
  public final boolean hasLighting() {
    return lighting;
  }

  final void setBox(double x0, double y0, double x1, double y1) {
    // Arithmetic on an unbounded or huge box gives NaN, and such a node must never be skipped.
    minX = Double.isNaN(x0) ? Double.NEGATIVE_INFINITY : x0;
    minY = Double.isNaN(y0) ? Double.NEGATIVE_INFINITY : y0;
    maxX = Double.isNaN(x1) ? Double.POSITIVE_INFINITY : x1;
    maxY = Double.isNaN(y1) ? Double.POSITIVE_INFINITY : y1;
  }

  final void setBox(Shape shape, double margin) {
    double[] box = new double[4];
    CullingBoxes.of(shape, box);
    if (box[0] <= box[2]) {
      setBox(box[0] - margin, box[1] - margin, box[2] + margin, box[3] + margin);
    }
  }
}
