package kinora.engine.api.internal.drawlist;

/** A record that has a bitmap after its extent, and then the region of it that is sampled. */
abstract class TextureCursor extends ExtentCursor {
  static final int LINEAR = 0x100;

  TextureCursor(RecordedDrawList list) {
    super(list);
  }

  public final int sourceX() {
    return low(4);
  }

  public final int sourceY() {
    return high(4);
  }

  public final int sourceWidth() {
    return low(5);
  }

  public final int sourceHeight() {
    return high(5);
  }

  public final boolean isLinear() {
    return has(LINEAR);
  }
}
