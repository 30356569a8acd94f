package kinora.engine.api.internal.lowering;

import java.util.Arrays;
import java.util.Objects;
import kinora.engine.api.internal.drawlist.Affine;
import kinora.engine.api.internal.geometry.Snapping;
import kinora.engine.api.internal.node.BaseNode;
import kinora.engine.api.internal.node.ClipNode;
import kinora.engine.api.internal.node.GroupNode;
import kinora.engine.api.internal.node.LayerNode;
import kinora.engine.api.internal.node.LightNode;
import kinora.engine.api.internal.node.OccluderNode;
import kinora.engine.api.internal.node.SnapNode;
import kinora.engine.api.internal.node.TransformNode;
import kinora.engine.api.internal.node.WrapperNode;
import org.jspecify.annotations.Nullable;

/**
 * Finds the lights and occluders inside one lit node. It walks apart from the drawing, which skips
 * what is off screen, and enters only the nodes that hold any.
 */
final class LightGatherer {
  final LightPanes panes = new LightPanes();

  /** From the pixels of the surface that is being drawn on to the light map's texels. */
  final Affine toTexels = new Affine();

  /** The opacity of the layers around the lit node, which is no part of its lights'. */
  double outerOpacity;

  private final Affine placed = new Affine();
  private Pending[] stack = {};
  private int top;

  /** Whether this walk only looks for viewports, so that the next can light them all. */
  private boolean surveying;

  /** The last pane that this walk has entered. */
  private int entered;

  /** A group whose children are being visited. */
  private static final class Pending {
    final Affine transform = new Affine();
    double opacity;
    int pane;
    @Nullable GroupNode group;
    int next;
  }

  /** Takes what a tree holds, given its transform to the surface and the viewport around it. */
  void gather(BaseNode root, Affine m, double opacity, @Nullable ClipNode viewport) {
    int pane = panes.indexOf(viewport);
    entered = panes.size() - 1;
    surveying = true;
    walk(root, m, opacity, pane);
    surveying = false;
    walk(root, m, opacity, pane);
  }

  private void walk(BaseNode root, Affine m, double opacity, int pane) {
    top = 0;
    enter(root, next().transform.set(m), opacity, pane);
    while (top > 0) {
      Pending parent = stack[top - 1];
      BaseNode[] children = Objects.requireNonNull(parent.group).children;
      if (parent.next == children.length) {
        parent.group = null;
        top--;
      } else if (children[parent.next++].hasLighting()) {
        enter(
            children[parent.next - 1],
            next().transform.set(parent.transform),
            parent.opacity,
            parent.pane);
      }
    }
  }

  /** The transform is that of the next place on the stack. */
  private void enter(BaseNode outer, Affine m, double outerAlpha, int outerPane) {
    int pane = outerPane;
    double opacity = outerAlpha;
    BaseNode node = outer;
    for (; node.hasLighting() && node instanceof WrapperNode wrapper; node = wrapper.child) {
      if (node instanceof TransformNode t) {
        m.product(m, t.a, t.b, t.c, t.d, t.tx, t.ty);
      } else if (node instanceof LayerNode layer) {
        opacity *= layer.opacity / 255.0;
      } else if (node instanceof SnapNode) {
        m.tx = Snapping.nearest(m.tx, 1);
        m.ty = Snapping.nearest(m.ty, 1);
      } else if (node instanceof ClipNode clip && clip.isViewport && opacity > 0) {
        if (surveying) {
          panes.add(clip).toTexels.product(toTexels, m);
        } else {
          pane = ++entered;
        }
      }
    }
    if (opacity == 0 || m.isDegenerate() || !node.hasLighting()) {
      return;
    } else if (node instanceof GroupNode group) {
      Pending pending = stack[top++];
      pending.group = group;
      pending.opacity = opacity;
      pending.pane = pane;
      pending.next = 0;
    } else if (!surveying) {
      take(node, placed.product(toTexels, m), opacity, pane);
    }
  }

  /** What is in no viewport counts in every pane. */
  private void take(BaseNode node, Affine m, double opacity, int pane) {
    for (int i = pane; i < (pane == 0 ? panes.size() : pane + 1); i++) {
      if (node instanceof LightNode lamp) {
        panes.get(i).illumination.add(lamp.light, m, opacity);
      } else {
        panes.get(i).illumination.add(((OccluderNode) node).edges, m);
      }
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
