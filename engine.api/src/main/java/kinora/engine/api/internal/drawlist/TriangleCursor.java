package kinora.engine.api.internal.drawlist;

import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.backend.Triangles;
import org.jspecify.annotations.Nullable;

/** Reads a mesh: its bitmap may be -1, and after the region come its count and the vertices. */
public final class TriangleCursor extends ExtentCursor implements Triangles {
  static final int LINEAR = 0x100;
  static final int HEADER = 7;
  static final int VERTEX = 5;

  TriangleCursor(RecordedDrawList list) {
    super(list);
  }

  @Override
  public int sourceX() {
    return low(4);
  }

  @Override
  public int sourceY() {
    return high(4);
  }

  @Override
  public int sourceWidth() {
    return low(5);
  }

  @Override
  public int sourceHeight() {
    return high(5);
  }

  @Override
  public boolean isLinear() {
    return has(LINEAR);
  }

  @Override
  public int count() {
    return data[at + 6];
  }

  @Override
  public int x(int vertex) {
    return data[at + HEADER + VERTEX * vertex];
  }

  @Override
  public int y(int vertex) {
    return data[at + HEADER + VERTEX * vertex + 1];
  }

  @Override
  public float u(int vertex) {
    return real(HEADER + VERTEX * vertex + 2);
  }

  @Override
  public float v(int vertex) {
    return real(HEADER + VERTEX * vertex + 3);
  }

  @Override
  public int color(int vertex) {
    return data[at + HEADER + VERTEX * vertex + 4];
  }

  @Override
  public @Nullable Bitmap bitmap() {
    return data[at + 3] < 0 ? null : list.bitmaps[data[at + 3]];
  }
}
