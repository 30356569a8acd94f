package kinora.engine.api.internal.node;

import java.util.Objects;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.scene.Blend;
import kinora.engine.api.scene.Node;

/** A node drawn in isolation, then faded and blended. */
public final class LayerNode extends WrapperNode {
  /** From 0 to 255. */
  public final int opacity;

  public final Blend blend;

  public LayerNode(Node node, double opacity, Blend blend) {
    super(node);
    this.opacity = level(opacity);
    this.blend = Objects.requireNonNull(blend, "blend");
    blends = blend != Blend.NORMAL;
    tintable &= !blends;
  }

  public static int level(double opacity) {
    return (int) (255 * Require.clamped("opacity", opacity) + 0.5);
  }
}
