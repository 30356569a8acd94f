package kinora.engine.api.internal.node;

import java.util.Objects;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Shape;

/** The part of a node inside a shape. */
public final class ClipNode extends WrapperNode {
  public final Shape shape;

  public ClipNode(Node node, Shape shape) {
    super(node);
    this.shape = Objects.requireNonNull(shape, "shape");
    setBox(shape, 0);
    setBox(
        Math.max(minX, child.minX),
        Math.max(minY, child.minY),
        Math.min(maxX, child.maxX),
        Math.min(maxY, child.maxY));
  }
}
