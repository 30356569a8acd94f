package kinora.backend.software.internal.desktop.vector;

import kinora.backend.software.internal.lane.LaneCall;
import kinora.backend.software.internal.lane.LaneRunner;
import org.jspecify.annotations.Nullable;

/** As {@link SwitchingKernels}, for the kernels of games' shaders. */
final class SwitchingLanes implements LaneRunner {
  private final Demand demand;
  private final LaneRunner scalar = LaneRota.scalar();
  private @Nullable LaneRota vector;

  SwitchingLanes(Demand demand) {
    this.demand = demand;
  }

  @Override
  public void run(LaneCall call, int from, int to) {
    int kernel = Kernel.NAMED + call.op.ordinal();
    LaneRota rota = vector;
    if (rota != null && Warmup.state(kernel) == Warmup.State.WARM) {
      rota.run(call, from, to);
    } else if (demand.isWarm(kernel, to - from)) {
      vector = LaneRota.Vectors.create();
      vector.run(call, from, to);
    } else {
      scalar.run(call, from, to);
    }
  }
}
