package kinora.engine.api.internal.lowering;

import java.util.Arrays;
import java.util.BitSet;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.GlyphRun;
import kinora.engine.api.backend.Ink;
import kinora.engine.api.backend.Layer;
import kinora.engine.api.backend.Outline;
import kinora.engine.api.backend.Painter;
import kinora.engine.api.backend.Quad;
import kinora.engine.api.backend.Shading;
import kinora.engine.api.backend.Triangles;
import kinora.engine.api.internal.drawlist.Affine;
import kinora.engine.api.internal.drawlist.RecordedDrawList;
import kinora.engine.api.internal.drawlist.ScratchTarget;
import kinora.engine.api.internal.drawlist.ShadingCursor;
import kinora.engine.api.internal.geometry.PixelBox;

/**
 * Finds whether a list's fills, images, meshes and shaders cover the screen, in whatever colour. It
 * follows a few rows of pixels: those at the edges of the list and of the screen, and some between.
 */
final class ScreenCoverage implements Painter {
  private static final int ROWS = 20;

  /** The rows at each end: the list's outermost, the screen's outermost, and the next one in. */
  private static final int LIST_EDGE = 0;

  private static final int SCREEN_EDGE = 1;
  private static final int INNER = 2;

  /** A gap of less than this, in pixels, is rounding. */
  private static final double ROUNDING = 1.0 / 256;

  private final PixelBox screen = new PixelBox();
  private final double[] heights = new double[ROWS];
  private final BitSet[] covered = new BitSet[ROWS];
  private final RowSpans spans = new RowSpans();
  private final float[] corners = new float[10];
  private final Affine frame = new Affine();

  /** For each depth of clipping and each row, the first column that shows and the end. */
  private final int[][] clips = new int[DrawList.MAX_NESTING + 1][];

  private int depth;

  /** How much of an outermost pixel may be left bare. */
  private double slack;

  ScreenCoverage() {
    Arrays.setAll(covered, row -> new BitSet());
    Arrays.setAll(clips, level -> new int[2 * ROWS]);
  }

  /**
   * Returns whether a list covers the part of the screen that lies on it, to within a pixel. If so,
   * gives a covered rectangle, each of whose sides is the list's or else the screen's.
   *
   * @param pixel the size of one of the screen's pixels in the list's
   */
  boolean find(RecordedDrawList list, PixelBox visible, double pixel, PixelBox solid) {
    solid.set(0, 0, list.width(), list.height());
    if (!screen.cover(visible.left, visible.top, visible.right, visible.bottom, solid)) {
      return false;
    }
    if (list.hasOpaqueBackground()) {
      return true;
    }
    // A scene's edge may cross the screen's outermost pixels. Those are left out if they are the
    // list's own, and otherwise make too little of a difference.
    boolean coarse = pixel < 0.999;
    slack = coarse ? Math.max(ROUNDING, pixel / 2) : ROUNDING;
    int insetX = !coarse && screen.width() > 2 ? 1 : 0;
    int insetY = !coarse && screen.height() > 2 ? 1 : 0;
    start(list, screen.top + insetY, screen.bottom - insetY);
    list.replay(this);
    int left = screen.left + insetX;
    int right = screen.right - insetX;
    if (!innerRowsCover(left, right)) {
      return false;
    }
    left = innerRowsCover(0, right) ? 0 : innerRowsCover(screen.left, right) ? screen.left : left;
    if (innerRowsCover(left, screen.right)) {
      right = innerRowsCover(left, list.width()) ? list.width() : screen.right;
    }
    solid.set(left, screen.top + insetY, right, screen.bottom - insetY);
    if (covers(SCREEN_EDGE, left, right)) {
      solid.top = covers(LIST_EDGE, left, right) ? 0 : screen.top;
    }
    if (covers(ROWS - 1 - SCREEN_EDGE, left, right)) {
      solid.bottom = covers(ROWS - 1 - LIST_EDGE, left, right) ? list.height() : screen.bottom;
    }
    return true;
  }

  /** The outermost pixels count only if they are wholly covered, since they may be repeated. */
  private void start(DrawList list, int innerTop, int innerBottom) {
    heights[LIST_EDGE] = slack;
    heights[SCREEN_EDGE] = screen.top + slack;
    for (int row = INNER; row < ROWS - INNER; row++) {
      int down = (innerBottom - innerTop - 1) * (row - INNER) / (ROWS - 2 * INNER - 1);
      heights[row] = innerTop + down + 0.5;
    }
    heights[ROWS - 1 - SCREEN_EDGE] = screen.bottom - slack;
    heights[ROWS - 1 - LIST_EDGE] = list.height() - slack;
    depth = 0;
    for (int row = 0; row < ROWS; row++) {
      covered[row].clear();
      clips[0][2 * row] = 0;
      clips[0][2 * row + 1] = list.width();
    }
  }

  private boolean innerRowsCover(int left, int right) {
    for (int row = INNER; row < ROWS - INNER; row++) {
      if (!covers(row, left, right)) {
        return false;
      }
    }
    return true;
  }

  private boolean covers(int row, int left, int right) {
    return covered[row].nextClearBit(left) >= right;
  }

