package kinora.engine.api.internal.lowering;

import kinora.engine.api.internal.drawlist.Affine;
import kinora.engine.api.internal.geometry.PixelBox;
import kinora.engine.api.internal.image.PixelBitmap;
import kinora.engine.api.internal.image.Premultiplied;
import kinora.engine.api.internal.lowering.GlyphPaintings.Look;
import kinora.engine.api.internal.lowering.GlyphPaintings.Painted;
import kinora.engine.api.internal.paint.GradientPaint;
import kinora.engine.api.internal.text.GlyphPicture;
import kinora.engine.api.internal.text.ShapedRun;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Paint;
import kinora.engine.api.scene.Stroke;
import kinora.engine.api.shape.Rect;
import org.jspecify.annotations.Nullable;

/**
 * Records colour glyphs as bitmaps that are painted by the engine, so every backend shows the same.
 * In small upright text a bitmap has the screen's own pixels. Otherwise it has one of a few sizes
 * and is stretched, so that turning and zooming seldom paint again.
 */
final class ColorGlyphLowering {
  /** The most pixels along a side of a bitmap, past which a glyph is magnified. */
  private static final int MAX_SIDE = 1024;

  /** Below this many pixels to the em, a stretched bitmap has more than the screen, for detail. */
  private static final double OVERSAMPLED = 128;

  private static final double ROOT_TWO = Math.sqrt(2);
  private static final int OPAQUE = 0xFF000000;

  private final ListRecorder canvas;
  private final SpriteLowering sprites;
  private final GlyphPaintings paintings = new GlyphPaintings();
  private final Affine quad = new Affine();
  private final PixelBox region = new PixelBox();

  ColorGlyphLowering(ListRecorder canvas, SpriteLowering sprites) {
    this.canvas = canvas;
    this.sprites = sprites;
  }

  void beginFrame() {
    paintings.beginFrame();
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
        if (snapped && Math.min(em.a, -em.d) >= 1 && Math.max(em.a, -em.d) <= largest(box, reach)) {
          double baseline = Math.floor(em.ty + 0.5) + em.d * run.y()[i];
          drawOnPixels(picture, baseline, smooth, reach, textColor, tint);
        } else {
          drawStretched(picture, reach, textColor, tint);
        }
      }
    }
  }

  /** Draws the glyph that {@link #quad} places, on the screen's own pixels. */
  private void drawOnPixels(
      GlyphPicture picture,
      double baseline,
      boolean smooth,
      double reach,
      int textColor,
      int tint) {
    int phases = smooth ? GlyphMasks.PHASES : 1;
    double place = Math.floor(quad.tx * phases + 0.5) / phases;
    double x = Math.floor(place);
    // Sizes within a quarter of a pixel share bitmaps, so that a zoom paints fewer.
    double scaleX = Math.rint(4 * quad.a) / 4;
    double scaleY = Math.rint(-4 * quad.d) / 4;
    double rounded = rounded(reach, Math.max(scaleX, scaleY));
    Painted painted =
        paintings.find(new Look(picture, scaleX, scaleY, place - x, rounded, textColor, smooth));
    quad.set(1, 0, 0, 1, x, Math.floor(baseline + 0.5));
    emit(painted, tint, false);
  }

  private void drawStretched(GlyphPicture picture, double reach, int textColor, int tint) {
    double across = rung(Math.sqrt(quad.a * quad.a + quad.b * quad.b));
    double down = rung(Math.sqrt(quad.c * quad.c + quad.d * quad.d));
    double rounded = rounded(reach, Math.min(Math.max(across, down), largest(picture.box(), 0)));
    double largest = Math.min(picture.detail(), largest(picture.box(), rounded));
    double scaleX = Math.min(largest, across);
    double scaleY = Math.min(largest, down);
    Painted painted =
        paintings.find(new Look(picture, scaleX, scaleY, 0, rounded, textColor, true));
    quad.product(quad, 1 / scaleX, 0, 0, -1 / scaleY, 0, 0);
    emit(painted, tint, true);
  }

  /** Returns the most pixels to the em at which a glyph and its outline fit in a bitmap. */
  private static double largest(Rect box, double reach) {
    return MAX_SIDE / (Math.max(box.width(), box.height()) + 2 * reach);
  }

  /**
   * Rounds an outline's reach in ems to a quarter of a pixel, or a wide one by up to a sixteenth.
   * It changes with the size of its text, whose tween would otherwise paint in every frame.
   */
  private static double rounded(double reach, double pixelsPerEm) {
    double pixels = reach * pixelsPerEm;
    double step = Math.max(0.25, Math.scalb(1.0, Math.getExponent(pixels) - 3));
    return reach == 0 ? 0 : Math.max(1, Math.rint(pixels / step)) * step / pixelsPerEm;
  }

  /** Returns the pixels to the em that serve a size: a power of the square root of two. */
  private static double rung(double size) {
    double wanted = Math.max(size, Math.min(OVERSAMPLED, size * ROOT_TWO));
    double below = Math.scalb(1.0, Math.getExponent(Math.max(wanted, 1e-9)));
    return below >= wanted ? below : below * (below * ROOT_TWO >= wanted ? ROOT_TWO : 2);
  }

  /** Draws a bitmap whose pixels {@link #quad} places. */
  private void emit(Painted painted, int tint, boolean linear) {
    PixelBitmap bitmap = painted.bitmap();
    quad.product(quad, bitmap.width(), 0, 0, bitmap.height(), painted.left(), painted.top());
    if (Math.abs(quad.determinant()) >= 1e-6) {
      region.set(0, 0, bitmap.width(), bitmap.height());
      sprites.target(bitmap, region, quad, tint, 0, linear);
    }
  }
}
