package kinora.engine.api.internal.lowering;

import java.util.Arrays;
import java.util.Objects;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.Target;
import kinora.engine.api.internal.drawlist.Affine;
import kinora.engine.api.internal.drawlist.RecordedDrawList;
import kinora.engine.api.internal.geometry.PixelBox;
import kinora.engine.api.internal.geometry.Snapping;
import kinora.engine.api.internal.node.BaseNode;
import kinora.engine.api.internal.tessellation.PolygonSink;
import kinora.engine.api.internal.tessellation.Tessellator;
import kinora.engine.api.scene.Blend;
import kinora.engine.api.scene.Stroke;
import kinora.engine.api.shape.Polygon;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.shape.Shape;
import org.jspecify.annotations.Nullable;

/** The list being recorded, with its open clips and layers. Those left empty are dropped. */
final class ListRecorder {
  private static final int MAX_SCENE_NESTING = DrawList.MAX_NESTING - 1;

  /** An edge this near to a pixel's border, in pixels, differs from it by no level of coverage. */
  private static final double ON_GRID = 1.0 / 1024;

  /** How far past its box a node may reach, in pixels, as glyphs do when they snap. */
  static final double OVERHANG = 2;

  /** How much longer than the surface's longer side a target may be, in pixels. */
  private static final int MAX_OVERSIZE = 4096;

  final RecordedDrawList frame = new RecordedDrawList();

  /** The frame's list, or that of the target being drawn. */
  RecordedDrawList list = frame;

  final Tessellator tessellator = new Tessellator();
  final OutlineCache outlines = new OutlineCache(this);
  final SeamCloser seams = new SeamCloser();
  final SpriteStamps stamps = new SpriteStamps(this);
  final ScreenCoverage cover = new ScreenCoverage();

  /** The pixels that the open clips leave. */
  final PixelBox view = new PixelBox();

  /** The extent of the operation being recorded. */
  final PixelBox extent = new PixelBox();

  /**
   * The pixels drawn since the innermost clip or layer opened. Outside them all, it is not kept.
   */
  final PixelBox touched = new PixelBox();

  /** Where the frame's visible area lies on the current surface, which it may overhang. */
  final PixelBox screen = new PixelBox();

  /** The pixels that one of the current surface's stands for, inside wide blurs. */
  int coarseness;

  /** The product of the open layers' opacities. */
  double opacity;

  private final Scope[] scopes = new Scope[DrawList.MAX_NESTING];
  private int depth;
  private int outerDepth;
  private int layers;

  /** What an open clip or layer restores when it closes. */
  private static final class Scope {
    final PixelBox view = new PixelBox();
    final PixelBox touched = new PixelBox();
    final PixelBox screen = new PixelBox();
    @Nullable RecordedDrawList list;
    int coarseness;
    double opacity;
    int mark;
    boolean layer;
  }

  ListRecorder() {
    Arrays.setAll(scopes, i -> new Scope());
  }

  void begin(int width, int height, boolean transparent) {
    list = frame;
    list.reset(width, height, transparent);
    view.set(0, 0, width, height);
    touched.clear();
    seams.clear();
    stamps.clear();
    coarseness = 1;
    opacity = 1;
    depth = 0;
    outerDepth = 0;
    layers = 0;
  }

  /** Returns the finished frame. */
  DrawList end() {
    closeTo(0);
    seams.close(0, frame);
    return frame;
  }

  /** Clips to the viewport, outside the scene's limit on nesting. Returns whether any is left. */
  boolean show(Viewport viewport) {
    boolean any = scissor(viewport.left(), viewport.top(), viewport.right(), viewport.bottom());
    screen.set(view);
    outerDepth = depth;
    return any;
  }

  /** Returns the number of open clips and layers. */
  int depth() {
    return depth;
  }

  /**
   * Returns whether {@link #touched} must be exact, for a layer or a target. A clip asks only
   * whether it is empty.
   */
  boolean needsEveryExtent() {
    return list != frame || layers > 0;
  }

  /** Returns whether {@link #touched} would gain from the extent of one more operation. */
  boolean needsAnotherExtent() {
    return depth > 0 && (needsEveryExtent() || touched.isEmpty());
  }

  /** Notes that an operation was recorded over {@link #extent}. */
  void touch() {
    if (depth > 0) {
      touched.add(extent);
    }
  }

  /**
   * Returns whether a box of some size reaches the view. If so, an operation over it must follow.
   */
  boolean touch(double minX, double minY, double maxX, double maxY) {
    if (depth == 0) {
      return minX < view.right && maxX > view.left && minY < view.bottom && maxY > view.top;
    }
    boolean any = extent.cover(minX, minY, maxX, maxY, view);
    if (any) {
      touched.add(extent);
    }
    return any;
  }

