package kinora.engine.api.internal.lowering;

import kinora.engine.api.internal.drawlist.PassList;

/**
 * Bounds the offscreen pixels that the effects of files take in one frame. How many a drawing needs
 * depends on its zoom, so no check of the file could.
 */
final class EffectRation {
  private static final int SCREENS = 32;

  /** Leaves a small surface room for the margins of many effects. */
  private static final long SPARE = 1 << 23;

  private final ListRecorder canvas;
  private final PassList passes;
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

  /** Returns whether an effect may be drawn. If so, {@link #leave} must follow it. */
  boolean enter() {
    count();
    depth += left > 0 ? 1 : 0;
    return left > 0;
  }

  void leave() {
    count();
    depth--;
  }

  private void count() {
    left -= depth > 0 ? passes.pixels() - counted : 0;
    counted = passes.pixels();
  }
}
