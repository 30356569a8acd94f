package kinora.engine.debug.internal;

import java.util.Arrays;

/** The wall-clock length of the latest frames, and the part of each that the game took. */
final class FrameTimes {
  static final int KEPT = 140;

  private final double[] whole = new double[KEPT];
  private final double[] game = new double[KEPT];
  private long frames;
  private long began;
  private double gameSeconds;

  void beginFrame() {
    long now = System.nanoTime();
    if (began != 0) {
      int slot = (int) (frames++ % KEPT);
      whole[slot] = (now - began) / 1e9;
      game[slot] = gameSeconds;
    }
    began = now;
    gameSeconds = 0;
  }

  /** Marks the end of the game's steps and of its {@code root()}. */
  void endGame() {
    gameSeconds = began == 0 ? 0 : (System.nanoTime() - began) / 1e9;
  }

  int count() {
    return (int) Math.min(frames, KEPT);
  }

  /** Returns the seconds of a frame, where 0 is the latest. */
  double whole(int age) {
    return whole[(int) ((frames - 1 - age) % KEPT)];
  }

  double game(int age) {
    return game[(int) ((frames - 1 - age) % KEPT)];
  }

  double mean() {
    return Arrays.stream(whole, 0, count()).average().orElse(0);
  }

  double meanGame() {
    return Arrays.stream(game, 0, count()).average().orElse(0);
  }

  double worst() {
    return Arrays.stream(whole).max().orElse(0);
  }
}
