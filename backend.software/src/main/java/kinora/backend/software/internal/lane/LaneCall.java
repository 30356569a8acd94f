package kinora.backend.software.internal.lane;

/** A kernel with its operands. The result may replace any of them. */
public final class LaneCall {
  public final LaneOp op;
  public final LaneScratch scratch;
  public final LaneOperand a;
  public final LaneOperand b;
  public final LaneOperand c;
  public final LaneOperand d;
  public float[] out = {};

  public LaneCall(LaneOp op, LaneScratch scratch, int operands) {
    this.op = op;
    this.scratch = scratch;
    a = new LaneOperand();
    b = operands > 1 ? new LaneOperand() : a;
    c = operands > 2 ? new LaneOperand() : a;
    d = operands > 3 ? new LaneOperand() : a;
  }
}
