package kinora.engine.api.lowering;

import java.util.Arrays;
import java.util.Objects;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.check.Require;
import kinora.engine.api.drawlist.Affine;
import kinora.engine.api.scene.Blend;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.tree.Bulk;
import kinora.engine.api.tree.Clipped;
import kinora.engine.api.tree.Element;
import kinora.engine.api.tree.Filled;
import kinora.engine.api.tree.Filtered;
import kinora.engine.api.tree.Group;
import kinora.engine.api.tree.Layered;
import kinora.engine.api.tree.Leaf;
import kinora.engine.api.tree.Meshed;
import kinora.engine.api.tree.Pictured;
import kinora.engine.api.tree.Processed;
import kinora.engine.api.tree.Stroked;
import kinora.engine.api.tree.Transformed;
import kinora.engine.api.tree.Wrapper;
import kinora.engine.api.tree.Written;
import org.jspecify.annotations.Nullable;

/**
 * Turns node trees into draw lists. One instance serves one game on one thread, and reuses its
 * list, stack and caches from frame to frame.
 */
public final class Lowering {
  /** Batches call back into the walk, so only they and effects use the thread's stack. */
  private static final int MAX_BATCH_NESTING = 64;

  final Canvas canvas = new Canvas();
  final Shapes shapes = new Shapes(canvas);
  final Sprites sprites = new Sprites(canvas);
  final Texts texts = new Texts(canvas, shapes, sprites);

  private final Meshes meshes = new Meshes(canvas);
  private final Affine toDevice = new Affine();
  private Frame[] frames = {};
  private int top;
  private int batches;

  /** A node being drawn: the state that its wrappers have built, and its place in a group. */
  private final class Frame {
    final Affine transform = new Affine();
    final Emitter emitter = new Emitter(Lowering.this, transform);
    boolean linear;
    int alpha;
    int canvasDepth;
    @Nullable Effects effects;
    @Nullable Group group;
    int next;
  }

  /**
   * Lowers a scene. The list holds until the next call.
   *
   * @throws IllegalStateException if the scene holds a foreign shape, or passes a limit on nesting
   */
  public DrawList lower(Node root, Viewport viewport, Filter defaultFilter) {
    return lower(root, viewport, defaultFilter, false);
  }

  /** Lowers the part of a scene in a rectangle, stretched over a transparent surface. */
  public DrawList lower(Node root, Rect area, int width, int height, Filter defaultFilter) {
    Require.between("image width", width, 1, DrawList.MAX_SIZE);
    Require.between("image height", height, 1, DrawList.MAX_SIZE);
    Node placed =
        root.translated(-area.center().x(), -area.center().y())
            .scaled(
                width / Require.positive("the area's width", area.width()),
                height / Require.positive("the area's height", area.height()));
    return lower(placed, Viewport.centered(width, height), defaultFilter, true);
  }

  private DrawList lower(Node root, Viewport viewport, Filter defaultFilter, boolean transparent) {
    Objects.requireNonNull(root, "the scene is null; return Node.empty() to draw nothing");
    canvas.begin(
        Require.between("a surface's width", viewport.width(), 0, DrawList.MAX_SIZE),
        Require.between("a surface's height", viewport.height(), 0, DrawList.MAX_SIZE),
        transparent);
    top = 0;
    batches = 0;
    toDevice.set(viewport.scale(), 0, 0, -viewport.scale(), viewport.originX(), viewport.originY());
    if (canvas.show(viewport)) {
      draw((Element) root, toDevice, 255, defaultFilter == Filter.LINEAR);
    }
    return canvas.end();
  }

  /** Draws a tree at an opacity from 0 to 255. */
  void draw(Element root, Affine m, int opacity, boolean linear) {
    if (m.isDegenerate()) {
      return;
    }
    int base = top;
    enter(root, m, opacity, linear);
    while (top > base) {
      Frame frame = frames[top - 1];
      if (!advance(frame)) {
        frame.group = null;
        canvas.closeTo(frame.canvasDepth);
        top--;
      }
    }
  }

