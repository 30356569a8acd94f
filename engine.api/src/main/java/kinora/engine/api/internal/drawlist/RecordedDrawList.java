package kinora.engine.api.internal.drawlist;

import static java.lang.Float.floatToRawIntBits;
import static kinora.engine.api.internal.drawlist.RecordCursor.pair;

import java.util.Arrays;
import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.Painter;
import kinora.engine.api.backend.PassPainter;
import kinora.engine.api.internal.geometry.PixelBox;
import kinora.engine.api.internal.image.PixelBitmap;
import kinora.engine.api.internal.tessellation.PolygonSink;
import kinora.engine.api.scene.Blend;
import kinora.engine.api.scene.Gradient;
import org.jspecify.annotations.Nullable;

/**
 * A draw list, written as records in one array of ints. The low byte of a record is its code, and
 * the cursors give the layouts.
 */
public final class RecordedDrawList implements DrawList {
  static final int PATH = 0;
  static final int QUADS = 1;
  static final int BOX = 2;
  static final int CIRCLE = 3;
  static final int CAPSULE = 4;
  static final int GLYPHS = 5;
  static final int CLIP = 6;
  static final int SCISSOR = 7;
  static final int POP_CLIP = 8;
  static final int LAYER = 9;
  static final int POP_LAYER = 10;
  static final int MESH = 11;
  static final int SHADING = 12;

  /** Which of a frame's operations a list replays. */
  public enum Portion {
    WHOLE,
    /** All but the debug overlay's. */
    GAME,
    /** The debug overlay's alone, on a transparent surface. */
    OVERLAY
  }

  public final QuadTable quads = new QuadTable(this);

  /** Why a shader was left out of this frame, if one was. */
  public @Nullable String shaderFault;

  /** What is timing this frame. */
  public FrameMeter meter = FrameMeter.NONE;

  /** Whoever narrows this puts it back. */
  public Portion portion = Portion.WHOLE;

  int[] data = new int[64];
  Bitmap[] bitmaps = new Bitmap[8];
  int bitmapCount;
  @Nullable ShadingTable shadings;
  final Contours contours = new Contours();
  private int size;
  private int gameStart;
  private int overlayStart;
  private int overlayEnd;
  private int width;
  private int height;
  private boolean transparent;
  private @Nullable PassList passes;

  /** Empties the list for a new frame. */
  public void reset(int newWidth, int newHeight, boolean startsTransparent) {
    transparent = startsTransparent;
    if (passes != null) {
      passes.reset();
    }
    width = newWidth;
    height = newHeight;
    size = 0;
    gameStart = 0;
    overlayStart = 0;
    overlayEnd = 0;
    Arrays.fill(bitmaps, 0, bitmapCount, null);
    bitmapCount = 0;
    shaderFault = null;
    if (shadings != null) {
      shadings.clear();
    }
    contours.clear();
    quads.clear();
  }

  public PassList passes() {
    if (passes == null) {
      passes = new PassList();
    }
    return passes;
  }

  /** Returns where the next record goes. */
  public int mark() {
    return size;
  }

  /**
   * Says that the records from now on are the debug overlay's.
   *
   * @param firstOfGame the mark after what both are inside, which is closed after both
   */
  public void beginOverlay(int firstOfGame) {
    quads.interrupt();
    gameStart = firstOfGame;
    overlayStart = size;
  }

  public void endOverlay() {
    overlayEnd = size;
  }

  public boolean hasOverlay() {
    return overlayStart < overlayEnd;
  }

  /** Drops the records from a mark on, among which is no quad. */
  public void truncate(int mark) {
    quads.interrupt();
    size = mark;
  }

  /** Returns whether the list starts by painting all of itself opaque, which nothing can undo. */
  public boolean hasOpaqueBackground() {
    return size > 0
        && data[0] == BOX
        && data[1] >>> 24 == 255
        && real(2) == 0
        && real(3) == 0
        && real(4) == width
        && real(5) == height;
  }

