package kinora.bench.draw;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.module.ModuleReader;
import java.util.Arrays;

/** One library, ready to draw the two frames of a scene in turn. */
public interface Side extends AutoCloseable {
  /** Clears the surface and draws the next frame. */
  void draw();

  /** Returns the last frame as {@code 0xAARRGGBB} rows, the top one first. */
  int[] pixels();

  /** Draws the next frame and returns it. */
  default int[] nextPixels() {
    draw();
    return pixels();
  }

  /** Returns the mean difference from the engine, in levels, that counts as the same picture. */
  default double tolerance() {
    return 2;
  }

  @Override
  default void close() {}

  /**
   * Draws both frames on this side and another, and throws unless they look the same. Libraries
   * smooth edges and place glyphs a little differently, so the means of 8 x 8 blocks are compared.
   */
  default void checkAgainst(Side other, int width) {
    for (int frame = 0; frame < 2; frame++) {
      int[] ours = nextPixels();
      int[] theirs = other.nextPixels();
      int[] sums = new int[ours.length / 64 * 3];
      for (int i = 0; i < ours.length; i++) {
        int block = i / width / 8 * (width / 8) + i % width / 8;
        for (int channel = 0; channel < 3; channel++) {
          sums[3 * block + channel] +=
              (ours[i] >> 8 * channel & 255) - (theirs[i] >> 8 * channel & 255);
        }
      }
      double error = Arrays.stream(sums).map(Math::abs).average().orElseThrow() / 64;
      if (error > tolerance()) {
        throw new IllegalStateException("the two sides differ by %.1f levels".formatted(error));
      }
    }
  }

  /** Returns the file of the engine's built-in font, for a peer to use. */
  static byte[] fontFile() {
    var module =
        ModuleLayer.boot().configuration().findModule("kinora.engine.assets").orElseThrow();
    try (ModuleReader reader = module.reference().open();
        InputStream in =
            reader.open("kinora/engine/assets/internal/font/Inter-Regular.otf").orElseThrow()) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
