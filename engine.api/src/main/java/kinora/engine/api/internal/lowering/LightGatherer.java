package kinora.engine.api.internal.lowering;

import java.util.Arrays;
import java.util.Objects;
import kinora.engine.api.internal.drawlist.Affine;
import kinora.engine.api.internal.light.Illumination;
import kinora.engine.api.internal.node.BaseNode;
import kinora.engine.api.internal.node.GroupNode;
import kinora.engine.api.internal.node.LayerNode;
import kinora.engine.api.internal.node.LightNode;
import kinora.engine.api.internal.node.OccluderNode;
import kinora.engine.api.internal.node.TransformNode;
import kinora.engine.api.internal.node.WrapperNode;
import org.jspecify.annotations.Nullable;

/**
 * Finds the lights and occluders inside one lit node. It walks apart from the drawing, which skips
 * what is off screen, and enters only the nodes that hold any.
 */
final class LightGatherer {
  final Illumination illumination = new Illumination();

  /** From the pixels of the surface that is being drawn on to the light map's texels. */
  final Affine toTexels = new Affine();

  /** The opacity of the layers around the lit node, which is no part of its lights'. */
  double outerOpacity;

  private Pending[] stack = {};
  private int top;

  /** A group whose children are being visited. */
  private static final class Pending {
    final Affine transform = new Affine();
    double opacity;
    @Nullable GroupNode group;
    int next;
  }

  /** Takes what a tree holds, given its transform to the surface. */
  void gather(BaseNode root, Affine m, double opacity) {
    top = 0;
    enter(root, next().transform.product(toTexels, m), opacity);
    while (top > 0) {
      Pending parent = stack[top - 1];
      BaseNode[] children = Objects.requireNonNull(parent.group).children;
      if (parent.next == children.length) {
        parent.group = null;
        top--;
      } else if (children[parent.next++].hasLighting()) {
        enter(children[parent.next - 1], next().transform.set(parent.transform), parent.opacity);
      }
    }
  }

  /** The transform is that of the next place on the stack. */
  private void enter(BaseNode outer, Affine m, double outerAlpha) {
    double opacity = outerAlpha;
    BaseNode node = outer;
    for (; node.hasLighting() && node instanceof WrapperNode wrapper; node = wrapper.child) {
      if (node instanceof TransformNode t) {
        m.product(m, t.a, t.b, t.c, t.d, t.tx, t.ty);
      } else if (node instanceof LayerNode layer) {
        opacity *= layer.opacity / 255.0;
      }
    }
    if (opacity == 0 || m.isDegenerate() || !node.hasLighting()) {
      return;
    } else if (node instanceof LightNode lamp) {
      illumination.add(lamp.light, m, opacity);
    } else if (node instanceof OccluderNode occluder) {
      illumination.add(occluder.edges, m);
    } else {
      Pending pending = stack[top++];
      pending.group = (GroupNode) node;
      pending.opacity = opacity;
      pending.next = 0;
    }
  }

  private Pending next() {
    if (top == stack.length) {
      stack = Arrays.copyOf(stack, 2 * top + 8);
      for (int i = top; i < stack.length; i++) {
        stack[i] = new Pending();
      }
    }
    return stack[top];
  }
}