  /** Starts the outline of a path or clip. */
  public PolygonSink beginOutline(PixelBox view) {
    contours.begin(view);
    return contours;
  }

  /** Copies the outline before it is ended, and returns whether that could be done. */
  public boolean saveOutline(SavedPolygons into) {
    return contours.save(into);
  }

  /** Fills the outline just begun with a copy of one that was begun with the same view. */
  public void restoreOutline(SavedPolygons saved) {
    contours.restore(saved);
  }

  /** Ends the outline as a path, giving its extent. If this returns true, an ink must follow. */
  public boolean endPath(boolean evenOdd, PixelBox extent) {
    return endOutline(PATH, evenOdd, extent);
  }

  /** Ends the outline as a clip, giving its extent. If this returns true, a pop must come. */
  public boolean endClip(boolean evenOdd, PixelBox extent) {
    return endOutline(CLIP, evenOdd, extent);
  }

  public void solidInk(int color) {
    int at = reserve(InkCursor.SOLID_SIZE);
    data[at] = InkCursor.SOLID;
    data[at + 1] = color;
  }

  public void gradientInk(
      boolean radial, Gradient.Spread spread, Bitmap ramp, double focus, Affine fromDevice) {
    int at = reserve(InkCursor.GRADIENT_SIZE);
    data[at] = pair(radial ? InkCursor.RADIAL : InkCursor.LINEAR, spread.ordinal());
    data[at + 1] = index(ramp, 0);
    data[at + 2] = bits(focus);
    data[at + 3] = bits(fromDevice.a);
    data[at + 4] = bits(fromDevice.c);
    data[at + 5] = bits(fromDevice.tx);
    data[at + 6] = bits(fromDevice.b);
    data[at + 7] = bits(fromDevice.d);
    data[at + 8] = bits(fromDevice.ty);
  }

  public void box(double left, double top, double right, double bottom, int color) {
    int at = shape(BOX, 6, left, top, right, color);
    data[at + 5] = bits(bottom);
  }

  public void circle(double x, double y, double radius, int color) {
    shape(CIRCLE, 5, x, y, radius, color);
  }

  public void capsule(double x0, double y0, double x1, double y1, double radius, int color) {
    int at = shape(CAPSULE, 7, x0, y0, x1, color);
    data[at + 5] = bits(y1);
    data[at + 6] = bits(radius);
  }

  /** Starts a run of glyphs, and returns the mark to end it with. */
  public int beginGlyphs(int color) {
    int at = reserve(GlyphCursor.HEADER);
    data[at] = GLYPHS;
    data[at + 2] = color;
    return at;
  }

  public void glyph(Bitmap mask, int x, int y) {
    int bitmap = index(mask, 0);
    int at = reserve(2);
    data[at] = bitmap;
    data[at + 1] = pair(x, y);
  }

  public void endGlyphs(int mark) {
    data[mark + 1] = (size - mark - GlyphCursor.HEADER) / 2;
    if (data[mark + 1] == 0) {
      size = mark;
    }
  }

  /** Starts a mesh, and returns the mark to end it with. */
  public int beginMesh(@Nullable Bitmap texture, PixelBox source) {
    int at = reserve(TriangleCursor.HEADER);
    data[at + 3] = texture == null ? -1 : index(texture, 0);
    data[at + 4] = pair(source.left, source.top);
    data[at + 5] = pair(source.width(), source.height());
    return at;
  }

  public void vertex(int x, int y, double u, double v, int color) {
    int at = reserve(TriangleCursor.VERTEX);
    data[at] = x;
    data[at + 1] = y;
    data[at + 2] = bits(u);
    data[at + 3] = bits(v);
    data[at + 4] = color;
  }

  public void endMesh(int mark, PixelBox extent, boolean linear) {
    head(mark, linear ? MESH | TriangleCursor.LINEAR : MESH, extent);
    data[mark + 6] = (size - mark - TriangleCursor.HEADER) / (3 * TriangleCursor.VERTEX);
    if (data[mark + 6] == 0) {
      size = mark;
    }
  }

