package kinora.backend.software.internal.kernel;

/** Kernels that end a layer or clip, by combining the same block of two surfaces of one stride. */
public interface Blender {
  /** Stores {@code min(s + d, 1)}. */
  void add(int[] to, int[] from, int at, int stride, int w, int h);

  /** Stores {@code sd + s(1 - da) + d(1 - sa)}. */
  void multiply(int[] to, int[] from, int at, int stride, int w, int h);

  /** Stores {@code s + d - sd}. */
  void screen(int[] to, int[] from, int at, int stride, int w, int h);

  /**
   * Keeps each pixel by its coverage and takes the rest from the other surface. The mask's stride
   * is {@link Kernels#LANES}, and the block is no wider.
   */
  void mix(int[] to, int[] from, int at, int stride, int w, int h, int[] mask);
}
