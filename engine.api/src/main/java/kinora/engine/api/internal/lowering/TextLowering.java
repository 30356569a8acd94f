package kinora.engine.api.internal.lowering;

import java.util.List;
import java.util.Objects;
import kinora.engine.api.internal.drawlist.Affine;
import kinora.engine.api.internal.drawlist.RecordedDrawList;
import kinora.engine.api.internal.image.PixelBitmap;
import kinora.engine.api.internal.image.StyledSprite;
import kinora.engine.api.internal.tessellation.PolygonSink;
import kinora.engine.api.internal.text.Glyph;
import kinora.engine.api.internal.text.ShapedRun;
import kinora.engine.api.internal.text.StyledSpan;
import kinora.engine.api.internal.text.TextBlock;
import kinora.engine.api.internal.text.TextLayout;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Paint;
import kinora.engine.api.scene.Stroke;
import org.jspecify.annotations.Nullable;

/**
 * Records text. Small upright text in a plain colour becomes cached masks on a baseline snapped to
 * a whole pixel, which keeps it sharp. Any other becomes a path. Colour glyphs have no outline, and
 * are drawn after their run. A bitmap font's glyphs are sprites.
 */
final class TextLowering {
  /** The most pixels to the em that masks serve. A pixel font has only masks to stay hard with. */
  private static final double MAX_SMOOTH = 72;

  private static final double MAX_UNSMOOTHED = 512;

  private final ListRecorder canvas;
  private final ShapeLowering shapes;
  private final SpriteLowering sprites;
  private final GlyphMasks masks = new GlyphMasks();
  private final ColorGlyphLowering pictures;
  private final BitmapGlyphLowering bitmaps;

  // From a run's ems to model units, and to pixels.
  private final Affine toModel = new Affine();
  private final Affine em = new Affine();

  // The arguments of the present call of draw.
  private final Affine toDevice = new Affine();
  private int alpha;
  private boolean linear;

  TextLowering(ListRecorder canvas, ShapeLowering shapes, SpriteLowering sprites) {
    this.canvas = canvas;
    this.shapes = shapes;
    this.sprites = sprites;
    pictures = new ColorGlyphLowering(canvas, sprites);
    bitmaps = new BitmapGlyphLowering(canvas, sprites);
  }

  void beginFrame() {
    pictures.beginFrame();
  }

  void draw(TextBlock text, double x, double y, Paint paint, Affine m, int alpha, boolean linear) {
    toDevice.set(m);
    this.alpha = alpha;
    this.linear = linear;
    // Every outline goes first, so that none covers a neighbouring glyph.
    if (text.outlineWidth > 0) {
      lines(text, x, y, null);
    }
    lines(text, x, y, paint);
  }

  /** Draws the lines that show: their glyphs and images, or with no paint their outlines. */
  private void lines(TextBlock text, double x, double y, @Nullable Paint paint) {
    List<TextLayout.Line> lines = text.layout().lines();
    for (int i = firstShown(text, 0, x, y); i < lines.size(); i = firstShown(text, i + 1, x, y)) {
      TextLayout.Line line = lines.get(i);
      double left = x + text.left(line);
      double baseline = y + text.baseline(line);
      for (int j = 0; j < line.runs().size(); j++) {
        TextLayout.Run run = line.runs().get(j);
        double start = left + run.x();
        if (shows(text, start, run.width(), baseline - line.descent(), baseline + line.ascent())) {
          run(run, text.span(run.span()), start, baseline, paint);
        }
      }
    }
  }

  /** Returns the first line from one on that may show, passing the others in long strides. */
  private int firstShown(TextBlock text, int from, double x, double y) {
    List<TextLayout.Line> lines = text.layout().lines();
    int at = from;
    for (int stride = 1; at < lines.size() && stride > 0; ) {
      int last = Math.min(at + stride, lines.size()) - 1;
      double top = y + text.baseline(lines.get(at)) + text.layout().ascent();
      double bottom = y + text.baseline(lines.get(last)) - text.layout().descent();
      if (shows(text, x + text.left(), text.width(), bottom, top)) {
        stride /= 2;
      } else {
        at = last + 1;
        stride *= 2;
      }
    }
    return at;
  }

  private boolean shows(TextBlock text, double left, double width, double bottom, double top) {
    double margin = text.reach();
    return canvas.shows(
        left - margin, bottom - margin, left + width + margin, top + margin, toDevice);
  }

