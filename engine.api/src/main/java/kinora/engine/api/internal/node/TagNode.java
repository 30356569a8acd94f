package kinora.engine.api.internal.node;

import java.util.Objects;
import kinora.engine.api.scene.Node;

/** A node with a value for hit-testing. */
public final class TagNode extends WrapperNode {
  /** The tag of a picture that is hit where another node is, as a shape is without its shadow. */
  record StandIn(BaseNode node) {}

  public final Object tag;

  /** Returns a picture that is hit, within its box, only where another node is. */
  public static Node hitAs(Node picture, Node other) {
    return new TagNode(picture, new StandIn((BaseNode) other));
  }

  public TagNode(Node node, Object tag) {
    super(node);
    this.tag = Objects.requireNonNull(tag, "tag");
  }
}
