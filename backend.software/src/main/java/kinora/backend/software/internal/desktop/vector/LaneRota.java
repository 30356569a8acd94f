package kinora.backend.software.internal.desktop.vector;

import kinora.backend.software.internal.lane.FunctionLanes;
import kinora.backend.software.internal.lane.IntLanes;
import kinora.backend.software.internal.lane.LaneCall;
import kinora.backend.software.internal.lane.LaneKernels;
import kinora.backend.software.internal.lane.LaneRunner;
import kinora.backend.software.internal.lane.PixelLanes;
import kinora.backend.software.internal.lane.RealLanes;

/** As {@link KernelRota} and {@link ScalarRota}, for the kernels of games' shaders. */
final class LaneRota implements LaneRunner {
  private final LaneKernels[] turns;
  private int turn;

  private LaneRota(LaneKernels plain, LaneKernels second, LaneKernels third) {
    turns = new LaneKernels[] {plain, second, third};
  }

  static LaneRota scalar() {
    return new LaneRota(
        LaneKernels.SCALAR,
        new LaneKernels(
            new RealLanes() {}, new FunctionLanes() {}, new IntLanes() {}, new PixelLanes() {}),
        new LaneKernels(
            new RealLanes() {}, new FunctionLanes() {}, new IntLanes() {}, new PixelLanes() {}));
  }

  @Override
  public void run(LaneCall call, int from, int to) {
    turn = turn == 2 ? 0 : turn + 1;
    turns[turn].run(call, from, to);
  }

  /** Apart, so that a JVM with no Vector API never has to check these classes. */
  static final class Vectors {
    private Vectors() {}

    static LaneRota create() {
      return new LaneRota(
          new LaneKernels(
              new VectorRealLanes(),
              new VectorFunctionLanes(),
              new VectorIntLanes(),
              new VectorPixelLanes()),
          new LaneKernels(
              new VectorRealLanes() {},
              new VectorFunctionLanes() {},
              new VectorIntLanes() {},
              new VectorPixelLanes() {}),
          new LaneKernels(
              new VectorRealLanes() {},
              new VectorFunctionLanes() {},
              new VectorIntLanes() {},
              new VectorPixelLanes() {}));
    }
  }
}
