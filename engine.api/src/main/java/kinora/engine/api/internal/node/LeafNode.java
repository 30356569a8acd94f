package kinora.engine.api.internal.node;

import kinora.engine.api.shape.Point;

/** A node that draws one thing. */
public abstract sealed class LeafNode extends BaseNode
    permits FillNode, StrokeNode, SpriteNode, TextNode, MeshNode, ShaderNode {
  /** Returns whether a point that lies in the box hits this. */
  boolean contains(Point point) {
    return true;
  }
}
