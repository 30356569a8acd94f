package kinora.engine.api.internal.lowering;

import java.util.Objects;
import kinora.engine.api.backend.Target;
import kinora.engine.api.internal.drawlist.Affine;
import kinora.engine.api.internal.drawlist.PassList;
import kinora.engine.api.internal.geometry.PixelBox;

/** Repeats the outermost pixels of a target's solid part, out to the sides of a larger area. */
final class EdgeExtender {
  /** The sides of the frame around the interior, and then the interior. */
  private static final int PIECES = 5;

  private final Lowering lowering;
  private final ListRecorder canvas;
  private final Affine placed = new Affine();
  private final PixelBox part = new PixelBox();
  private final PixelBox interior = new PixelBox();
  private final PixelBox framed = new PixelBox();
  private final PixelBox whole = new PixelBox();
  private final PixelBox piece = new PixelBox();
  private final PixelBox reach = new PixelBox();
  private final Target[] reduced = new Target[PIECES];

  EdgeExtender(Lowering lowering) {
    this.lowering = lowering;
    canvas = lowering.canvas;
  }

  /** Returns an area of the extension of content that lies at a box. */
  Target extend(Target content, PixelBox box, PixelBox solid, PixelBox area) {
    canvas.beginTarget(area.width(), area.height());
    spread(content, box, solid, area, area);
    return Objects.requireNonNull(canvas.endTarget());
  }

  /** Returns whether {@link #reduce} has an interior to work from. */
  static boolean canReduce(PixelBox solid, int factor) {
    return factor > 1 && Math.min(solid.width(), solid.height()) > 2 * factor;
  }

  /**
   * Returns what reducing the extension would give, having extended only a frame two squares wide:
   * one that the edge crosses, and one beyond it, which all further ones equal.
   *
   * @param area its sides are multiples of the factor
   */
  Target reduce(
      Target content, PixelBox box, PixelBox solid, PixelBox area, int factor, int threshold) {
    PassList passes = canvas.frame.passes();
    interior.set(
        -Math.floorDiv(-solid.left, factor),
        -Math.floorDiv(-solid.top, factor),
        Math.floorDiv(solid.right, factor),
        Math.floorDiv(solid.bottom, factor));
    framed.set(interior.left - 2, interior.top - 2, interior.right + 2, interior.bottom + 2);
    for (int i = 0; i < PIECES; i++) {
      cut(i, framed, piece).scale(factor);
      boolean inside = i == PIECES - 1;
      Target source = inside ? content : extend(content, box, solid, piece);
      PixelBox at = inside ? box : piece;
      reach.set(piece).move(-at.left, -at.top);
      reduced[i] = passes.reduce(source, reach, factor, threshold);
    }
    whole.set(area.left / factor, area.top / factor, area.right / factor, area.bottom / factor);
    canvas.beginTarget(whole.width(), whole.height());
    for (int i = 0; i < PIECES; i++) {
      spread(reduced[i], cut(i, framed, piece), piece, cut(i, whole, reach), whole);
    }
    return Objects.requireNonNull(canvas.endTarget());
  }

  /** Cuts a box around the interior. The first two pieces run its whole width. */
  private PixelBox cut(int index, PixelBox outer, PixelBox out) {
    return switch (index) {
      case 0 -> out.set(outer.left, outer.top, outer.right, interior.top);
      case 1 -> out.set(outer.left, interior.bottom, outer.right, outer.bottom);
      case 2 -> out.set(outer.left, interior.top, interior.left, interior.bottom);
      case 3 -> out.set(interior.right, interior.top, outer.right, interior.bottom);
      default -> out.set(interior);
    };
  }

  /** Draws the solid part and its eight surroundings in an area, on a target that lies at a box. */
  private void spread(Target content, PixelBox box, PixelBox solid, PixelBox area, PixelBox on) {
    for (int i = 0; i < 9; i++) {
      int column = i % 3;
      int row = i / 3;
      int left = column == 0 ? area.left : column == 1 ? solid.left : solid.right;
      int right = column == 0 ? solid.left : column == 1 ? solid.right : area.right;
      int top = row == 0 ? area.top : row == 1 ? solid.top : solid.bottom;
      int bottom = row == 0 ? solid.top : row == 1 ? solid.bottom : area.bottom;
      if (left < right && top < bottom) {
        part.set(
                column == 2 ? solid.right - 1 : solid.left,
                row == 2 ? solid.bottom - 1 : solid.top,
                column == 0 ? solid.left + 1 : solid.right,
                row == 0 ? solid.top + 1 : solid.bottom)
            .move(-box.left, -box.top);
        placed.set(right - left, 0, 0, bottom - top, left - on.left, top - on.top);
        lowering.sprites.target(content, part, placed, -1, 0, false);
      }
    }
  }
}
