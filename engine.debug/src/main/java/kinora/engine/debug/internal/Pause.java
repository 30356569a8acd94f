package kinora.engine.debug.internal;

import kinora.engine.loop.internal.hook.Advance;

/** Whether the game is paused, and how many single steps it is owed. */
final class Pause {
  private boolean paused;
  private int steps;

  boolean isPaused() {
    return paused;
  }

  void toggle() {
    paused = !paused;
    steps = 0;
  }

  void step() {
    if (paused) {
      steps++;
    }
  }

  Advance nextFrame() {
    if (!paused) {
      return Advance.ELAPSED;
    }
    if (steps == 0) {
      return Advance.NONE;
    }
    steps--;
    return Advance.ONE_STEP;
  }
}