  @Override
  public void box(float left, float top, float right, float bottom, int color) {
    for (int row = rowAt(top); row < ROWS && heights[row] < bottom; row++) {
      add(row, left, right);
    }
  }

  @Override
  public void shade(Shading shading) {
    var draw = (ShadingCursor) shading;
    if (!draw.isSmoothed()) {
      box(draw.left(), draw.top(), draw.right(), draw.bottom(), 0);
      return;
    }
    draw.frame(frame);
    for (int i = 0; i < 5; i++) {
      int u = i == 1 || i == 2 ? 1 : 0;
      int v = i == 2 || i == 3 ? 1 : 0;
      corners[2 * i] = (float) frame.x(u, v);
      corners[2 * i + 1] = (float) frame.y(u, v);
    }
    addCorners(5, draw.top(), draw.bottom());
  }

  @Override
  public void circle(float x, float y, float radius, int color) {
    for (int row = rowAt(y - radius); row < ROWS && heights[row] < y + radius; row++) {
      double down = heights[row] - y;
      double half = Math.sqrt(Math.max(0, (double) radius * radius - down * down));
      add(row, x - half, x + half);
    }
  }

  @Override
  public void path(Outline outline, Ink ink) {
    for (int row = rowAt(outline.top()); row < ROWS && heights[row] < outline.bottom(); row++) {
      spans.cut(outline, heights[row]);
      addSpans(row);
    }
  }

  @Override
  public void image(Quad quad) {
    if (quad.bitmap() instanceof ScratchTarget target) {
      PixelBox solid = target.solid;
      box(solid.left, solid.top, solid.right, solid.bottom, 0);
    } else if (quad.hasHardEdges() && quad.strips() == 0) {
      box(quad.left(), quad.top(), quad.right(), quad.bottom(), 0);
    } else {
      for (int i = 0; i < 5; i++) {
        float u = i == 1 || i == 2 ? quad.sourceWidth() : 0;
        float v = i == 2 || i == 3 ? quad.sourceHeight() : 0;
        corners[2 * i] = quad.a() * u + quad.c() * v + quad.tx();
        corners[2 * i + 1] = quad.b() * u + quad.d() * v + quad.ty();
      }
      addCorners(5, quad.top(), quad.bottom());
    }
  }

  @Override
  public void mesh(Triangles mesh) {
    for (int first = 0; first < 3 * mesh.count(); first += 3) {
      for (int i = 0; i < 4; i++) {
        corners[2 * i] = (float) mesh.x(first + i % 3) / Triangles.SUBPIXELS;
        corners[2 * i + 1] = (float) mesh.y(first + i % 3) / Triangles.SUBPIXELS;
      }
      float top = Math.min(corners[1], Math.min(corners[3], corners[5]));
      addCorners(4, top, Math.max(corners[1], Math.max(corners[3], corners[5])));
    }
  }

  @Override
  public void pushScissor(int left, int top, int right, int bottom) {
    depth++;
    for (int row = 0; row < ROWS; row++) {
      clip(row, left, heights[row] >= top && heights[row] < bottom ? right : left);
    }
  }

  /** Only a row's first span is kept: a clip with two leaves a gap anyway. */
  @Override
  public void pushClip(Outline outline) {
    depth++;
    for (int row = 0; row < ROWS; row++) {
      spans.cut(outline, heights[row]);
      if (spans.next()) {
        clip(row, firstColumn(spans.from), endColumn(spans.to));
      } else {
        clip(row, 0, 0);
      }
    }
  }

  @Override
  public void popClip() {
    depth--;
  }

  @Override
  public void pushLayer(Layer layer) {}

  @Override
  public void popLayer() {}

  @Override
  public void capsule(float x0, float y0, float x1, float y1, float radius, int color) {}

  @Override
  public void glyphs(GlyphRun run) {}

  private void clip(int row, int from, int to) {
    clips[depth][2 * row] = Math.max(from, clips[depth - 1][2 * row]);
    clips[depth][2 * row + 1] = Math.min(to, clips[depth - 1][2 * row + 1]);
  }

  private void addCorners(int count, double top, double bottom) {
    for (int row = rowAt(top); row < ROWS && heights[row] < bottom; row++) {
      spans.cut(corners, count, heights[row]);
      addSpans(row);
    }
  }

  private void addSpans(int row) {
    while (spans.next()) {
      add(row, spans.from, spans.to);
    }
  }

  private void add(int row, double left, double right) {
    int from = Math.max(firstColumn(left), clips[depth][2 * row]);
    int to = Math.min(endColumn(right), clips[depth][2 * row + 1]);
    if (from < to) {
      covered[row].set(from, to);
    }
  }

  private int firstColumn(double edge) {
    return (int) Math.ceil(edge - (edge < screen.left + 1 ? slack : 0.5 + ROUNDING));
  }

  private int endColumn(double edge) {
    return (int) Math.floor(edge + (edge > screen.right - 1 ? slack : 0.5 + ROUNDING));
  }

  /** Returns the first row at or below a height. */
  private int rowAt(double top) {
    int row = 0;
    while (row < ROWS && heights[row] < top) {
      row++;
    }
    return row;
  }
}
