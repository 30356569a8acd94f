package kinora.engine.api.internal.lowering;

import kinora.engine.api.backend.Target;
import kinora.engine.api.internal.drawlist.Affine;
import kinora.engine.api.internal.drawlist.ScratchTarget;
import kinora.engine.api.internal.geometry.PixelBox;
import kinora.engine.api.internal.node.BaseNode;
import kinora.engine.api.internal.node.EffectKind;
import kinora.engine.api.internal.node.EffectNode;
import kinora.engine.api.scene.Filter;

/** Records a node at a low resolution: on a grid in its own space, which is then enlarged. */
final class CoarseGrid {
  private final Lowering lowering;
  private final ListRecorder canvas;
  private final EffectCapture content;

  /** From pixels to cells, which run down as pixels do. */
  private final Affine toCells = new Affine();

  private final Affine placed = new Affine();
  private final PixelBox cells = new PixelBox();
  private final PixelBox screen = new PixelBox();

  CoarseGrid(Lowering lowering, EffectCapture content) {
    this.lowering = lowering;
    this.content = content;
    canvas = lowering.canvas;
  }

  /** Returns false, having drawn nothing, if the grid is finer than the pixels. */
  boolean draw(EffectNode node, Affine m, boolean linear, EffectKind.LowResolution effect) {
    double size = effect.pixelSize();
    placed.set(m.a * size, m.b * size, -m.c * size, -m.d * size, m.tx, m.ty);
    if (!(Math.abs(placed.determinant()) > 0.999) || !toCells.invert(placed)) {
      return false;
    }
    // The part of the grid that shows, and a cell more for filtering.
    PixelBox view = canvas.view;
    double left = Math.floor(Math.max(edgeX(view, -1) - 1, node.minX() / size));
    double top = Math.floor(Math.max(edgeY(view, -1) - 1, -node.maxY() / size));
    double width = Math.ceil(Math.min(edgeX(view, 1) + 1, node.maxX() / size)) - left;
    double height = Math.ceil(Math.min(edgeY(view, 1) + 1, -node.minY() / size)) - top;
    if (!(width <= canvas.widest() && height <= canvas.widest())) {
      return false;
    }
    if (width > 0 && height > 0) {
      findScreen(left, top);
      cells.set(0, 0, (int) width, (int) height);
      placed.set(1 / size, 0, 0, -1 / size, -left, -top);
      content.placeOnGrid(m, placed, cells, screen);
      Target drawn = content.draw(node.child, linear);
      if (drawn != null) {
        Target coarse = content.extend(drawn);
        markSolid(coarse, node.child, m);
        placed.product(m, width * size, 0, 0, -height * size, left * size, -top * size);
        lowering.sprites.target(coarse, placed, -1, 0, effect.filter() == Filter.LINEAR);
      }
    }
    return true;
  }

  /** Finds the whole cells of the screen, counting from a corner. */
  private void findScreen(double left, double top) {
    PixelBox shown = canvas.screen;
    screen.set(
        up(edgeX(shown, -1) - left),
        up(edgeY(shown, -1) - top),
        -up(left - edgeX(shown, 1)),
        -up(top - edgeY(shown, 1)));
  }

  /** Cells are no guide to an outer blur, so it is given the node's box on the screen. */
  private void markSolid(Target coarse, BaseNode child, Affine m) {
    if (!content.solid.isEmpty() && ListRecorder.bound(child, m, 0, canvas.screen, cells)) {
      ((ScratchTarget) coarse).solid.set(cells);
    }
  }

  /** Returns the least or the greatest column of cells in a box of pixels. */
  private double edgeX(PixelBox box, int sign) {
    double reach = toCells.boxWidth(box.width(), box.height());
    return toCells.x((box.left + box.right) / 2.0, (box.top + box.bottom) / 2.0) + sign * reach / 2;
  }

  private double edgeY(PixelBox box, int sign) {
    double reach = toCells.boxHeight(box.width(), box.height());
    return toCells.y((box.left + box.right) / 2.0, (box.top + box.bottom) / 2.0) + sign * reach / 2;
  }

  /** Rounds up, allowing for rounding, and to no more than sums of ints can take. */
  private static int up(double edge) {
    return (int) Math.max(-1e6, Math.min(1e6, Math.ceil(edge - 1e-6)));
  }
}
