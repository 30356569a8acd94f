package kinora.engine.api.internal.node;

import java.util.Objects;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.scene.Node;

/** A node with a default filter for its images. */
public final class FilterNode extends WrapperNode {
  public final Filter filter;

  public FilterNode(Node node, Filter filter) {
    super(node);
    this.filter = Objects.requireNonNull(filter, "filter");
  }
}
