package kinora.backend.software.internal.desktop.vector;

import java.util.List;
import kinora.backend.software.internal.lane.LaneCall;
import kinora.backend.software.internal.lane.LaneKernels;
import kinora.backend.software.internal.lane.LaneOp;
import kinora.backend.software.internal.lane.LaneOperand;
import kinora.backend.software.internal.lane.LaneRunner;
import kinora.backend.software.internal.lane.LaneScratch;

/** As {@link WarmupCalls}, for the kernels of games' shaders. */
final class WarmupLaneCalls {
  private static final int LANES = 8 * LaneScratch.COLUMNS;

  private final LaneCall[] calls = new LaneCall[LaneOp.values().length];
  private final LaneRunner vector = LaneRota.Vectors.create();

  WarmupLaneCalls() {
    var scratch = new LaneScratch();
    float[] numbers = new float[LANES];
    for (int i = 0; i < LANES; i++) {
      numbers[i] = (float) (1 + i % 7) / 8;
    }
    for (LaneOp op : LaneOp.values()) {
      var call = new LaneCall(op, scratch, 4);
      for (LaneOperand operand : List.of(call.a, call.b, call.c, call.d)) {
        operand.lanes = numbers;
      }
      call.out = new float[LANES];
      calls[op.ordinal()] = call;
    }
  }

  int count() {
    return calls.length;
  }

  /** Calls the kernel of an index, with some work or with none. */
  void call(int index, boolean vectors, boolean works) {
    (vectors ? vector : LaneKernels.SCALAR).run(calls[index], 0, works ? LANES : -1);
  }
}
