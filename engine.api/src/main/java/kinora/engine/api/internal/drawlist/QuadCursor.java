package kinora.engine.api.internal.drawlist;

import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.backend.Quad;

/** Reads a quad: after the region, its matrix, tint and added colour. */
public final class QuadCursor extends TextureCursor implements Quad {
  static final int SIZE = 14;

  static final int HARD_EDGES = 0x200;

  /** Above the flags lies the number of the quad's pair of strips, counting from 1, or else 0. */
  static final int STRIPS_SHIFT = 10;

  static final int MAX_STRIPS = -1 >>> STRIPS_SHIFT;

  QuadCursor(RecordedDrawList list) {
    super(list);
  }

  @Override
  public Bitmap bitmap() {
    return list.bitmaps[data[at + 3]];
  }

  @Override
  public float a() {
    return real(6);
  }

  @Override
  public float b() {
    return real(7);
  }

  @Override
  public float c() {
    return real(8);
  }

  @Override
  public float d() {
    return real(9);
  }

  @Override
  public float tx() {
    return real(10);
  }

  @Override
  public float ty() {
    return real(11);
  }

  @Override
  public int tint() {
    return data[at + 12];
  }

  @Override
  public int added() {
    return data[at + 13];
  }

  @Override
  public boolean hasHardEdges() {
    return has(HARD_EDGES);
  }

  @Override
  public int strips() {
    return data[at] >>> STRIPS_SHIFT == 0 ? 0 : 2;
  }

  @Override
  public int stripX(int strip) {
    return stripField(strip, 0);
  }

  @Override
  public int stripY(int strip) {
    return stripField(strip, 1);
  }

  @Override
  public int stripStart(int strip) {
    return stripField(strip, 2);
  }

  @Override
  public int stripEnd(int strip) {
    return stripField(strip, 3);
  }

  private int stripField(int strip, int field) {
    int pair = (data[at] >>> STRIPS_SHIFT) - 1;
    return list.strips.data[(2 * pair + strip) * HardEdgeStrips.FIELDS + field];
  }
}
