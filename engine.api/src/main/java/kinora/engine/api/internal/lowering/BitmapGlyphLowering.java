package kinora.engine.api.internal.lowering;

import kinora.engine.api.internal.drawlist.Affine;
import kinora.engine.api.internal.geometry.Snapping;
import kinora.engine.api.internal.image.StyledSprite;
import kinora.engine.api.internal.paint.GradientPaint;
import kinora.engine.api.internal.text.GlyphSprite;
import kinora.engine.api.internal.text.ShapedRun;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Paint;
import kinora.engine.api.scene.Stroke;
import kinora.engine.api.shape.Rect;
import org.jspecify.annotations.Nullable;

/**
 * Records a bitmap font's glyphs as sprites. At a whole scale a run is moved onto the screen's
 * pixels and drawn unfiltered, straight from its pages. At any other, each glyph is filtered from a
 * copy that is enlarged a whole number of times, which blurs only the borders between its pixels.
 */
final class BitmapGlyphLowering {
  /** A scale this near a whole number is off by rounding. */
  private static final double SLACK = 1e-5;

  private static final int MAX_ZOOM = 4;

  /** The side past which a glyph's copy is not enlarged, in pixels. */
  private static final int MAX_ZOOMED_SIDE = 256;

  /** The furthest that an outline reaches, in pixels of the page. */
  private static final int MAX_REACH = 64;

  private final ListRecorder canvas;
  private final SpriteLowering sprites;

  /** From pixels of the page to those of the screen, for the run and for one glyph of it. */
  private final Affine placed = new Affine();

  private final Affine glyphPlaced = new Affine();

  BitmapGlyphLowering(ListRecorder canvas, SpriteLowering sprites) {
    this.canvas = canvas;
    this.sprites = sprites;
  }

  /**
   * Draws a run's glyphs, or with a stroke their outlines.
   *
   * @param toModel from pixels of the page to the units that a gradient is given in
   * @param toDevice from those units to the screen's pixels
   */
  void draw(
      ShapedRun run,
      Affine toModel,
      Affine toDevice,
      boolean smooth,
      Paint paint,
      @Nullable Stroke stroke,
      int alpha) {
    if (placed.product(toDevice, toModel).isDegenerate()) {
      return;
    }
    boolean whole = snapIfWhole(placed);
    boolean level = Math.abs(placed.b) + Math.abs(placed.c) < SLACK;
    boolean filtered = !whole && (smooth || !level);
    if (level) {
      placed.ty = Snapping.nearest(placed.ty, 1);
    }
    double scale = Math.sqrt(Math.abs(placed.determinant()));
    int margin = !filtered ? 0 : scale < 1 ? 2 : 1;
    double width = stroke == null ? 0 : Math.min(MAX_REACH, stroke.width() / 2);
    int tint = ShapeLowering.color(paint instanceof Color plain ? plain.argb() : -1, alpha);
    for (int i = 0; i < run.glyphs().length; i++) {
      GlyphSprite glyph = run.glyphs()[i].sprite();
      Rect box = run.glyphs()[i].box();
      glyphPlaced.product(placed, 1, 0, 0, 1, run.x()[i], 0);
      if (glyph == null || !shows(box, width)) {
        continue;
      }
      if (!filtered) {
        // Then a letter loses or repeats the same columns wherever it stands.
        glyphPlaced.tx = Snapping.nearest(glyphPlaced.tx, 1);
      }
      StyledSprite sprite = glyph.sprite();
      int border = 0;
      if (filtered || stroke != null || glyph.smear() > 0 || paint instanceof GradientPaint) {
        double reach = stroke == null ? 0 : rounded(width, glyph.hard() ? 1 : 0.25);
        GlyphCopy.Wash wash =
            paint instanceof GradientPaint gradient
                ? new GlyphCopy.Wash(gradient, toModel.a, toModel.x(run.x()[i], 0), toModel.ty)
                : null;
        border = margin + (int) Math.ceil(reach);
        int zoom = filtered ? zoom(scale, Math.max(box.width(), box.height()) + 2 * border) : 1;
        var copy = new GlyphCopy(glyph, border, reach, wash, zoom);
        sprite = glyph.copies().find(copy, copy::paint);
      }
      sprites.draw(
          sprite, glyph.left() - border, glyph.top() + border, glyphPlaced, tint, filtered);
    }
  }

  private boolean shows(Rect box, double reach) {
    return canvas.shows(
        box.minX() - reach,
        box.minY() - reach,
        box.maxX() + reach,
        box.maxY() + reach,
        glyphPlaced);
  }

  /** Lays a page's pixels exactly on the screen's if they nearly fit, mirrored or on their side. */
  private static boolean snapIfWhole(Affine m) {
    double a = Math.rint(m.a);
    double b = Math.rint(m.b);
    double c = Math.rint(m.c);
    double d = Math.rint(m.d);
    double error = Math.abs(m.a - a) + Math.abs(m.b - b) + Math.abs(m.c - c) + Math.abs(m.d - d);
    boolean keepsAxes = b == 0 && c == 0 ? a * d != 0 : a == 0 && d == 0 && b * c != 0;
    if (error < SLACK && keepsAxes) {
      m.set(a, b, c, d, Snapping.nearest(m.tx, 1), Snapping.nearest(m.ty, 1));
      return true;
    }
    return false;
  }

  private static double rounded(double reach, double step) {
    return Math.max(step, Snapping.nearest(reach, step));
  }

  /** At the nearest whole number, a border is blurred over about one pixel of the screen. */
  private static int zoom(double scale, double side) {
    double wanted = Math.min(MAX_ZOOM, Math.rint(scale));
    return (int) Math.max(1, Math.min(wanted, MAX_ZOOMED_SIDE / side));
  }
}
