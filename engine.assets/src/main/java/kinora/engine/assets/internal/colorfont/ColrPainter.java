package kinora.engine.assets.internal.colorfont;

import kinora.engine.api.internal.image.Premultiplied;
import kinora.engine.api.internal.tessellation.MaskRasterizer;
import kinora.engine.api.internal.tessellation.PolygonSink;
import kinora.engine.api.internal.tessellation.Tessellator;
import kinora.engine.api.internal.text.GlyphPicture.Raster;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.colorfont.ColrPaint.Flood;
import kinora.engine.assets.internal.colorfont.ColrPaint.Masked;
import kinora.engine.assets.internal.colorfont.ColrPaint.Mixed;
import kinora.engine.assets.internal.colorfont.ColrPaint.Stacked;
import org.joml.Matrix3x2dc;
import org.jspecify.annotations.Nullable;

/** Paints one COLR glyph into premultiplied pixels. */
final class ColrPainter implements PolygonSink {
  /** A damaged glyph's parts are left out once they have covered its pixels this often. */
  private static final long MAX_COATS = 400;

  /** Lets a tiny glyph have its many parts and edges. */
  private static final long SPARE_PIXELS = 1 << 21;

  /** An edge takes about as long as this many pixels. */
  private static final int EDGE_PIXELS = 4;

  private final Tessellator tessellator = new Tessellator();
  private final MaskRasterizer rasterizer = new MaskRasterizer();
  private final Raster raster;
  private final int textColor;
  private long pixelsLeft;

  /** Some of the raster's pixels, with a colour or a coverage for each. */
  @SuppressWarnings("ArrayRecordComponent") // Patches are never compared.
  private record Patch(int left, int top, int width, int height, int[] values) {
    int index(int x, int y) {
      return (y - top) * width + x - left;
    }

    Patch with(int[] others) {
      return new Patch(left, top, width, height, others);
    }
  }

  /** The values of a mask that covers all its pixels. */
  private static final int[] WHOLE = {};

  ColrPainter(Raster raster, int textColor) {
    this.raster = raster;
    this.textColor = textColor;
    pixelsLeft = MAX_COATS * raster.width() * raster.height() + SPARE_PIXELS;
  }

  void paint(ColrPaint root, int[] pixels) {
    var all = new Patch(0, 0, raster.width(), raster.height(), pixels);
    paint(root, all.with(WHOLE), all);
  }

  /** Paints through a mask, on a target that holds all the mask's pixels. */
  private void paint(ColrPaint part, Patch mask, Patch target) {
    if (part instanceof Stacked stacked) {
      stacked.parts().forEach(layer -> paint(layer, mask, target));
      return;
    }
    Patch area = area(part.box(), mask);
    if (area == null) {
      return;
    }
    if (part instanceof Masked masked) {
      paint(masked.inside(), narrowed(mask, masked, area), target);
    } else if (part instanceof Flood flood) {
      flood(flood.brush(), mask, target);
    } else {
      mix((Mixed) part, area, mask, target);
    }
  }

  /** Returns a whole mask over the pixels of another that a box reaches, if there are any. */
  private @Nullable Patch area(@Nullable Rect box, Patch mask) {
    if (box == null || pixelsLeft < 0) {
      return null;
    }
    int left = (int) Math.max(mask.left, column(box.minX()));
    int top = (int) Math.max(mask.top, row(box.maxY()));
    int right = (int) Math.min(mask.left + mask.width, Math.ceil(column(box.maxX())));
    int bottom = (int) Math.min(mask.top + mask.height, Math.ceil(row(box.minY())));
    if (left >= right || top >= bottom) {
      return null;
    }
    pixelsLeft -= (long) (right - left) * (bottom - top);
    return new Patch(left, top, right - left, bottom - top, WHOLE);
  }

  private double column(double x) {
    return raster.originX() + x * raster.scaleX();
  }

  private double row(double y) {
    return raster.originY() - y * raster.scaleY();
  }

  private Patch narrowed(Patch mask, Masked masked, Patch area) {
    Matrix3x2dc m = masked.place();
    tessellator.setView(0, 0, area.width, area.height);
    tessellator.setTransform(
        m.m00() * raster.scaleX(),
        -m.m01() * raster.scaleY(),
        m.m10() * raster.scaleX(),
        -m.m11() * raster.scaleY(),
        column(m.m20()) - area.left,
        row(m.m21()) - area.top);
    rasterizer.begin(area.width, area.height);
    tessellator.fill(masked.outline(), this);
    int[] covered = rasterizer.end(raster.smooth()).pixels();
    for (int y = area.top, i = 0; y < area.top + area.height; y++) {
      for (int x = area.left; x < area.left + area.width; x++, i++) {
        covered[i] = ((covered[i] & 0xFF) * coverage(mask, x, y) + 127) / 255;
      }
    }
    return area.with(covered);
  }

  @Override
  public void moveTo(double x, double y) {
    rasterizer.moveTo(x, y);
  }

  @Override
  public void lineTo(double x, double y) {
    pixelsLeft -= EDGE_PIXELS;
    rasterizer.lineTo(x, y);
  }

  private void flood(ColrBrush brush, Patch mask, Patch target) {
    boolean level = brush.ramp().equals(ColrBrush.LEVEL);
    int color = brush.at(0, 0, textColor);
    for (int y = mask.top; y < mask.top + mask.height; y++) {
      double up = (raster.originY() - y - 0.5) / raster.scaleY();
      for (int x = mask.left; x < mask.left + mask.width; x++) {
        int covered = coverage(mask, x, y);
        if (covered > 0) {
          if (!level) {
            color = brush.at((x + 0.5 - raster.originX()) / raster.scaleX(), up, textColor);
          }
          put(color, covered, target, x, y);
        }
      }
    }
  }

  private void mix(Mixed mixed, Patch area, Patch mask, Patch target) {
    int[] source = new int[area.width * area.height];
    int[] backdrop = new int[source.length];
    paint(mixed.source(), area, area.with(source));
    paint(mixed.backdrop(), area, area.with(backdrop));
    for (int y = area.top, i = 0; y < area.top + area.height; y++) {
      for (int x = area.left; x < area.left + area.width; x++, i++) {
        put(mixed.mode().mix(source[i], backdrop[i]), coverage(mask, x, y), target, x, y);
      }
    }
  }

  private static int coverage(Patch mask, int x, int y) {
    return mask.values.length == 0 ? 255 : mask.values[mask.index(x, y)];
  }

  private static void put(int color, int coverage, Patch target, int x, int y) {
    int over = Premultiplied.scale(color, coverage);
    int at = target.index(x, y);
    target.values[at] = over + Premultiplied.scale(target.values[at], 255 - (over >>> 24));
  }
}
