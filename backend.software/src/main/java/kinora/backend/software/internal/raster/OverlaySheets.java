package kinora.backend.software.internal.raster;

import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.backend.DrawList;

/**
 * Keeps the game's picture and the debug overlay's apart, and lays one over the other. On one
 * surface each change of the overlay would have the game drawn again beneath it, at the game's
 * expense.
 */
final class OverlaySheets {
  final int[] game;
  final int[] overlay;
  final ChangeTracker overlayTracker = new ChangeTracker(Bitmap::version);

  /** The tiles that the last {@link #combine} wrote. */
  final Tiles changed = new Tiles();

  private int[] lastFrame = {};

  OverlaySheets(DrawList list) {
    game = new int[list.width() * list.height()];
    overlay = new int[game.length];
    changed.reset(list.width(), list.height());
  }

  boolean fits(DrawList list) {
    return list.width() == changed.width && list.height() == changed.height;
  }

  /** Brings a frame up to date wherever either sheet has changed. */
  @SuppressWarnings("ReferenceEquality") // Another array holds other pixels.
  void combine(Tiles ofGame, int[] frame) {
    changed.reset(changed.width, changed.height);
    changed.addAll(ofGame);
    changed.addAll(overlayTracker.lastChanges());
    if (frame != lastFrame) {
      changed.addAll();
      lastFrame = frame;
    }
    changed.enclose(
        (left, top, right, bottom) -> {
          for (int y = top; y < bottom; y++) {
            combineRow(y * changed.width + left, y * changed.width + right, frame);
          }
        });
  }

  private void combineRow(int from, int to, int[] frame) {
    System.arraycopy(game, from, frame, from, to - from);
    for (int i = from; i < to; i++) {
      if (overlay[i] != 0) {
        frame[i] = overlay[i] + scaled(frame[i], 255 - (overlay[i] >>> 24));
      }
    }
  }

  /** Multiplies each channel by so many 255ths, two channels at a time. */
  private static int scaled(int color, int factor) {
    int even = (color & 0xFF00FF) * factor + 0x800080;
    int odd = (color >>> 8 & 0xFF00FF) * factor + 0x800080;
    return ((even + (even >>> 8 & 0xFF00FF)) >>> 8 & 0xFF00FF)
        | ((odd + (odd >>> 8 & 0xFF00FF)) & 0xFF00FF00);
  }
}