  /** The same, for whole pixels. */
  boolean touchPixels(int left, int top, int right, int bottom) {
    boolean any = left < view.right && right > view.left && top < view.bottom && bottom > view.top;
    if (any && depth > 0) {
      extent.set(left, top, right, bottom).narrowTo(view);
      touched.add(extent);
    }
    return any;
  }

  boolean shows(BaseNode node, Affine m) {
    return !node.isEmpty() && shows(node.minX(), node.minY(), node.maxX(), node.maxY(), m);
  }

  /** Returns whether a box reaches the view. An unbounded one gives NaN here, and does. */
  boolean shows(double minX, double minY, double maxX, double maxY, Affine m) {
    double halfWidth = (maxX - minX) / 2;
    double halfHeight = (maxY - minY) / 2;
    double x = m.x(minX + halfWidth, minY + halfHeight);
    double y = m.y(minX + halfWidth, minY + halfHeight);
    double reachX = m.boxWidth(halfWidth, halfHeight) + OVERHANG;
    double reachY = m.boxHeight(halfWidth, halfHeight) + OVERHANG;
    return !(x + reachX < view.left
        || x - reachX > view.right
        || y + reachY < view.top
        || y - reachY > view.bottom);
  }

  /** Starts an outline, and readies the tessellator to write it under a transform. */
  PolygonSink beginOutline(Affine m) {
    tessellator.setView(view.left, view.top, view.right, view.bottom);
    tessellator.setTransform(m.a, m.b, m.c, m.d, m.tx, m.ty);
    return list.beginOutline(view);
  }

  /** Starts an outline with the polygons of a shape's stroke, or else of its inside. */
  void trace(Shape shape, @Nullable Stroke stroke, Affine m) {
    PolygonSink sink = beginOutline(m);
    boolean straight =
        shape instanceof Polygon || (shape instanceof Rect rect && rect.cornerRadius() == 0);
    if (stroke == null && straight) {
      tessellator.fill(shape, sink);
    } else if (!outlines.recall(shape, stroke, m)) {
      if (stroke == null) {
        tessellator.fill(shape, sink);
      } else {
        tessellator.stroke(shape, stroke, sink);
      }
      outlines.traced();
    }
  }

  /** Clips to a shape, if that changes anything, and returns whether any pixel is left. */
  boolean clip(Shape shape, Affine m) {
    if (shape instanceof Rect rect && rect.cornerRadius() == 0 && m.keepsAxes()) {
      double x0 = clampX(m.x(rect.minX(), rect.minY()));
      double y0 = clampY(m.y(rect.minX(), rect.minY()));
      double x1 = clampX(m.x(rect.maxX(), rect.maxY()));
      double y1 = clampY(m.y(rect.maxX(), rect.maxY()));
      if (onGrid(x0) && onGrid(y0) && onGrid(x1) && onGrid(y1)) {
        return scissor(
            (int) (Math.min(x0, x1) + 0.5),
            (int) (Math.min(y0, y1) + 0.5),
            (int) (Math.max(x0, x1) + 0.5),
            (int) (Math.max(y0, y1) + 0.5));
      }
    }
    int mark = list.mark();
    trace(shape, null, m);
    if (!list.endClip(Tessellator.isEvenOdd(shape), extent)) {
      return false;
    }
    open(mark, false);
    view.set(extent);
    return true;
  }

  /** Clips to the whole pixels nearest a camera's viewport, which effects take for the screen. */
  boolean clipToViewport(Rect area, Affine m) {
    if (!m.keepsAxes()) {
      return clip(area, m);
    }
    int x0 = nearestBorder(m.x(area.minX(), area.minY()));
    int y0 = nearestBorder(m.y(area.minX(), area.minY()));
    int x1 = nearestBorder(m.x(area.maxX(), area.maxY()));
    int y1 = nearestBorder(m.y(area.maxX(), area.maxY()));
    int left = Math.min(x0, x1);
    int top = Math.min(y0, y1);
    int right = Math.max(x0, x1);
    int bottom = Math.max(y0, y1);
    int outside = depth;
    boolean any = left < right && top < bottom && scissor(left, top, right, bottom);
    // Only the closing of a clip puts the screen back.
    if (depth > outside && extent.cover(left, top, right, bottom, screen)) {
      screen.set(extent);
    }
    return any;
  }

  private static int nearestBorder(double position) {
    return (int) Snapping.nearest(position, 1);
  }

