package kinora.engine.api.internal.lowering;

import kinora.engine.api.backend.Target;
import kinora.engine.api.internal.drawlist.Affine;
import kinora.engine.api.internal.geometry.PixelBox;
import kinora.engine.api.internal.node.BaseNode;
import org.jspecify.annotations.Nullable;

/**
 * A node drawn to a target for an effect. Its boxes are in cells: the pixels of the current
 * surface, squares of {@link #cell} of them, or those of a grid of the node's own.
 */
final class EffectCapture {
  /** Where the target lies. */
  final PixelBox box = new PixelBox();

  /**
   * What counts as covered. If the node's box holds the screen, that is the rectangle that {@link
   * ScreenCoverage} found, or nothing. Of a smaller node, it is the box of what was drawn.
   */
  final PixelBox solid = new PixelBox();

  /** The pixels along a cell's side, a power of two. */
  int cell;

  private final Lowering lowering;
  private final ListRecorder canvas;
  private final EdgeExtender extender;
  private final Affine toCells = new Affine();
  private final Affine placed = new Affine();
  private final PixelBox window = new PixelBox();
  private final PixelBox screen = new PixelBox();
  private final PixelBox part = new PixelBox();

  /** From the node's units to the current surface's pixels. */
  private final Affine toPixels = new Affine();

  private final Affine outerToTexels = new Affine();
  private boolean coversScreen;

  EffectCapture(Lowering lowering) {
    this.lowering = lowering;
    canvas = lowering.canvas;
    extender = new EdgeExtender(lowering);
  }

  /**
   * Chooses the cells within a margin of a node that lie in an area, both given in pixels. Returns
   * whether there are any.
   */
  boolean place(BaseNode node, Affine m, double margin, PixelBox area, int cellSize) {
    cell = cellSize;
    toPixels.set(m);
    double scale = 1.0 / cell;
    toCells.product(placed.set(scale, 0, 0, scale, 0, 0), m);
    window.set(down(area.left), down(area.top), up(area.right), up(area.bottom));
    PixelBox shown = canvas.screen;
    screen.set(up(shown.left), up(shown.top), down(shown.right), down(shown.bottom));
    return ListRecorder.bound(node, toCells, margin * scale, window, box);
  }

  /** Takes cells of a grid that need not line up with the pixels, and those in the screen. */
  void placeOnGrid(Affine m, Affine toGrid, PixelBox cells, PixelBox screenCells) {
    cell = 1;
    toPixels.set(m);
    toCells.set(toGrid);
    box.set(window.set(cells));
    screen.set(screenCells);
  }

  /** Returns how many cells the node could take: those of its box, or with its edges extended. */
  long mostPixels() {
    PixelBox most = box.holds(screen) ? window : box;
    return (long) most.width() * most.height();
  }

  /** Draws the node that was placed. Returns null if nothing was drawn. */
  @Nullable Target draw(BaseNode node, boolean linear) {
    coversScreen = recordAndMeasure(node, linear, solid, lowering.gatherer);
    return canvas.endTarget();
  }

  /** Draws a mask over the same cells, and leaves as solid only what the mask covers too. */
  @Nullable Target drawMask(BaseNode mask, boolean linear) {
    recordAndMeasure(mask, linear, part, null);
    if (!solid.cover(solid.left, solid.top, solid.right, solid.bottom, part)) {
      solid.set(0, 0, 0, 0);
    }
    return canvas.endTarget();
  }

  /** Draws a map over the same cells. */
  @Nullable Target drawBeside(BaseNode map, boolean linear) {
    record(map, linear, null);
    return canvas.endTarget();
  }

  /** Records a node, finds what it covers, and returns whether that is the screen. */
  private boolean recordAndMeasure(
      BaseNode node, boolean linear, PixelBox out, @Nullable LightGatherer lights) {
    boolean surrounds = ListRecorder.surrounds(node, toPixels, canvas.screen);
    record(node, linear, lights);
    double pixel = Math.sqrt(Math.abs(toCells.determinant() / toPixels.determinant()));
    boolean covers = surrounds && canvas.cover.find(canvas.list, canvas.screen, pixel, out);
    if (!covers) {
      out.set(canvas.touched);
    }
    if (out.isEmpty() || surrounds != covers) {
      out.set(0, 0, 0, 0);
    }
    out.move(box.left, box.top);
    return covers;
  }

  /**
   * Returns the content with its edges drawn out to the whole area, if it covers the screen and
   * ends before the area does. Otherwise returns the content itself.
   */
  Target extend(Target content) {
    if (!endsEarly()) {
      return content;
    }
    Target extended = extender.extend(content, box, solid, window);
    box.set(window);
    solid.set(window);
    return extended;
  }

  /**
   * Returns the extension reduced by a factor, and gives the cells that it lies over. Returns null
   * if there is none, or it is best extended first. The content stays where it is.
   */
  @Nullable Target extendReduced(Target content, int factor, int threshold, PixelBox area) {
    if (!endsEarly() || !EdgeExtender.canReduce(solid, factor)) {
      return null;
    }
    area.set(window).growToGrid(0, factor);
    return extender.reduce(content, box, solid, area, factor, threshold);
  }

  /** Returns what counts as covered once the edges are extended. */
  PixelBox extendedSolid() {
    return endsEarly() ? window : solid;
  }

  private boolean endsEarly() {
    return coversScreen && !solid.holds(window);
  }

  /** Begins a target and draws a node on it, giving the lights in its batches to a gatherer. */
  private void record(BaseNode node, boolean linear, @Nullable LightGatherer lights) {
    canvas.beginTarget(box.width(), box.height());
    canvas.screen.set(screen).move(-box.left, -box.top);
    canvas.coarseness *= cell;
    Affine m = toCells;
    placed.set(m.a, m.b, m.c, m.d, m.tx - box.left, m.ty - box.top);
    if (lights != null) {
      outerToTexels.set(lights.toTexels);
      lights.toTexels.invert(placed);
      lights.toTexels.product(outerToTexels, lights.toTexels.product(toPixels, lights.toTexels));
    }
    LightGatherer outer = lowering.gatherer;
    lowering.gatherer = lights;
    lowering.draw(node, placed, 255, linear);
    lowering.gatherer = outer;
    if (lights != null) {
      lights.toTexels.set(outerToTexels);
    }
  }

  private int down(int pixel) {
    return Math.floorDiv(pixel, cell);
  }

  private int up(int pixel) {
    return -Math.floorDiv(-pixel, cell);
  }
}
