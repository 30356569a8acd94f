package kinora.engine.api.internal.lowering;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import kinora.engine.api.internal.drawlist.Affine;
import kinora.engine.api.internal.geometry.PixelBox;
import kinora.engine.api.internal.image.PixelBitmap;
import kinora.engine.api.internal.image.Premultiplied;
import kinora.engine.api.internal.paint.GradientPaint;
import kinora.engine.api.internal.text.GlyphPicture;
import kinora.engine.api.internal.text.ShapedRun;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Paint;
import kinora.engine.api.scene.Stroke;
import kinora.engine.api.shape.Rect;
import org.jspecify.annotations.Nullable;

/**
 * Records colour glyphs as bitmaps that are painted here and kept, so every backend shows the same.
 * In small upright text a bitmap has the screen's own pixels. Otherwise it has one of a few sizes
 * and is stretched, so that turning and zooming seldom paint again.
 */
final class ColorGlyphLowering {
  /** The most pixels along a side of a bitmap, past which a glyph is magnified. */
  private static final int MAX_SIDE = 1024;

  private static final int MAX_PIXELS = 8 << 20;

  /** What a bitmap costs besides its pixels, so that tiny ones cannot pile up. */
  private static final int ENTRY_PIXELS = 256;

  /** Below this many pixels to the em, a stretched bitmap has more than the screen, for detail. */
  private static final double OVERSAMPLED = 128;

  private static final double ROOT_TWO = Math.sqrt(2);
  private static final int OPAQUE = 0xFF000000;

  private final ListRecorder canvas;
  private final SpriteLowering sprites;
  private final Map<Look, Painted> kept = new LinkedHashMap<>(16, 0.75f, true);
  private final Affine quad = new Affine();
  private final PixelBox region = new PixelBox();
  private long pixels;

  /**
   * All that decides a bitmap.
   *
   * @param shift where the glyph's origin lies across its pixel
   * @param reach how far the outline reaches in ems, or 0 for the glyph itself
   */
  private record Look(
      GlyphPicture picture,
      double scaleX,
      double scaleY,
      double shift,
      double reach,
      int textColor) {
    Painted paint() {
      Rect box = picture.box();
      // A clear pixel all round lets filtering smooth the edges.
      int left = (int) Math.floor((box.minX() - reach) * scaleX + shift) - 1;
      int top = (int) Math.floor(-(box.maxY() + reach) * scaleY) - 1;
      int width = (int) Math.ceil((box.maxX() + reach) * scaleX + shift) + 1 - left;
      int height = (int) Math.ceil(-(box.minY() - reach) * scaleY) + 1 - top;
      int[] colors = PixelBitmap.allocate(width, height);
      var raster = new GlyphPicture.Raster(width, height, scaleX, scaleY, shift - left, -top);
      picture.paint(colors, raster, textColor);
      if (reach > 0) {
        Silhouette.grow(colors, width, height, reach * scaleX, reach * scaleY);
      }
      return new Painted(new PixelBitmap(width, height, colors), left, top);
    }
  }

  /** A bitmap, and its corner from the pixel that holds the glyph's origin. */
  private record Painted(PixelBitmap bitmap, int left, int top) {
    int cost() {
      return bitmap.pixels().length + ENTRY_PIXELS;
    }
  }

  ColorGlyphLowering(ListRecorder canvas, SpriteLowering sprites) {
    this.canvas = canvas;
    this.sprites = sprites;
  }

