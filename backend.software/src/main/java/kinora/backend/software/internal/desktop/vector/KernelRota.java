package kinora.backend.software.internal.desktop.vector;

import kinora.backend.software.internal.kernel.Kernels;

/**
 * Hands out the vector kernels as objects of three classes in turn, so that the compiler never
 * inlines one. Inlined, a kernel is compiled again for each caller, shares its registers, and may
 * be half as fast. Inlined into the warm-up, it would seem ready while its own code is still cold.
 */
final class KernelRota {
  private final Kernels[] turns;
  private int turn;

  KernelRota() {
    Kernels plain =
        new Kernels(
            new VectorCompositor(),
            new VectorCoverage(),
            new VectorSampler(),
            new VectorScaler(),
            new VectorBlender(),
            new VectorConvolver(),
            new VectorGradientShader());
    Kernels second =
        new Kernels(
            new VectorCompositor() {},
            new VectorCoverage() {},
            new VectorSampler() {},
            new VectorScaler() {},
            new VectorBlender() {},
            new VectorConvolver() {},
            new VectorGradientShader() {});
    Kernels third =
        new Kernels(
            new VectorCompositor() {},
            new VectorCoverage() {},
            new VectorSampler() {},
            new VectorScaler() {},
            new VectorBlender() {},
            new VectorConvolver() {},
            new VectorGradientShader() {});
    turns = new Kernels[] {plain, second, plain, third};
  }

  Kernels next() {
    return turns[turn++ & 3];
  }
}
