package kinora.engine.api.internal.lowering;

import kinora.engine.api.backend.Target;
import kinora.engine.api.internal.drawlist.Affine;
import kinora.engine.api.internal.drawlist.PassList;
import kinora.engine.api.internal.geometry.PixelBox;
import kinora.engine.api.internal.node.BaseNode;
import kinora.engine.api.internal.node.EffectKind;

/**
 * Records a blur of any shape and size. The node is drawn on a grid that is turned and stretched so
 * that the blur is round there and a few cells wide, which the backends' one blur can do.
 */
final class GaussianLowering {
  /** Below this many pixels, a blur changes no level. */
  private static final double LEAST_DEVIATION = 0.25;

  /** The widest blur that a backend takes. */
  private static final double MOST_IN_PIXELS = 3;

  private static final double MOST_IN_CELLS = 2.5;

  /** The variance, in cells, that comes of averaging over them and of enlarging them. */
  private static final double OF_RESAMPLING = 1.0 / 12 + 1.0 / 6;

  private final Lowering lowering;
  private final ListRecorder canvas;
  private final EffectCapture content;

  /** From cells to pixels. */
  private final Affine grid = new Affine();

  private final Affine toCells = new Affine();
  private final Affine placed = new Affine();
  private final PixelBox box = new PixelBox();

  /** In cells. */
  private double deviation;

  /** The texels along a cell's side that the node is drawn on, since coarse edges look wrong. */
  private int detail;

  private boolean onPixels;
  private double left;
  private double top;
  private double width;
  private double height;

  GaussianLowering(Lowering lowering, EffectCapture content) {
    this.lowering = lowering;
    this.content = content;
    canvas = lowering.canvas;
  }

  void draw(EffectKind.Gaussian effect, BaseNode child, Affine m, boolean linear) {
    chooseGrid(m, effect.x(), effect.y());
    boolean shows = findCells(child, m);
    while (shows && isTooLarge()) {
      coarsen();
      shows = findCells(child, m);
    }
    if (!shows) {
      return;
    }
    box.set(0, 0, (int) (width * detail), (int) (height * detail));
    placed.set(detail, 0, 0, detail, -left * detail, -top * detail).product(placed, toCells);
    content.placeOnGrid(m, placed, box, box);
    Target drawn = content.draw(child, linear);
    if (drawn == null) {
      return;
    }
    PassList passes = canvas.frame.passes();
    drawn = detail == 1 ? drawn : passes.reduce(drawn, box, detail, -1);
    double rest = deviation * deviation - (onPixels ? 0 : OF_RESAMPLING);
    drawn = rest > 0 ? passes.blur(drawn, Math.sqrt(rest), 1) : drawn;
    // The tint leaves a black silhouette, and the added colour paints it.
    int tint = effect.silhouette() ? effect.color() & 0xFF000000 : -1;
    int added = effect.silhouette() ? effect.color() & 0xFFFFFF : 0;
    placed.product(grid, width, 0, 0, height, left, top);
    lowering.sprites.target(drawn, placed, tint, added, !onPixels);
  }

  /** The axes of the blur on the screen are the eigenvectors of its covariance there. */
  private void chooseGrid(Affine m, double x, double y) {
    double xx = m.a * x * m.a * x + m.c * y * m.c * y;
    double yy = m.b * x * m.b * x + m.d * y * m.d * y;
    double xy = m.a * x * m.b * x + m.c * y * m.d * y;
    double mean = (xx + yy) / 2;
    double half = (xx - yy) / 2;
    double spread = Math.sqrt(half * half + xy * xy);
    boolean round = spread <= 0.04 * mean || mean < 2 * LEAST_DEVIATION * LEAST_DEVIATION;
    double along = Math.sqrt(round ? mean : mean + spread);
    onPixels = round && along < MOST_IN_PIXELS;
    if (onPixels) {
      deviation = along < LEAST_DEVIATION ? 0 : along;
      detail = 1;
      grid.set(1, 0, 0, 1, 0, 0);
      return;
    }
    double across = Math.sqrt(Math.max(0.25, round ? mean : mean - spread));
    deviation = Math.min(MOST_IN_CELLS, Math.max(1, across));
    double ux = round ? 1 : half >= 0 ? spread + half : xy;
    double uy = round ? 0 : half >= 0 ? xy : spread - half;
    double cell = across / deviation;
    double length = Math.sqrt(ux * ux + uy * uy);
    double u = Math.max(along, across) / deviation / length;
    double v = cell / length;
    detail = cell > 2.8 ? 4 : cell > 1.3 ? 2 : 1;
    // With a corner at the node's origin, the grid moves with it and so does not shimmer.
    grid.set(ux * u, uy * u, -uy * v, ux * v, m.tx, m.ty);
  }

  /** Finds the cells that the blurred node reaches and that bear on the view, if there are any. */
  private boolean findCells(BaseNode child, Affine m) {
    if (!placed.invert(grid)) {
      return false;
    }
    toCells.product(placed, m);
    double margin = EffectKind.TAIL * deviation + (onPixels ? 0 : 1);
    PixelBox view = canvas.view;
    double x = placed.x((view.left + view.right) / 2.0, (view.top + view.bottom) / 2.0);
    double y = placed.y((view.left + view.right) / 2.0, (view.top + view.bottom) / 2.0);
    double reachX = placed.boxWidth(view.width(), view.height()) / 2 + margin;
    double reachY = placed.boxHeight(view.width(), view.height()) / 2 + margin;
    double wide = child.maxX() - child.minX();
    double high = child.maxY() - child.minY();
    double ownX = toCells.x(child.minX() + wide / 2, child.minY() + high / 2);
    double ownY = toCells.y(child.minX() + wide / 2, child.minY() + high / 2);
    double ownReachX = toCells.boxWidth(wide, high) / 2 + margin + 1;
    double ownReachY = toCells.boxHeight(wide, high) / 2 + margin + 1;
    left = Math.floor(Math.max(x - reachX, ownX - ownReachX));
    top = Math.floor(Math.max(y - reachY, ownY - ownReachY));
    width = Math.ceil(Math.min(x + reachX, ownX + ownReachX)) - left;
    height = Math.ceil(Math.min(y + reachY, ownY + ownReachY)) - top;
    return width > 0 && height > 0;
  }

  private boolean isTooLarge() {
    return Math.max(width, height) * detail > canvas.widest()
        || width * height * detail * detail > 2 * canvas.fairPixels();
  }

  private void coarsen() {
    if (detail > 1) {
      detail /= 2;
    } else {
      grid.product(grid, 2, 0, 0, 2, 0, 0);
      deviation /= 2;
      onPixels = false;
    }
  }
}