  /**
   * Draws a run's colour glyphs, or with a stroke their outlines.
   *
   * @param em from the run's ems to pixels
   * @param snapped whether the run is small and upright, and so sits on a whole pixel
   */
  void draw(
      ShapedRun run,
      Affine em,
      boolean snapped,
      boolean smooth,
      Paint paint,
      @Nullable Stroke stroke,
      int alpha) {
    int argb =
        paint instanceof GradientPaint gradient
            ? Premultiplied.toStraight(gradient.stops().color(0.5))
            : ((Color) paint).argb();
    int tint = ShapeLowering.color(stroke == null ? argb | ~OPAQUE : argb, alpha);
    double reach = stroke == null ? 0 : stroke.width() / 2;
    for (int i = 0; tint != 0 && i < run.glyphs().length; i++) {
      GlyphPicture picture = run.glyphs()[i].picture();
      if (picture == null) {
        continue;
      }
      Rect box = picture.box();
      quad.product(em, 1, 0, 0, 1, run.x()[i], run.y()[i]);
      if (canvas.shows(
          box.minX() - reach, box.minY() - reach, box.maxX() + reach, box.maxY() + reach, quad)) {
        int textColor = stroke == null && picture.usesTextColor() ? argb | OPAQUE : OPAQUE;
        double largest = MAX_SIDE / (Math.max(box.width(), box.height()) + 2 * reach);
        if (snapped && Math.min(em.a, -em.d) >= 1 && Math.max(em.a, -em.d) <= largest) {
          double baseline = Math.floor(em.ty + 0.5) + em.d * run.y()[i];
          drawOnPixels(picture, baseline, smooth ? GlyphMasks.PHASES : 1, reach, textColor, tint);
        } else {
          drawStretched(picture, Math.min(largest, picture.detail()), reach, textColor, tint);
        }
      }
    }
  }

  /** Draws the glyph that {@link #quad} places, to the nearest of some parts of a pixel across. */
  private void drawOnPixels(
      GlyphPicture picture, double baseline, int phases, double reach, int textColor, int tint) {
    double place = Math.floor(quad.tx * phases + 0.5) / phases;
    double x = Math.floor(place);
    // Sizes within a quarter of a pixel share bitmaps, so that a zoom paints fewer.
    double scaleX = Math.rint(4 * quad.a) / 4;
    double scaleY = Math.rint(-4 * quad.d) / 4;
    Painted painted = find(new Look(picture, scaleX, scaleY, place - x, reach, textColor));
    quad.set(1, 0, 0, 1, x, Math.floor(baseline + 0.5));
    emit(painted, tint, false);
  }

  private void drawStretched(
      GlyphPicture picture, double largest, double reach, int textColor, int tint) {
    double scaleX = Math.min(largest, rung(Math.sqrt(quad.a * quad.a + quad.b * quad.b)));
    double scaleY = Math.min(largest, rung(Math.sqrt(quad.c * quad.c + quad.d * quad.d)));
    Painted painted = find(new Look(picture, scaleX, scaleY, 0, reach, textColor));
    quad.product(quad, 1 / scaleX, 0, 0, -1 / scaleY, 0, 0);
    emit(painted, tint, true);
  }

  /** Returns the pixels to the em that serve a size: a power of the square root of two. */
  private static double rung(double size) {
    double wanted = Math.max(size, Math.min(OVERSAMPLED, size * ROOT_TWO));
    double below = Math.scalb(1.0, Math.getExponent(Math.max(wanted, 1e-9)));
    return below >= wanted ? below : below * (below * ROOT_TWO >= wanted ? ROOT_TWO : 2);
  }

  /** Draws a bitmap whose pixels {@link #quad} places. */
  private void emit(Painted painted, int tint, boolean linear) {
    PixelBitmap bitmap = painted.bitmap;
    quad.product(quad, bitmap.width(), 0, 0, bitmap.height(), painted.left, painted.top);
    if (Math.abs(quad.determinant()) >= 1e-6) {
      region.set(0, 0, bitmap.width(), bitmap.height());
      sprites.target(bitmap, region, quad, tint, 0, linear);
    }
  }

  private Painted find(Look look) {
    Painted painted = kept.get(look);
    if (painted == null) {
      painted = look.paint();
      pixels += painted.cost();
      for (Iterator<Painted> old = kept.values().iterator(); pixels > MAX_PIXELS; old.remove()) {
        pixels -= old.next().cost();
      }
      kept.put(look, painted);
    }
    return painted;
  }
}
