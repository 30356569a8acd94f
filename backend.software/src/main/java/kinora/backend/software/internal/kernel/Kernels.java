package kinora.backend.software.internal.kernel;

import java.util.Optional;

/** One of each family of kernels. They hold no state, so any number of threads may share them. */
public record Kernels(
    Compositor compositor,
    Coverage coverage,
    Sampler sampler,
    Blender blender,
    Convolver convolver,
    Shader shader) {
  /** The most pixels in a vector, and so the padding that every row needs. */
  public static final int LANES = 16;

  /** The kernels in plain Java. */
  public static final Kernels SCALAR =
      new Kernels(
          new ScalarCompositor(),
          new ScalarCoverage(),
          new ScalarSampler(),
          new ScalarBlender(),
          new ScalarConvolver(),
          new ScalarShader());

  /** 0, 1, 2 and so on. */
  static final float[] COUNTING = new float[SampleBatch.CAPACITY + LANES];

  static {
    for (int i = 0; i < COUNTING.length; i++) {
      COUNTING[i] = i;
    }
  }

  /** The families, in the order that a game is likely to need them. */
  enum Family {
    COMPOSITOR,
    COVERAGE,
    SAMPLER,
    BLENDER,
    CONVOLVER,
    SHADER
  }

  /** Returns the vector kernels, unless this JVM lacks the Vector API or has changed it. */
  public static Optional<Kernels> vector() {
    try {
      var kernels =
          new Kernels(
              new VectorCompositor(),
              new VectorCoverage(),
              new VectorSampler(),
              new VectorBlender(),
              new VectorConvolver(),
              new VectorShader());
      return Lanes.STEP >= 4 ? Optional.of(kernels) : Optional.empty();
    } catch (LinkageError absent) {
      return Optional.empty();
    }
  }

  /** Returns these kernels with one family taken from others. */
  Kernels with(Family family, Kernels other) {
    return new Kernels(
        family == Family.COMPOSITOR ? other.compositor : compositor,
        family == Family.COVERAGE ? other.coverage : coverage,
        family == Family.SAMPLER ? other.sampler : sampler,
        family == Family.BLENDER ? other.blender : blender,
        family == Family.CONVOLVER ? other.convolver : convolver,
        family == Family.SHADER ? other.shader : shader);
  }
}
