package kinora.engine.api.internal.node;

import java.util.Objects;
import kinora.engine.api.scene.Node;

/** A node that changes one other. It starts with its child's box and traits. */
public abstract sealed class WrapperNode extends BaseNode
    permits TransformNode, ClipNode, LayerNode, EffectNode, FilterNode, SnapNode, TagNode {
  public final BaseNode child;

  WrapperNode(Node node) {
    child = (BaseNode) Objects.requireNonNull(node, "node");
    blends = child.blends;
    tintable = child.tintable;
    lighting = child.lighting;
    minX = child.minX;
    minY = child.minY;
    maxX = child.maxX;
    maxY = child.maxY;
  }
}