  private void run(
      TextLayout.Run run, StyledSpan span, double x, double baseline, @Nullable Paint paint) {
    StyledSprite sprite = span.sprite();
    ShapedRun shaped = run.shaped();
    if (shaped != null) {
      double size = span.piece().size() * shaped.scale();
      Stroke outline = span.outline();
      em.product(toDevice, toModel.set(size, 0, 0, size, x, baseline));
      if (paint != null) {
        Color own = span.color();
        glyphs(shaped, span, own == null ? paint : own, null);
      } else if (outline != null) {
        Stroke inEms = shaped.scale() == 1 ? outline : Stroke.of(outline.width() / shaped.scale());
        glyphs(shaped, span, span.outlineColor(), inEms);
      }
    } else if (sprite != null && paint != null) {
      double inset = Math.min(sprite.startX(), sprite.startX() + sprite.spanX());
      sprites.draw(sprite, x - inset, baseline, toDevice, alpha * 0x01010101, linear);
    }
  }

  private void glyphs(ShapedRun run, StyledSpan span, Paint paint, @Nullable Stroke stroke) {
    boolean smooth = Objects.requireNonNull(span.piece().font()).smooth();
    if (run.face().source() != null) {
      bitmaps.draw(run, toModel, toDevice, smooth, paint, stroke, alpha);
      return;
    }
    boolean upright = em.keepsAxes() && em.a > Math.abs(em.b) && -em.d > Math.abs(em.c);
    double size = Math.max(em.a, -em.d) * (stroke == null ? 1 : 1 + stroke.width());
    boolean snapped = upright && size <= (smooth ? MAX_SMOOTH : MAX_UNSMOOTHED);
    if (snapped && paint instanceof Color plain) {
      GlyphMasks.Strike strike = masks.strike(run.face(), em.a, -em.d, smooth, stroke);
      asMasks(run, strike, smooth, ShapeLowering.color(plain.argb(), alpha));
    } else if (!em.isDegenerate()) {
      asPath(run, stroke);
      shapes.endPath(false, paint, toDevice, alpha);
    }
    if (run.hasPictures() && !em.isDegenerate()) {
      pictures.draw(run, em, snapped, smooth, paint, stroke, alpha);
    }
  }

  private void asMasks(ShapedRun run, GlyphMasks.Strike strike, boolean smooth, int color) {
    if (Double.isNaN(em.tx + em.ty)) {
      return;
    }
    RecordedDrawList list = canvas.list;
    Glyph[] glyphs = run.glyphs();
    float[] across = run.x();
    float[] up = run.y();
    int mark = list.beginGlyphs(color);
    double baseline = Math.floor(em.ty + 0.5) + 0.5;
    double start = smooth ? em.tx + 0.5 / GlyphMasks.PHASES : Math.floor(em.tx + 0.5) + 0.5;
    int level = floor(baseline);
    int phases = smooth ? GlyphMasks.PHASES - 1 : 0;
    for (int i = 0; i < glyphs.length; i++) {
      int place = floor((start + em.a * across[i]) * GlyphMasks.PHASES);
      GlyphMasks.Mask mask = strike.find(glyphs[i], place & phases);
      if (mask == null) {
        mask = strike.add(glyphs[i], place & phases);
      }
      PixelBitmap bitmap = mask.bitmap();
      // Far out, these may overflow, and the glyph is then not in view.
      int x = (place >> GlyphMasks.PHASE_BITS) + mask.left();
      int y = (up[i] == 0 ? level : floor(baseline + em.d * up[i])) + mask.top();
      if (bitmap != null && canvas.touchPixels(x, y, x + bitmap.width(), y + bitmap.height())) {
        list.glyph(bitmap, x, y);
      }
    }
    list.endGlyphs(mark);
  }

  private static int floor(double value) {
    return (int) Math.floor(value);
  }

  private void asPath(ShapedRun run, @Nullable Stroke stroke) {
    PolygonSink sink = canvas.beginOutline(em);
    if (canvas.outlines.recall(run, stroke, em)) {
      return;
    }
    for (int i = 0; i < run.glyphs().length; i++) {
      canvas.tessellator.setTransform(
          em.a, em.b, em.c, em.d, em.x(run.x()[i], run.y()[i]), em.y(run.x()[i], run.y()[i]));
      if (stroke == null) {
        canvas.tessellator.fill(run.glyphs()[i].outline(), sink);
      } else {
        canvas.tessellator.stroke(run.glyphs()[i].outline(), stroke, sink);
      }
    }
    canvas.outlines.traced();
  }
}
