package kinora.services.audio.internal.vorbis;

/**
 * Turns the spectrum of one size of block into samples: the inverse MDCT, as a cosine transform of
 * type IV, through a Fourier transform of a quarter of the block's size. Its tables come from
 * {@code StrictMath}, so a file gives the same samples everywhere.
 */
final class BlockTransform {
  /** The lines in a spectrum, which are half of a block's samples. */
  final int lines;

  /** The rising edge of the window, where two blocks overlap by {@link #lines} samples. */
  final float[] slope;

  private final int[] shuffle;

  /** Cosines and sines by turns: of the twist before and after, and of the Fourier transform. */
  private final float[] twists;

  private final float[] roots;

  BlockTransform(int blockSize) {
    lines = blockSize / 2;
    int points = lines / 2;
    slope = new float[lines];
    for (int i = 0; i < lines; i++) {
      double sine = StrictMath.sin((i + 0.5) / lines * Math.PI / 2);
      slope[i] = (float) StrictMath.sin(Math.PI / 2 * sine * sine);
    }
    shuffle = new int[points];
    for (int i = 0; i < points; i++) {
      shuffle[i] = 2 * (Integer.reverse(i) >>> Integer.numberOfLeadingZeros(points - 1));
    }
    twists = turns(points, 0.125, Math.PI / lines);
    roots = turns(points / 2, 0, 2 * Math.PI / points);
  }

  private static float[] turns(int count, double first, double step) {
    var table = new float[2 * count];
    for (int i = 0; i < count; i++) {
      table[2 * i] = (float) StrictMath.cos((first + i) * step);
      table[2 * i + 1] = (float) StrictMath.sin((first + i) * step);
    }
    return table;
  }

  /** Writes the block's first half over its spectrum, and its second half to {@code tail}. */
  void invert(float[] spectrum, float[] tail, float[] scratch) {
    for (int i = 0; i < lines; i += 2) {
      float real = spectrum[i];
      float imaginary = spectrum[lines - 1 - i];
      int to = shuffle[i / 2];
      scratch[to] = real * twists[i] + imaginary * twists[i + 1];
      scratch[to + 1] = imaginary * twists[i] - real * twists[i + 1];
    }
    fourier(scratch);
    for (int i = 0; i < lines; i += 2) {
      float real = scratch[i];
      float imaginary = scratch[i + 1];
      unfold(i, real * twists[i] + imaginary * twists[i + 1], spectrum, tail);
      unfold(lines - 1 - i, real * twists[i + 1] - imaginary * twists[i], spectrum, tail);
    }
  }

  /** A block's first half is odd about its middle, and its second half even. */
  private void unfold(int index, float value, float[] head, float[] tail) {
    int half = lines / 2;
    if (index < half) {
      tail[half - 1 - index] = -value;
      tail[half + index] = -value;
    } else {
      head[index - half] = value;
      head[lines - 1 - (index - half)] = -value;
    }
  }

  /** Transforms complex numbers whose order is that of their reversed bits. */
  private void fourier(float[] data) {
    for (int span = 2; span < lines; span *= 2) {
      for (int k = 0, root = 0; k < span; k += 2, root += lines / span) {
        float cosine = roots[root];
        float sine = roots[root + 1];
        for (int a = k; a < lines; a += 2 * span) {
          int b = a + span;
          float real = data[b] * cosine + data[b + 1] * sine;
          float imaginary = data[b + 1] * cosine - data[b] * sine;
          data[b] = data[a] - real;
          data[b + 1] = data[a + 1] - imaginary;
          data[a] += real;
          data[a + 1] += imaginary;
        }
      }
    }
  }
}
