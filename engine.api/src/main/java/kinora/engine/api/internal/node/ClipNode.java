package kinora.engine.api.internal.node;

import java.util.Objects;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.shape.Shape;

/** The part of a node inside a shape. */
public final class ClipNode extends WrapperNode {
  public final Shape shape;

  /**
   * Whether the shape is a camera's viewport, which is a screen of whole pixels to what it holds.
   */
  public final boolean isViewport;

  public ClipNode(Node node, Shape shape) {
    this(node, shape, false);
  }

  public static Node viewport(Node node, Rect area) {
    return new ClipNode(node, area, true);
  }

  private ClipNode(Node node, Shape shape, boolean isViewport) {
    super(node);
    this.isViewport = isViewport;
    lighting |= isViewport;
    this.shape = Objects.requireNonNull(shape, "shape");
    setBox(shape, 0);
    setBox(
        Math.max(minX, child.minX),
        Math.max(minY, child.minY),
        Math.min(maxX, child.maxX),
        Math.min(maxY, child.maxY));
  }
}
