package kinora.backend.software.internal.desktop.vector;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.stream.IntStream;
import kinora.backend.software.internal.kernel.Kernels;
import kinora.backend.software.internal.kernel.SampleBatch;
import kinora.backend.software.internal.lane.LaneOp;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each vector kernel can be warmed by itself, and only those in demand are. */
class WarmupTest {
  private final WarmupCalls calls = new WarmupCalls();
  private final Kernels vector = Warmup.vector().orElseThrow();

  static IntStream kernels() {
    return IntStream.range(0, Kernel.NAMED + LaneOp.values().length);
  }

  @ParameterizedTest
  @MethodSource("kernels")
  void aKernelTakesARealCallAndLeavesAnIdleOne(int kernel) {
    assertTrue(kernel < Kernel.MOST);
    assertDoesNotThrow(() -> calls.call(kernel, Kernels.SCALAR, true));
    assertDoesNotThrow(() -> calls.call(kernel, vector, true));
    assertThrows(Idle.Exit.class, () -> calls.call(kernel, vector, false));
  }

  @Test
  void waitingWarmsAKernelAndALittleUseDoesNot() {
    Warmup.State before = Warmup.state(Kernel.REPEAT.ordinal());
    var batch = new SampleBatch();
    batch.add(0, 1, 0, 0);
    batch.u[0] = 1.25f;
    SwitchingKernels.create(false).sampler().repeat(batch);
    SwitchingKernels.create(true).sampler().reflect(batch);
    assertEquals(0.25f, batch.u[0]);
    assertEquals(Warmup.State.WARM, Warmup.state(Kernel.REFLECT.ordinal()));
    assertEquals(before, Warmup.state(Kernel.REPEAT.ordinal()));
  }

  /** A call that waited under another kernel's name would leave its own cold. */
  @Test
  @Tag("soak")
  void everyKernelIsWarmedByItsOwnCalls() {
    Kernels waiting = SwitchingKernels.create(true);
    for (Kernel kernel : Kernel.values()) {
      calls.call(kernel.ordinal(), waiting, true);
      assertEquals(Warmup.State.WARM, Warmup.state(kernel.ordinal()), kernel.name());
    }
    for (LaneOp op : LaneOp.values()) {
      Warmup.await(Kernel.NAMED + op.ordinal());
      assertEquals(Warmup.State.WARM, Warmup.state(Kernel.NAMED + op.ordinal()), op.name());
    }
  }
}
