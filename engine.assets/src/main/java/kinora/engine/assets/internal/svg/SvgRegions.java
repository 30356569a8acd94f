package kinora.engine.assets.internal.svg;

import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.figure.Figures;
import org.jspecify.annotations.Nullable;

/** The rectangles of masks, patterns and filters. An empty one is null. */
final class SvgRegions {
  /** What a mask or filter covers unless it says, in parts of the box or the viewport. */
  static final Rect AROUND = Rect.of(-0.1, -0.1, 1.1, 1.1);

  private SvgRegions() {}

  /** Returns whether an attribute of units says that they are parts of the element's box. */
  static boolean inBox(DataValue units, boolean fallback) {
    return units.isPresent()
        ? units.oneOf("objectBoundingBox", "userSpaceOnUse").equals("objectBoundingBox")
        : fallback;
  }

  static boolean hasArea(@Nullable Rect box) {
    return box != null && box.width() > 0 && box.height() > 0;
  }

  /** Returns the region that some attributes give, with a fallback in parts of box or viewport. */
  static @Nullable Rect read(
      DataValue own, boolean inBox, @Nullable Rect box, Rect viewport, Rect parts) {
    Rect whole = inBox ? box : Rect.of(0, 0, viewport.width(), viewport.height());
    return whole == null
        ? null
        : read(own, inBox, whole, Figures.box(parts, SvgTransforms.onto(whole)));
  }

  /**
   * Returns the region that {@code x}, {@code y}, {@code width} and {@code height} give.
   *
   * @param whole the box, or else the viewport
   * @param fallback in user space, for each attribute that is absent
   */
  static @Nullable Rect read(DataValue own, boolean inBox, Rect whole, Rect fallback) {
    double x = side(own.get("x"), inBox, whole.minX(), whole.width(), fallback.minX());
    double y = side(own.get("y"), inBox, whole.minY(), whole.height(), fallback.minY());
    double width = side(own.get("width"), inBox, 0, whole.width(), fallback.width());
    double height = side(own.get("height"), inBox, 0, whole.height(), fallback.height());
    return x + width > x && y + height > y ? Rect.of(x, y, x + width, y + height) : null;
  }

  private static double side(
      DataValue value, boolean inBox, double start, double whole, double fallback) {
    if (!inBox || !value.isPresent()) {
      return AttributeScanner.length(value, whole, fallback);
    }
    return start + whole * AttributeScanner.length(value, 1, 0);
  }

  static @Nullable Rect shared(Rect a, Rect b) {
    double minX = Math.max(a.minX(), b.minX());
    double minY = Math.max(a.minY(), b.minY());
    double maxX = Math.min(a.maxX(), b.maxX());
    double maxY = Math.min(a.maxY(), b.maxY());
    return minX < maxX && minY < maxY ? Rect.of(minX, minY, maxX, maxY) : null;
  }

  static Rect grown(Rect box, double x, double y) {
    return Rect.of(box.minX() - x, box.minY() - y, box.maxX() + x, box.maxY() + y);
  }
}
