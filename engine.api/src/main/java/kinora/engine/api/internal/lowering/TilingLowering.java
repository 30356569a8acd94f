package kinora.engine.api.internal.lowering;

import kinora.engine.api.backend.Target;
import kinora.engine.api.internal.drawlist.Affine;
import kinora.engine.api.internal.geometry.PixelBox;
import kinora.engine.api.internal.node.BaseNode;
import kinora.engine.api.internal.node.EffectKind;

/**
 * Records a tile that repeats over the view. The tile is drawn once, as finely as it is shown, and
 * then copied, so the cost does not grow with the number of tiles.
 */
final class TilingLowering {
  /** Texels for each pixel, where they do not line up. Fewer soften edges, and more give steps. */
  private static final double DENSITY = 1.5;

  /** Only a tile that is skewed to a sliver needs more. */
  private static final int MOST_QUADS = 1 << 15;

  private final Lowering lowering;
  private final ListRecorder canvas;
  private final EffectCapture content;
  private final TileAxis across = new TileAxis();
  private final TileAxis down = new TileAxis();

  /** From tiles to pixels. */
  private final Affine tiles = new Affine();

  private final Affine placed = new Affine();
  private final PixelBox box = new PixelBox();

  TilingLowering(Lowering lowering, EffectCapture content) {
    this.lowering = lowering;
    this.content = content;
    canvas = lowering.canvas;
  }

  void draw(EffectKind.Tiling tile, BaseNode child, Affine m, boolean linear) {
    tiles.product(m, tile.width(), 0, 0, tile.height(), 0, 0);
    if (!placed.invert(tiles)) {
      return;
    }
    PixelBox view = canvas.view;
    double x = (view.left + view.right) / 2.0;
    double y = (view.top + view.bottom) / 2.0;
    across.see(
        Math.sqrt(tiles.a * tiles.a + tiles.b * tiles.b),
        Math.sqrt(placed.a * placed.a + placed.c * placed.c),
        placed.x(x, y),
        placed.boxWidth(view.width(), view.height()) / 2);
    down.see(
        Math.sqrt(tiles.c * tiles.c + tiles.d * tiles.d),
        Math.sqrt(placed.b * placed.b + placed.d * placed.d),
        placed.y(x, y),
        placed.boxHeight(view.width(), view.height()) / 2);
    if (across.staysInOneTile() && down.staysInOneTile()) {
      placed.product(
          m, 1, 0, 0, 1, across.firstTile() * tile.width(), down.firstTile() * tile.height());
      lowering.draw(child, placed, 255, linear);
      return;
    }
    layOut();
    lowering.ration.spendQuads(across.count * down.count + across.copies() * down.copies());
    canvas.beginTarget(across.size(), down.size());
    for (int i = 0; i < across.pieces(); i++) {
      for (int j = 0; j < down.pieces(); j++) {
        addPiece(tile, child, m, linear, i, j);
      }
    }
    Target block = canvas.endTarget();
    for (int row = 0; block != null && row < down.count; row++) {
      for (int column = 0; column < across.count; column++) {
        double left = across.start + column * across.step;
        placed.product(tiles, across.step, 0, 0, down.step, left, down.start + row * down.step);
        lowering.sprites.borderedTarget(block, placed);
      }
    }
  }

  private void layOut() {
    double byArea = Math.sqrt(canvas.fairPixels() / (across.span() * down.span()));
    double bySide = 0.9 * canvas.widest() / Math.max(across.span(), down.span());
    double density = Math.min(liesOnPixels() ? 1 : DENSITY, Math.min(byArea, bySide));
    across.layOut(density);
    down.layOut(density);
    boolean fits = Math.max(across.length, down.length) <= canvas.widest() - 2;
    if (!(fits && across.count * down.count <= MOST_QUADS)) {
      across.layOutMean();
      down.layOutMean();
    }
  }

  private boolean liesOnPixels() {
    Affine t = tiles;
    double stray = off(t.a) + off(t.b) + off(t.c) + off(t.d) + off(t.tx) + off(t.ty);
    return t.keepsAxes() && stray < 1e-7;
  }

  private static double off(double pixels) {
    return Math.abs(pixels - Math.rint(pixels));
  }

  /** Draws a part of the tile, and copies it to each of its places in the block. */
  private void addPiece(
      EffectKind.Tiling tile, BaseNode child, Affine m, boolean linear, int i, int j) {
    int width = across.pieceLength(i);
    int height = down.pieceLength(j);
    placed.set(across.texels / tile.width(), 0, 0, down.texels / tile.height(), 0, 0);
    placed.tx = -across.pieceStart(i);
    placed.ty = -down.pieceStart(j);
    content.placeOnGrid(m, placed, box.set(0, 0, width, height), box);
    Target piece = content.draw(child, linear);
    for (double y = down.piecePlace(j); piece != null && y < down.size(); y += down.texels) {
      for (double x = across.piecePlace(i); x < across.size(); x += across.texels) {
        lowering.sprites.target(piece, placed.set(width, 0, 0, height, x, y), -1, 0, false);
      }
    }
  }
}
