package kinora.engine.api.internal.node;

import java.util.Objects;
import kinora.engine.api.scene.Node;

/** A node with a value for hit-testing. */
public final class TagNode extends WrapperNode {
  public final Object tag;

  public TagNode(Node node, Object tag) {
    super(node);
    this.tag = Objects.requireNonNull(tag, "tag");
  }
}