  /** Clips to whole pixels, if that changes anything, and returns whether any is left. */
  boolean scissor(int left, int top, int right, int bottom) {
    if (!extent.cover(left, top, right, bottom, view)) {
      return false;
    }
    if (left > view.left || top > view.top || right < view.right || bottom < view.bottom) {
      open(list.mark(), false);
      list.pushScissor(extent);
      view.set(extent);
    }
    return true;
  }

  void pushLayer(int alpha, Blend blend) {
    open(list.mark(), true);
    list.pushLayer(alpha, blend);
    opacity *= alpha / 255.0;
    layers++;
  }

  /** Sends what follows to a new target, until {@link #endTarget}. */
  void beginTarget(int width, int height) {
    open(seams.mark(), false);
    Scope scope = scopes[depth - 1];
    scope.list = list;
    scope.coarseness = coarseness;
    list = frame.passes().list(width, height);
    stamps.clear();
    view.set(0, 0, width, height);
  }

  /** Returns the target, or null if nothing was drawn on it. */
  @Nullable Target endTarget() {
    Target target = touched.isEmpty() ? null : frame.passes().draw(list);
    Scope scope = scopes[--depth];
    seams.close(scope.mark, list);
    list = Objects.requireNonNull(scope.list);
    stamps.clear();
    screen.set(scope.screen);
    coarseness = scope.coarseness;
    view.set(scope.view);
    touched.set(scope.touched);
    return target;
  }

  /** Returns the most pixels along one side of a target. */
  int widest() {
    return Math.min(DrawList.MAX_SIZE, Math.max(frame.width(), frame.height()) + MAX_OVERSIZE);
  }

  /** Returns the area past which a target is out of proportion to the frame. */
  long fairPixels() {
    return 2L * frame.width() * frame.height() + (1 << 18);
  }

  /** Returns whether a node's box holds an area, to within a pixel. An unbounded one does. */
  static boolean surrounds(BaseNode node, Affine m, PixelBox area) {
    double halfWidth = (node.maxX() - node.minX()) / 2;
    double halfHeight = (node.maxY() - node.minY()) / 2;
    double x = m.x(node.minX() + halfWidth, node.minY() + halfHeight);
    double y = m.y(node.minX() + halfWidth, node.minY() + halfHeight);
    double reachX = m.boxWidth(halfWidth, halfHeight) + 1;
    double reachY = m.boxHeight(halfWidth, halfHeight) + 1;
    return !(x - reachX > area.left
        || x + reachX < area.right
        || y - reachY > area.top
        || y + reachY < area.bottom);
  }

  /** Finds the pixels of a window within a margin of a node, and returns whether there are any. */
  static boolean bound(BaseNode node, Affine m, double margin, PixelBox window, PixelBox out) {
    double halfWidth = (node.maxX() - node.minX()) / 2;
    double halfHeight = (node.maxY() - node.minY()) / 2;
    double x = m.x(node.minX() + halfWidth, node.minY() + halfHeight);
    double y = m.y(node.minX() + halfWidth, node.minY() + halfHeight);
    double reachX = m.boxWidth(halfWidth, halfHeight) + OVERHANG + margin;
    double reachY = m.boxHeight(halfWidth, halfHeight) + OVERHANG + margin;
    if (!Double.isFinite(x + y + reachX + reachY)) {
      out.set(window);
      return !node.isEmpty();
    }
    return out.cover(x - reachX, y - reachY, x + reachX, y + reachY, window);
  }

  /** Closes clips and layers until this many are left. */
  void closeTo(int remaining) {
    while (depth > remaining) {
      Scope scope = scopes[--depth];
      layers -= scope.layer ? 1 : 0;
      opacity = scope.opacity;
      if (touched.isEmpty()) {
        list.truncate(scope.mark);
      } else if (scope.layer) {
        list.popLayer(scope.mark, touched);
      } else {
        list.popClip();
      }
      touched.add(scope.touched);
      screen.set(scope.screen);
      view.set(scope.view);
    }
  }

  double clampX(double x) {
    return x < view.left ? view.left : x > view.right ? view.right : x;
  }

  double clampY(double y) {
    return y < view.top ? view.top : y > view.bottom ? view.bottom : y;
  }

  private void open(int mark, boolean layer) {
    if (depth - outerDepth == MAX_SCENE_NESTING) {
      throw new IllegalStateException(
          "the scene nests more than %d clips, layers and effects; put them side by side in a group"
              .formatted(MAX_SCENE_NESTING));
    }
    Scope scope = scopes[depth++];
    scope.view.set(view);
    scope.screen.set(screen);
    scope.touched.set(touched);
    scope.opacity = opacity;
    scope.mark = mark;
    scope.layer = layer;
    touched.clear();
  }

  private static boolean onGrid(double value) {
    return Math.abs(value - Math.rint(value)) <= ON_GRID;
  }
}
