package kinora.engine.api.internal.node;

/** Nodes in painting order. */
public final class GroupNode extends BaseNode {
  public static final GroupNode EMPTY = new GroupNode(new Object[0]);

  public final BaseNode[] children;

  private GroupNode(Object[] nodes) {
    children = new BaseNode[nodes.length];
    for (int i = 0; i < nodes.length; i++) {
      if (!(nodes[i] instanceof BaseNode child)) {
        throw new NullPointerException("child " + i + " of a group is null; use Node.empty()");
      }
      children[i] = child;
      blends |= child.blends;
      lighting |= child.lighting;
      if (!child.isEmpty()) {
        minX = child.minX < minX ? child.minX : minX;
        minY = child.minY < minY ? child.minY : minY;
        maxX = child.maxX > maxX ? child.maxX : maxX;
        maxY = child.maxY > maxY ? child.maxY : maxY;
      }
    }
  }

  public static BaseNode of(Object[] nodes) {
    return nodes.length == 1 && nodes[0] instanceof BaseNode only ? only : new GroupNode(nodes);
  }
}
