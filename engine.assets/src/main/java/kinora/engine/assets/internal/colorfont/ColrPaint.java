package kinora.engine.assets.internal.colorfont;

import java.util.List;
import kinora.engine.api.shape.Path;
import kinora.engine.api.shape.Rect;
import org.joml.Matrix3x2dc;
import org.jspecify.annotations.Nullable;

/** A part of a COLR glyph, with the transforms above it already applied. Lengths are in ems. */
sealed interface ColrPaint {
  /** No glyph reaches this far from its origin, so a part that does has no bounds. */
  double FAR = 16;

  Rect EVERYWHERE = Rect.of(-FAR, -FAR, FAR, FAR);

  /** Returns a box around all that it paints, or null if it paints nothing. */
  @Nullable Rect box();

  /** Colours without end. */
  record Flood(ColrBrush brush) implements ColrPaint {
    @Override
    public Rect box() {
      return EVERYWHERE;
    }
  }

  /** Parts over each other, from the bottom up. */
  record Stacked(List<ColrPaint> parts, @Nullable Rect box) implements ColrPaint {
    static Stacked of(List<ColrPaint> parts) {
      Rect box = null;
      for (ColrPaint part : parts) {
        box = around(box, part.box());
      }
      return new Stacked(parts, box);
    }
  }

  /** What of a part lies within an outline. */
  record Masked(Path outline, Matrix3x2dc place, ColrPaint inside, @Nullable Rect box)
      implements ColrPaint {
    static Masked of(Path outline, Matrix3x2dc m, ColrPaint inside) {
      Rect own = outline.boundingBox();
      double x = m.m00() * own.center().x() + m.m10() * own.center().y() + m.m20();
      double y = m.m01() * own.center().x() + m.m11() * own.center().y() + m.m21();
      double across = (Math.abs(m.m00()) * own.width() + Math.abs(m.m10()) * own.height()) / 2;
      double up = (Math.abs(m.m01()) * own.width() + Math.abs(m.m11()) * own.height()) / 2;
      return new Masked(
          outline, m, inside, within(inside.box(), x - across, y - up, x + across, y + up));
    }
  }

  /** Two parts that are painted apart, and then mixed. */
  record Mixed(ColrPaint source, ColrMixing mode, ColrPaint backdrop, @Nullable Rect box)
      implements ColrPaint {
    static Mixed of(ColrPaint source, ColrMixing mode, ColrPaint backdrop) {
      Rect over = source.box();
      Rect under = backdrop.box();
      Rect both =
          over == null ? null : within(under, over.minX(), over.minY(), over.maxX(), over.maxY());
      Rect alone = around(mode.keepsSource() ? over : null, mode.keepsBackdrop() ? under : null);
      return new Mixed(source, mode, backdrop, around(both, alone));
    }
  }

  private static @Nullable Rect around(@Nullable Rect a, @Nullable Rect b) {
    if (a == null || b == null) {
      return a == null ? b : a;
    }
    return Rect.of(
        Math.min(a.minX(), b.minX()),
        Math.min(a.minY(), b.minY()),
        Math.max(a.maxX(), b.maxX()),
        Math.max(a.maxY(), b.maxY()));
  }

  private static @Nullable Rect within(
      @Nullable Rect box, double minX, double minY, double maxX, double maxY) {
    if (box == null) {
      return null;
    }
    double left = Math.max(box.minX(), minX);
    double bottom = Math.max(box.minY(), minY);
    double right = Math.min(box.maxX(), maxX);
    double top = Math.min(box.maxY(), maxY);
    return left < right && bottom < top ? Rect.of(left, bottom, right, top) : null;
  }
}
