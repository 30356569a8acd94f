package kinora.engine.api.internal.drawlist;

import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.Painter;
import kinora.engine.api.backend.Shading;
import kinora.engine.api.backend.Triangles;
import kinora.engine.api.internal.geometry.PixelBox;
import kinora.engine.api.internal.tessellation.PolygonSink;

/**
 * Restates the fast operations as the required ones. It allocates, since it serves backends that
 * would rather be small than quick.
 */
public final class DefaultOperations {
  /** The most that a side of a reduced circle strays from it, in pixels. */
  private static final double TOLERANCE = 0.01;

  private DefaultOperations() {}

  public static void box(
      Painter painter, float left, float top, float right, float bottom, int color) {
    fill(painter, rectangle(left, top, right, bottom), color);
  }

  public static void scissor(Painter painter, int left, int top, int right, int bottom) {
    RecordedDrawList list = rectangle(left, top, right, bottom);
    list.endClip(false, new PixelBox());
    list.replay(painter);
  }

  public static void capsule(
      Painter painter, float x0, float y0, float x1, float y1, float radius, int color) {
    var list = new RecordedDrawList();
    PolygonSink sink = list.beginOutline(anySurface());
    int steps = Math.max(8, (int) Math.ceil(Math.PI * Math.sqrt(radius / (8 * TOLERANCE))));
    double step = Math.PI / steps;
    double reach =
        radius * Math.sqrt(step / Math.sin(step)); // Gives the polygon the circle's area.
    double start = Math.atan2(y1 - y0, x1 - x0) - Math.PI / 2;
    sink.moveTo(x0 + reach * Math.cos(start), y0 + reach * Math.sin(start));
    for (int i = 0; i <= steps; i++) {
      sink.lineTo(x1 + reach * Math.cos(start + i * step), y1 + reach * Math.sin(start + i * step));
    }
    for (int i = 0; i < steps; i++) {
      sink.lineTo(x0 - reach * Math.cos(start + i * step), y0 - reach * Math.sin(start + i * step));
    }
    fill(painter, list, color);
  }

  public static void mesh(Painter painter, Triangles triangles) {
    blit(painter, MeshPicture.of(triangles), triangles.left(), triangles.top(), -1);
  }

  public static void shade(Painter painter, Shading shading) {
    blit(painter, ShadedPicture.of((ShadingCursor) shading), shading.left(), shading.top(), -1);
  }

  public static void blit(Painter painter, Bitmap bitmap, int x, int y, int tint) {
    var extent = new PixelBox();
    if (extent.cover(x, y, x + bitmap.width(), y + bitmap.height(), anySurface())) {
      var list = new RecordedDrawList();
      var source = new PixelBox().set(0, 0, bitmap.width(), bitmap.height());
      var placed = new Affine().set(1, 0, 0, 1, x, y);
      list.quads.add(bitmap, source, placed, extent, tint, 0, false, true, extent);
      list.replay(painter);
    }
  }

  private static RecordedDrawList rectangle(double left, double top, double right, double bottom) {
    var list = new RecordedDrawList();
    PolygonSink sink = list.beginOutline(anySurface());
    sink.moveTo(left, top);
    sink.lineTo(right, top);
    sink.lineTo(right, bottom);
    sink.lineTo(left, bottom);
    return list;
  }

  private static void fill(Painter painter, RecordedDrawList list, int color) {
    if (list.endPath(false, new PixelBox())) {
      list.solidInk(color);
      list.replay(painter);
    }
  }

  private static PixelBox anySurface() {
    return new PixelBox().set(0, 0, DrawList.MAX_SIZE, DrawList.MAX_SIZE);
  }
}
