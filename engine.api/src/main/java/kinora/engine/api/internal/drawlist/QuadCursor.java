package kinora.engine.api.internal.drawlist;

import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.backend.Quad;
import kinora.engine.api.internal.geometry.PixelBox;

/** Reads one placement of a {@link QuadTable}, with its look. */
public final class QuadCursor implements Quad {
  private static final double FRACTION = 1.0 / (1 << 16);

  /** What cuts the extents. */
  final PixelBox view = new PixelBox();

  private final Bitmap[] bitmaps;
  private final int[] placements;
  private final int[] looks;
  private final int[] stripFields;

  private int look;
  private int x;
  private int y;
  private int tint;
  private int right;
  private int bottom;

  QuadCursor(RecordedDrawList list) {
    bitmaps = list.bitmaps;
    placements = list.quads.placements;
    looks = list.quads.looks;
    stripFields = list.quads.strips.data;
  }

  void moveTo(int index) {
    int at = QuadTable.PLACEMENT * index;
    x = placements[at];
    y = placements[at + 1];
    tint = placements[at + 2];
    int last = placements[at + 3];
    look = QuadTable.LOOK * (last >>> 2);
    right = Math.min(view.right, (x >> 16) + (short) looks[look + 3] + (last & 1));
    bottom = Math.min(view.bottom, (y >> 16) + (looks[look + 3] >> 16) + (last >> 1 & 1));
  }

  @Override
  public int left() {
    return Math.max(view.left, x >> 16);
  }

  @Override
  public int top() {
    return Math.max(view.top, y >> 16);
  }

  @Override
  public int right() {
    return right;
  }

  @Override
  public int bottom() {
    return bottom;
  }

  @Override
  public Bitmap bitmap() {
    return bitmaps[looks[look + 1]];
  }

  @Override
  public int sourceX() {
    return (short) looks[look + 10];
  }

  @Override
  public int sourceY() {
    return looks[look + 10] >> 16;
  }

  @Override
  public int sourceWidth() {
    return (short) looks[look + 11];
  }

  @Override
  public int sourceHeight() {
    return looks[look + 11] >> 16;
  }

  @Override
  public float a() {
    return real(4);
  }

  @Override
  public float b() {
    return real(5);
  }

  @Override
  public float c() {
    return real(6);
  }

  @Override
  public float d() {
    return real(7);
  }

  @Override
  public float tx() {
    return (float) (x * FRACTION + real(8));
  }

  @Override
  public float ty() {
    return (float) (y * FRACTION + real(9));
  }

  @Override
  public int tint() {
    return tint;
  }

  @Override
  public int added() {
    return looks[look + 2];
  }

  @Override
  public boolean isLinear() {
    return (looks[look] & QuadTable.LINEAR) != 0;
  }

  @Override
  public boolean hasHardEdges() {
    return (looks[look] & QuadTable.HARD_EDGES) != 0;
  }

  @Override
  public int strips() {
    return looks[look] >>> QuadTable.STRIPS_SHIFT == 0 ? 0 : 2;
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

  private float real(int field) {
    return Float.intBitsToFloat(looks[look + field]);
  }

  private int stripField(int strip, int field) {
    int pair = (looks[look] >>> QuadTable.STRIPS_SHIFT) - 1;
    return stripFields[(2 * pair + strip) * HardEdgeStrips.FIELDS + field];
  }
}
