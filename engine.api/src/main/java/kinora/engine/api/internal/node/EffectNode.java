package kinora.engine.api.internal.node;

import java.util.Objects;
import kinora.engine.api.scene.Effect;
import kinora.engine.api.scene.Node;

/** A node drawn apart and put through an effect. */
public final class EffectNode extends WrapperNode {
  public final EffectKind effect;

  public EffectNode(Node node, Effect source) {
    super(node);
    effect = (EffectKind) Objects.requireNonNull(source, "effect");
    blends = effect instanceof EffectKind.Bloom;
    tintable = false;
    if (!child.isEmpty()) {
      double reach = effect.reach();
      setBox(minX - reach, minY - reach, maxX + reach, maxY + reach);
    }
  }
}
