package kinora.engine.api.internal.node;

import java.util.Objects;
import kinora.engine.api.scene.Effect;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Rect;

/** A node drawn apart and put through an effect. */
public final class EffectNode extends WrapperNode {
  public final EffectKind effect;

  /** Whether a file asked for the effect, which then gives way once a frame has too many. */
  public final boolean rationed;

  public EffectNode(Node node, Effect source) {
    this(node, source, false);
  }

  public static Node rationed(Node node, Effect effect) {
    return new EffectNode(node, effect, true);
  }

  private EffectNode(Node node, Effect source, boolean rationed) {
    super(node);
    this.rationed = rationed;
    effect = (EffectKind) Objects.requireNonNull(source, "effect");
    blends = effect instanceof EffectKind.Bloom;
    tintable = effect.isShader();
    lighting = lighting && !(effect instanceof EffectKind.Lighting);
    Rect area = tintable ? ((EffectKind.Shaded) effect).area() : null;
    if (area != null) {
      setBox(area, 0);
    } else if (!child.isEmpty()) {
      // A shader reaches out along a sprite's own sides, which may be turned.
      double reach = effect.reach() * (tintable && isTurned(child) ? 2 : 1);
      setBox(minX - reach, minY - reach, maxX + reach, maxY + reach);
    }
  }

  private static boolean isTurned(BaseNode child) {
    BaseNode node = child;
    while (node instanceof TransformNode || node instanceof FilterNode || node instanceof TagNode) {
      if (node instanceof TransformNode transform && (transform.b != 0 || transform.c != 0)) {
        return true;
      }
      node = ((WrapperNode) node).child;
    }
    return false;
  }
}
