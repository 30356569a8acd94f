package kinora.backend.software.internal.kernel;

import kinora.engine.api.backend.DrawList;

/** One of each family of kernels. */
public record Kernels(
    Compositor compositor,
    Coverage coverage,
    Sampler sampler,
    Scaler scaler,
    Blender blender,
    Convolver convolver,
    GradientShader shader) {
  /** The most pixels in a vector, and so the padding that every row needs. */
  public static final int LANES = 16;

  /** The kernels in plain Java. */
  public static final Kernels SCALAR =
      new Kernels(
          new Compositor(),
          new Coverage(),
          new Sampler(),
          new Scaler(),
          new Blender(),
          new Convolver(),
          new GradientShader());

  /** 0, 1, 2 and so on. */
  @SuppressWarnings("MutablePublicArray") // Vectors are loaded from it, and nothing writes to it.
  public static final float[] COUNTING = new float[DrawList.MAX_SIZE + 2 * LANES];

  static {
    for (int i = 0; i < COUNTING.length; i++) {
      COUNTING[i] = i;
    }
  }
}
