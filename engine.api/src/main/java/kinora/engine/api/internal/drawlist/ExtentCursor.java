package kinora.engine.api.internal.drawlist;

/** A record that starts with its code and flags, then its extent's two corners. */
abstract class ExtentCursor extends RecordCursor {
  ExtentCursor(RecordedDrawList list) {
    super(list);
  }

  public final int left() {
    return low(1);
  }

  public final int top() {
    return high(1);
  }

  public final int right() {
    return low(2);
  }

  public final int bottom() {
    return high(2);
  }

  final boolean has(int flag) {
    return (data[at] & flag) != 0;
  }
}
