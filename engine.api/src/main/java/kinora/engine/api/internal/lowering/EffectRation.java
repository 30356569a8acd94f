package kinora.engine.api.internal.lowering;

import kinora.engine.api.internal.drawlist.Affine;
import kinora.engine.api.internal.drawlist.PassList;
import kinora.engine.api.internal.geometry.PixelBox;
import kinora.engine.api.internal.node.BaseNode;

/**
 * Bounds the offscreen pixels that the effects of files take in one frame. How many a drawing needs
 * depends on its zoom, so no check of the file could. Once the ration is spent, effects are drawn
 * ever more coarsely, and only at half as much again are they left out.
 */
final class EffectRation {
  private static final int SCREENS = 20;

  /** Leaves a small surface room for the margins of many effects. */
  private static final long SPARE = 1 << 23;

  /** How often the resolution halves. Each lasts for an eighth of the ration. */
  private static final int HALVINGS = 4;

  /** An effect pays for being shown, though it needed few pixels, by one of so many in its box. */
  private static final int SHOWING = 32;

  /** The memory of a recorded quad, in pixels. */
  private static final int QUAD = 128;

  private final ListRecorder canvas;
  private final PassList passes;
  private final PixelBox box = new PixelBox();
  private long ration;
  private long spent;
  private long counted;
  private int depth;
  private boolean saidCoarse;
  private boolean saidLeftOut;

  EffectRation(ListRecorder canvas) {
    this.canvas = canvas;
    passes = canvas.frame.passes();
  }

  void beginFrame() {
    ration = (long) SCREENS * canvas.frame.width() * canvas.frame.height() + SPARE;
    spent = 0;
    depth = 0;
  }

  /**
   * Returns the side, in pixels of the current surface, of the cells that the next effect is to be
   * drawn on, or 0 if it is to be left out.
   */
  int cell() {
    count();
    if (spent < ration) {
      return 1;
    }
    long halvings = 1 + (spent - ration) / (ration / 8);
    if (halvings > HALVINGS) {
      saidLeftOut = saidLeftOut || warn("left out");
      return 0;
    }
    saidCoarse = saidCoarse || warn("drawn at a lower resolution");
    return Math.max(1, (1 << halvings) / canvas.coarseness);
  }

  private boolean warn(String fate) {
    System.getLogger("kinora.assets")
        .log(
            System.Logger.Level.WARNING,
            "the masks, patterns and filters of SVG drawings are past the limit of "
                + ration
                + " offscreen pixels in one frame, so some are "
                + fate
                + "; draw such art once into an image, with host.render");
    return true;
  }

  /**
   * Sets pixels aside for an effect, whose passes come only after those of the effects inside it.
   * Returns how many, which must go to {@link #leave}, or 0 if the effect is out of view.
   */
  long enter(BaseNode effect, Affine m, int cell) {
    if (!ListRecorder.bound(effect, m, 0, canvas.view, box)) {
      return 0;
    }
    long area = (long) box.width() * box.height();
    long reserved = 1 + 2 * area / cell / cell;
    spent += reserved + area / SHOWING;
    depth++;
    return reserved;
  }

  void leave(long reserved) {
    count();
    spent -= reserved;
    depth--;
  }

  void spendQuads(double count) {
    spent += (long) (count * QUAD);
  }

  private void count() {
    spent += depth > 0 ? passes.pixels() - counted : 0;
    counted = passes.pixels();
  }
}