  /** Draws a group's children until one opens a group of its own, and returns whether one did. */
  private boolean advance(Frame frame) {
    Element[] children = Objects.requireNonNull(frame.group).children;
    int level = top;
    for (int i = frame.next; i < children.length; i++) {
      if (children[i] instanceof Leaf leaf) {
        leaf(leaf, frame.transform, 255, frame.linear);
      } else {
        enter(children[i], frame.transform, 255, frame.linear);
        if (top > level) {
          frame.next = i + 1;
          return true;
        }
      }
    }
    return false;
  }

  /** Applies a node's wrappers, then draws what they hold or leaves a frame for its children. */
  private void enter(Element outer, Affine m, int opacity, boolean linear) {
    if (!canvas.shows(outer, m)) {
      return;
    }
    Frame frame = push();
    frame.transform.set(m);
    frame.linear = linear;
    frame.alpha = 255;
    frame.canvasDepth = canvas.depth();
    Element node = outer;
    boolean visible = opacity == 255 || isolate(frame, node, opacity, Blend.NORMAL);
    while (visible && node instanceof Wrapper wrapper) {
      visible = apply(frame, wrapper);
      node = wrapper.child;
    }
    if (visible) {
      if (node instanceof Group group) {
        frame.group = group;
        frame.next = 0;
        return;
      } else if (node instanceof Leaf leaf) {
        leaf(leaf, frame.transform, frame.alpha, frame.linear);
      } else {
        batch((Bulk) node, frame);
      }
    }
    canvas.closeTo(frame.canvasDepth);
    top--;
  }

  /** Applies one wrapper, and returns whether anything inside it is still to be drawn. */
  private boolean apply(Frame frame, Wrapper wrapper) {
    if (wrapper instanceof Transformed t) {
      return !frame
          .transform
          .product(frame.transform, t.a, t.b, t.c, t.d, t.tx, t.ty)
          .isDegenerate();
    } else if (wrapper instanceof Clipped clipped) {
      return canvas.clip(clipped.shape, frame.transform);
    } else if (wrapper instanceof Layered layered) {
      return isolate(frame, layered.child, layered.opacity, layered.blend);
    } else if (wrapper instanceof Processed processed) {
      if (frame.effects == null) {
        frame.effects = new Effects(this);
      }
      frame.effects.draw(processed, frame.transform, frame.linear);
      return false;
    } else if (wrapper instanceof Filtered filtered) {
      frame.linear = filtered.filter == Filter.LINEAR;
    }
    return true;
  }

  /** Opens a layer, unless the picture is the same without one. */
  private boolean isolate(Frame frame, Element content, int opacity, Blend blend) {
    if (blend == Blend.NORMAL && content.isTintable()) {
      frame.alpha = (frame.alpha * opacity + 127) / 255;
    } else if (opacity > 0 && (opacity < 255 || blend != Blend.NORMAL || content.blends())) {
      canvas.pushLayer(opacity, blend);
    }
    return opacity > 0;
  }

  private void leaf(Leaf leaf, Affine m, int alpha, boolean linear) {
    if (leaf instanceof Pictured pictured) {
      sprites.draw(pictured.sprite, pictured.x, pictured.y, m, alpha * 0x01010101, linear);
    } else if (!canvas.shows(leaf, m)) {
      return;
    } else if (leaf instanceof Filled filled) {
      shapes.fill(filled.shape, filled.paint, m, alpha);
    } else if (leaf instanceof Stroked stroked) {
      shapes.stroke(stroked.shape, stroked.paint, stroked.stroke, m, alpha);
    } else if (leaf instanceof Meshed meshed) {
      meshes.draw(meshed.mesh, m, linear);
    } else if (leaf instanceof Written written) {
      Point origin = written.origin;
      texts.draw(written.text, origin.x(), origin.y(), written.paint, m, alpha, linear);
    }
  }

  private void batch(Bulk bulk, Frame frame) {
    if (++batches > MAX_BATCH_NESTING) {
      throw new IllegalStateException(
          "the scene nests more than %d batches; does one draw itself?"
              .formatted(MAX_BATCH_NESTING));
    }
    frame.emitter.run(bulk.content, frame.linear);
    batches--;
  }

  private Frame push() {
    if (top == frames.length) {
      frames = Arrays.copyOf(frames, 2 * top + 8);
      for (int i = top; i < frames.length; i++) {
        frames[i] = new Frame();
      }
    }
    return frames[top++];
  }
}
