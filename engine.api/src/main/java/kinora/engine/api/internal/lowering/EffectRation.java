package kinora.engine.api.internal.lowering;

import kinora.engine.api.internal.drawlist.Affine;
import kinora.engine.api.internal.drawlist.PassList;
import kinora.engine.api.internal.geometry.PixelBox;
import kinora.engine.api.internal.node.BaseNode;

/**
 * Bounds the offscreen pixels that the effects of files take in one frame. How many a drawing needs
 * depends on its zoom, so no check of the file could.
 */
final class EffectRation {
  private static final int SCREENS = 24;

  /** Leaves a small surface room for the margins of many effects. */
  private static final long SPARE = 1 << 22;

  /** The part of its reserve that an effect pays for being shown, though it needed few pixels. */
  private static final int SHOWING = 32;

  /** The memory of a recorded quad, in pixels. */
  private static final int QUAD = 128;

  private final ListRecorder canvas;
  private final PassList passes;
  private final PixelBox box = new PixelBox();
  private long left;
  private long counted;
  private int depth;

  EffectRation(ListRecorder canvas) {
    this.canvas = canvas;
    passes = canvas.frame.passes();
  }

  void beginFrame() {
    left = (long) SCREENS * canvas.frame.width() * canvas.frame.height() + SPARE;
    depth = 0;
  }

  /**
   * Sets pixels aside for an effect, whose passes come only after those of the effects inside it.
   * Returns how many, which must go to {@link #leave}, or 0 if the effect is not to be drawn.
   */
  long enter(BaseNode effect, Affine m) {
    count();
    if (left <= 0 || !ListRecorder.bound(effect, m, 0, canvas.view, box)) {
      return 0;
    }
    long reserved = 2L * box.width() * box.height();
    left -= reserved;
    depth++;
    return reserved;
  }

  void leave(long reserved) {
    count();
    left += reserved - reserved / SHOWING;
    depth--;
  }

  void spendQuads(double count) {
    left -= (long) (count * QUAD);
  }

  private void count() {
    left -= depth > 0 ? passes.pixels() - counted : 0;
    counted = passes.pixels();
  }
}
