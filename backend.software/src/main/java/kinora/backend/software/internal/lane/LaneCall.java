package kinora.backend.software.internal.lane;

/** A kernel with its operands, of which it may use fewer. The result may replace any of them. */
public final class LaneCall {
  public final LaneOp op;
  public final LaneScratch scratch;
  public final LaneOperand a = new LaneOperand();
  public final LaneOperand b = new LaneOperand();
  public final LaneOperand c = new LaneOperand();
  public final LaneOperand d = new LaneOperand();
  public float[] out = {};

  public LaneCall(LaneOp op, LaneScratch scratch) {
    this.op = op;
    this.scratch = scratch;
  }
}
