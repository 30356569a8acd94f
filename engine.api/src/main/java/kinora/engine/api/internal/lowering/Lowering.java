package kinora.engine.api.internal.lowering;

import java.util.Arrays;
import java.util.Objects;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.internal.drawlist.Affine;
import kinora.engine.api.internal.drawlist.FrameMeter;
import kinora.engine.api.internal.geometry.Snapping;
import kinora.engine.api.internal.node.BaseNode;
import kinora.engine.api.internal.node.BatchNode;
import kinora.engine.api.internal.node.ClipNode;
import kinora.engine.api.internal.node.EffectNode;
import kinora.engine.api.internal.node.FillNode;
import kinora.engine.api.internal.node.FilterNode;
import kinora.engine.api.internal.node.GroupNode;
import kinora.engine.api.internal.node.LayerNode;
import kinora.engine.api.internal.node.LeafNode;
import kinora.engine.api.internal.node.MeshNode;
import kinora.engine.api.internal.node.ShaderNode;
import kinora.engine.api.internal.node.SnapNode;
import kinora.engine.api.internal.node.SpriteNode;
import kinora.engine.api.internal.node.StrokeNode;
import kinora.engine.api.internal.node.TextNode;
import kinora.engine.api.internal.node.TransformNode;
import kinora.engine.api.internal.node.WrapperNode;
import kinora.engine.api.internal.shader.BoundShader;
import kinora.engine.api.scene.Blend;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Rect;
import org.jspecify.annotations.Nullable;

/**
 * Turns node trees into draw lists. One instance serves one game on one thread, and reuses its
 * list, stack and caches from frame to frame.
 */
public final class Lowering {
  /** Batches call back into the walk, so only they and effects use the thread's stack. */
  private static final int MAX_BATCH_NESTING = 64;

  final ListRecorder canvas = new ListRecorder();
  final ShapeLowering shapes = new ShapeLowering(canvas);
  final SpriteLowering sprites = new SpriteLowering(canvas);
  final TextLowering texts = new TextLowering(canvas, shapes, sprites);
  final EffectRation ration = new EffectRation(canvas);

  /** Takes the lights that batches bring, while a lit node is being drawn. */
  @Nullable LightGatherer gatherer;

  private final MeshLowering meshes = new MeshLowering(canvas);
  private final Affine toDevice = new Affine();
  private final Affine toLeaf = new Affine();
  private @Nullable ShaderLowering shaders;
  private @Nullable LightLowering lights;
  private Frame[] frames = {};
  private int top;
  private int batches;

  /** A node being drawn: the state that its wrappers have built, and its place in a group. */
  private final class Frame {
    final Affine transform = new Affine();
    final BatchLowering batch = new BatchLowering(Lowering.this, transform);
    boolean linear;
    int alpha;
    int canvasDepth;
    @Nullable EffectLowering effects;
    @Nullable GroupNode group;
    @Nullable ClipNode viewport;
    int next;
  }

  /**
   * Lowers a scene. The list holds until the next call.
   *
   * @throws IllegalStateException if the scene holds a foreign shape, or passes a limit on nesting
   */
  public DrawList lower(Node root, Viewport viewport, Filter defaultFilter) {
    return lower(root, Node.empty(), viewport, defaultFilter, FrameMeter.NONE);
  }

  /** Lowers a scene and, over it, the debug overlay, which has no effects and is timed apart. */
  public DrawList lower(
      Node root, Node overlay, Viewport viewport, Filter defaultFilter, FrameMeter meter) {
    if (begin(root, viewport, false)) {
      int firstOfGame = canvas.list.mark();
      draw((BaseNode) root, toDevice, 255, defaultFilter == Filter.LINEAR);
      if (!((BaseNode) overlay).isEmpty()) {
        FrameMeter.Activity outer = meter.turnTo(FrameMeter.Activity.OVERLAY);
        canvas.list.beginOverlay(firstOfGame);
        draw((BaseNode) overlay, toDevice, 255, true);
        canvas.list.endOverlay();
        meter.turnTo(outer);
      }
    }
    canvas.list.meter = meter;
    return canvas.end();
  }

  /** Lowers the part of a scene in a rectangle, stretched over a transparent surface. */
  public DrawList lower(Node root, Rect area, int width, int height, Filter defaultFilter) {
    Require.between("image width", width, 1, DrawList.MAX_SIZE);
    Require.between("image height", height, 1, DrawList.MAX_SIZE);
    Node moved = root.translated(-area.center().x(), -area.center().y());
    double scaleX = width / Require.positive("the area's width", area.width());
    double scaleY = height / Require.positive("the area's height", area.height());
    Node placed = moved.scaled(scaleX, scaleY);
    if (begin(placed, Viewport.centered(width, height), true)) {
      draw((BaseNode) placed, toDevice, 255, defaultFilter == Filter.LINEAR);
    }
    return canvas.end();
  }

  /** Starts a list, and returns whether anything can show in it. */
  private boolean begin(Node root, Viewport viewport, boolean transparent) {
    Objects.requireNonNull(root, "the scene is null; return Node.empty() to draw nothing");
    Require.between("a surface's width", viewport.width(), 0, DrawList.MAX_SIZE);
    Require.between("a surface's height", viewport.height(), 0, DrawList.MAX_SIZE);
    canvas.begin(viewport.width(), viewport.height(), transparent);
    canvas.outlines.age();
    ration.beginFrame();
    texts.beginFrame();
    if (shaders != null) {
      shaders.beginFrame();
    }
    if (lights != null) {
      lights.beginFrame();
    }
    gatherer = null;
    top = 0;
    batches = 0;
    toDevice.set(viewport.scale(), 0, 0, -viewport.scale(), viewport.originX(), viewport.originY());
    return canvas.show(viewport);
  }

