package kinora.engine.api.internal.node;

import java.util.Collection;
import kinora.engine.api.internal.light.ShadowEdges;
import kinora.engine.api.shape.Shape;

/** Shapes that cast shadows. They are not drawn, so the box is empty. */
public final class OccluderNode extends BaseNode {
  public final ShadowEdges edges;

  public OccluderNode(Collection<? extends Shape> shapes) {
    edges = new ShadowEdges(shapes);
    lighting = true;
  }
}
