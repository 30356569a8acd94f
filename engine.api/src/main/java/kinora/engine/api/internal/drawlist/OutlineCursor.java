package kinora.engine.api.internal.drawlist;

import kinora.engine.api.backend.Outline;

/** Reads an outline: after the extent, its first contour and their number. */
public final class OutlineCursor extends ExtentCursor implements Outline {
  static final int SIZE = 5;
  static final int EVEN_ODD = 0x100;

  OutlineCursor(RecordedDrawList list) {
    super(list);
  }

  @Override
  public boolean isEvenOdd() {
    return has(EVEN_ODD);
  }

  @Override
  public float[] points() {
    return list.contours.points;
  }

  @Override
  public int contours() {
    return data[at + 4];
  }

  @Override
  public int offset(int contour) {
    return list.contours.offsets[data[at + 3] + contour];
  }
}
