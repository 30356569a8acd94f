package kinora.engine.api.internal.node;

import kinora.engine.api.scene.Node;

/** A node drawn with its origin on the nearest corner of a pixel. Hit tests ignore that shift. */
public final class SnapNode extends WrapperNode {
  public SnapNode(Node node) {
    super(node);
  }
}
