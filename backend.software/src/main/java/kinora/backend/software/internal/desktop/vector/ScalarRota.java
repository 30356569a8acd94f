package kinora.backend.software.internal.desktop.vector;

import kinora.backend.software.internal.kernel.Blender;
import kinora.backend.software.internal.kernel.Compositor;
import kinora.backend.software.internal.kernel.Convolver;
import kinora.backend.software.internal.kernel.Coverage;
import kinora.backend.software.internal.kernel.GradientShader;
import kinora.backend.software.internal.kernel.Kernels;
import kinora.backend.software.internal.kernel.Sampler;
import kinora.backend.software.internal.kernel.Scaler;

/**
 * As {@link KernelRota}, for the scalar kernels. Compiling them into their callers would hold up
 * the vector ones, and be thrown away as each of those became warm.
 */
final class ScalarRota {
  private static final Kernels SECOND =
      new Kernels(
          new Compositor() {},
          new Coverage() {},
          new Sampler() {},
          new Scaler() {},
          new Blender() {},
          new Convolver() {},
          new GradientShader() {});
  private static final Kernels THIRD =
      new Kernels(
          new Compositor() {},
          new Coverage() {},
          new Sampler() {},
          new Scaler() {},
          new Blender() {},
          new Convolver() {},
          new GradientShader() {});
  private static final Kernels[] TURNS = {Kernels.SCALAR, SECOND, Kernels.SCALAR, THIRD};

  private int turn;

  Kernels next() {
    return TURNS[turn++ & 3];
  }
}