  /** Draws a tree at an opacity from 0 to 255. */
  void draw(BaseNode root, Affine m, int opacity, boolean linear) {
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
    BaseNode[] children = Objects.requireNonNull(frame.group).children;
    int level = top;
    for (int i = frame.next; i < children.length; i++) {
      if (children[i] instanceof LeafNode leaf) {
        leaf(leaf, frame.transform, 255, frame.linear);
      } else if (children[i] instanceof TransformNode t && t.child instanceof LeafNode leaf) {
        // Most things in a game are one moved leaf, which needs no frame.
        if (canvas.shows(t, frame.transform) && transform(toLeaf, frame.transform, t)) {
          leaf(leaf, toLeaf, 255, frame.linear);
        }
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
  private void enter(BaseNode outer, Affine m, int opacity, boolean linear) {
    if (!canvas.shows(outer, m)) {
      return;
    }
    ClipNode viewport = viewport();
    Frame frame = push();
    frame.viewport = viewport;
    frame.transform.set(m);
    frame.linear = linear;
    frame.alpha = 255;
    frame.canvasDepth = canvas.depth();
    BaseNode node = outer;
    boolean visible = opacity == 255 || isolate(frame, node, opacity, Blend.NORMAL);
    while (visible && node instanceof WrapperNode wrapper) {
      visible = apply(frame, wrapper);
      node = wrapper.child;
    }
    if (visible) {
      if (node instanceof GroupNode group) {
        frame.group = group;
        frame.next = 0;
        return;
      } else if (node instanceof LeafNode leaf) {
        leaf(leaf, frame.transform, frame.alpha, frame.linear);
      } else if (node instanceof BatchNode content) {
        batch(content, frame);
      }
    }
    canvas.closeTo(frame.canvasDepth);
    top--;
  }

  /** Applies one wrapper, and returns whether anything inside it is still to be drawn. */
  private boolean apply(Frame frame, WrapperNode wrapper) {
    if (wrapper instanceof TransformNode t) {
      return transform(frame.transform, frame.transform, t);
    } else if (wrapper instanceof ClipNode clipped) {
      frame.viewport = clipped.isViewport ? clipped : frame.viewport;
      return clipped.isViewport
          ? canvas.clipToViewport((Rect) clipped.shape, frame.transform)
          : canvas.clip(clipped.shape, frame.transform);
    } else if (wrapper instanceof SnapNode) {
      frame.transform.tx = Snapping.nearest(frame.transform.tx, 1);
      frame.transform.ty = Snapping.nearest(frame.transform.ty, 1);
    } else if (wrapper instanceof LayerNode layered) {
      return isolate(frame, layered.child, layered.opacity, layered.blend);
    } else if (wrapper instanceof EffectNode effect) {
      if (frame.effects == null) {
        frame.effects = new EffectLowering(this);
      }
      frame.effects.draw(effect, frame.transform, frame.alpha, frame.linear);
      return false;
    } else if (wrapper instanceof FilterNode filtered) {
      frame.linear = filtered.filter == Filter.LINEAR;
    }
    return true;
  }

  /** Puts a node's transform inside another, and returns whether anything can show under both. */
  private static boolean transform(Affine out, Affine outer, TransformNode t) {
    return !out.product(outer, t.a, t.b, t.c, t.d, t.tx, t.ty).isDegenerate();
  }

  /** Opens a layer, unless the picture is the same without one. */
  private boolean isolate(Frame frame, BaseNode content, int opacity, Blend blend) {
    if (blend == Blend.NORMAL && content.isTintable()) {
      frame.alpha = (frame.alpha * opacity + 127) / 255;
    } else if (opacity > 0 && (opacity < 255 || blend != Blend.NORMAL || content.blends())) {
      canvas.pushLayer(opacity, blend);
    }
    return opacity > 0;
  }

  private void leaf(LeafNode leaf, Affine m, int alpha, boolean linear) {
    if (leaf instanceof SpriteNode node) {
      sprites.draw(node.sprite, node.x, node.y, m, alpha * 0x01010101, linear);
    } else if (leaf instanceof FillNode node
        && node.boxColor != 0
        && alpha == 255
        && m.keepsAxes()) {
      shapes.box(node.minX(), node.minY(), node.maxX(), node.maxY(), node.boxColor, m);
    } else if (!canvas.shows(leaf, m)) {
      return;
    } else if (leaf instanceof FillNode node) {
      shapes.fill(node.shape, node.paint, m, alpha);
    } else if (leaf instanceof StrokeNode node) {
      shapes.stroke(node.shape, node.paint, node.stroke, m, alpha);
    } else if (leaf instanceof MeshNode node) {
      meshes.draw(node.mesh, m, linear);
    } else if (leaf instanceof TextNode node) {
      texts.draw(node.text, node.origin.x(), node.origin.y(), node.paint, m, alpha, linear);
    } else if (leaf instanceof ShaderNode node) {
      shaders(node.shader).fill(node, m, alpha, linear);
    }
  }

  ShaderLowering shaders(BoundShader first) {
    if (shaders == null) {
      shaders = first.needs(() -> new ShaderLowering(canvas, sprites));
    }
    return shaders;
  }

  /** Returns the innermost viewport around what is being drawn. */
  @Nullable ClipNode viewport() {
    return top == 0 ? null : frames[top - 1].viewport;
  }

  LightLowering lights() {
    if (lights == null) {
      lights = new LightLowering(this);
    }
    return lights;
  }

  private void batch(BatchNode node, Frame frame) {
    if (++batches > MAX_BATCH_NESTING) {
      throw new IllegalStateException(
          "the scene nests more than %d batches; does one draw itself?"
              .formatted(MAX_BATCH_NESTING));
    }
    frame.batch.run(node.content, frame.linear);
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
