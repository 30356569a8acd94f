package kinora.backend.software.internal.kernel;

/**
 * Kernels that take weighted sums of pixels. They work on lines of floats, each of which holds a
 * plane of {@link #PLANE} values for blue, then green, red and alpha.
 */
public interface Convolver {
  /** The pixels in a line. */
  int PLANE = 128;

  /** The floats in a line. */
  int LINE = 4 * PLANE;

  /**
   * Adds a run of pixels to a line.
   *
   * @param channels the bits of each pixel that count
   * @param threshold what each channel loses first, down to zero
   */
  void unpack(float[] to, int at, int[] from, int fromAt, int count, int channels, int threshold);

  /** Adds the sum of two lines, times a weight, to the line that starts at {@code at}. */
  void addPair(float[] to, int at, float[] from, int first, int second, float weight);

  /**
   * Scales a line and rounds it to pixels, raising each one's alpha to its greatest colour channel.
   */
  void pack(int[] to, float[] from, int fromAt, float scale);
}