  public ShadingTable shadings() {
    if (shadings == null) {
      shadings = new ShadingTable(this);
    }
    return shadings;
  }

  public void pushScissor(PixelBox box) {
    head(reserve(3), SCISSOR, box);
  }

  public void popClip() {
    int at = reserve(1);
    data[at] = POP_CLIP;
  }

  public void pushLayer(int opacity, Blend blend) {
    int at = reserve(LayerCursor.SIZE);
    data[at + 3] = pair(opacity, blend.ordinal());
  }

  /** Ends the layer that was pushed at a mark, now that its extent is known. */
  public void popLayer(int mark, PixelBox extent) {
    head(mark, LAYER, extent);
    int at = reserve(1);
    data[at] = POP_LAYER;
  }

  @Override
  public int width() {
    return width;
  }

  @Override
  public int height() {
    return height;
  }

  @Override
  public boolean isTransparent() {
    return transparent || portion == Portion.OVERLAY;
  }

  @Override
  public void replayPasses(PassPainter painter) {
    if (passes != null) {
      passes.replay(painter);
    }
  }

  @Override
  public void replay(Painter painter) {
    quads.flush();
    var player = new RecordPlayer(this, painter);
    if (!hasOverlay()) {
      play(player, 0, size);
      return;
    }
    play(player, 0, portion == Portion.OVERLAY ? gameStart : overlayStart);
    if (portion != Portion.GAME) {
      FrameMeter.Activity outer = meter.turnTo(FrameMeter.Activity.OVERLAY);
      play(player, overlayStart, overlayEnd);
      meter.turnTo(outer);
    }
    play(player, overlayEnd, size);
  }

  private static void play(RecordPlayer player, int from, int to) {
    for (int at = from; at < to; ) {
      at = player.play(at);
    }
  }

  /** Adds the record of a run of quads, for the table to fill in, and returns its mark. */
  int beginRun(PixelBox view) {
    int at = reserve(QuadTable.RUN);
    head(at, QUADS, view);
    return at;
  }

  private boolean endOutline(int code, boolean evenOdd, PixelBox extent) {
    if (!contours.end(extent)) {
      return false;
    }
    int at = reserve(OutlineCursor.SIZE);
    head(at, evenOdd ? code | OutlineCursor.EVEN_ODD : code, extent);
    data[at + 3] = contours.first();
    data[at + 4] = contours.count();
    return true;
  }

  private int shape(int code, int length, double first, double second, double third, int color) {
    int at = reserve(length);
    data[at] = code;
    data[at + 1] = color;
    data[at + 2] = bits(first);
    data[at + 3] = bits(second);
    data[at + 4] = bits(third);
    return at;
  }

  void head(int at, int code, PixelBox extent) {
    data[at] = code;
    data[at + 1] = pair(extent.left, extent.top);
    data[at + 2] = pair(extent.right, extent.bottom);
  }

  float real(int at) {
    return Float.intBitsToFloat(data[at]);
  }

  int reserve(int length) {
    quads.interrupt();
    int at = size;
    size += length;
    if (size > data.length) {
      data = Arrays.copyOf(data, size + size / 2);
    }
    return at;
  }

  /**
   * Lists a bitmap at or after a place, and once if it can, since the collector makes storing a
   * reference slow.
   */
  int index(Bitmap bitmap, int least) {
    if (!(bitmap instanceof PixelBitmap picture)) {
      return append(bitmap);
    }
    int at = picture.placeInList;
    if (at < least || at >= bitmapCount || bitmaps[at] != picture) {
      at = append(picture);
      picture.placeInList = at;
    }
    return at;
  }

  private int append(Bitmap bitmap) {
    if (bitmapCount == bitmaps.length) {
      bitmaps = Arrays.copyOf(bitmaps, 2 * bitmapCount);
    }
    bitmaps[bitmapCount] = bitmap;
    return bitmapCount++;
  }

  private static int bits(double value) {
    return floatToRawIntBits((float) value);
  }
}
