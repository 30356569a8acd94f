package kinora.web.assets.text;

import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import kinora.engine.api.shape.Path;
import kinora.engine.assets.internal.platform.GlyphShaper;
import kinora.web.link.UsesPart;
import kinora.web.page.Page;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * Shapes and outlines one font. It has the desktop's scale, and sums in floats as that does, since
 * the widths that a font leaves to HarfBuzz, such as a thin space's, are not whole units.
 */
@UsesPart("harfbuzz")
public final class HarfBuzzShaper implements GlyphShaper {
  /** HarfBuzz's numbers to each pixel. */
  private static final int FIXED_ONE = 1 << 16;

  /** The chars on either side that hold the five code points which HarfBuzz looks at. */
  private static final int CONTEXT = 10;

  /** How many numbers follow each kind of step in an outline. */
  private static final int[] COORDINATES = {2, 2, 4, 6, 0};

  private final HarfBuzz harfBuzz = Page.part("harfbuzz");
  private final int unitsPerEm;
  private final int pixelsPerUnit;
  private final int font;
  private final FallbackSpacing fallback;

  public HarfBuzzShaper(byte[] file, int unitsPerEm) throws IOException {
    this.unitsPerEm = unitsPerEm;
    pixelsPerUnit = GlyphShaper.pixelsPerUnit(unitsPerEm);
    font = harfBuzz.open(Int8Array.copyFromJavaArray(file), pixelsPerUnit * unitsPerEm * FIXED_ONE);
    fallback = new FallbackSpacing(file, pixelsPerUnit * FIXED_ONE);
    if (font == 0) {
      throw new IOException("the browser has no memory left for it");
    }
  }

  @Override
  public boolean canRead(int[] ids) {
    return Arrays.stream(ids).anyMatch(id -> harfBuzz.outline(font, id) != null);
  }

  @Override
  public Placed shape(char[] text, int start, int end, boolean rightToLeft) {
    List<ScriptStretch> stretches = ScriptStretch.split(text, start, end);
    if (rightToLeft) {
      Collections.reverse(stretches);
    }
    List<ShapedStretch> shaped =
        stretches.stream().map(each -> glyphs(text, each, rightToLeft)).toList();
    int count = shaped.stream().mapToInt(ShapedStretch::count).sum();
    var placed = new Placed(new int[count], new int[count], new double[2 * count + 2]);
    float[] origin = new float[2];
    int next = 0;
    for (ShapedStretch glyphs : shaped) {
      float[] pen = new float[2];
      for (int i = 0; i < glyphs.count(); i++, next++) {
        placed.ids()[next] = glyphs.id(i);
        placed.chars()[next] = glyphs.charIndex(i) - start;
        for (int axis = 0; axis < 2; axis++) {
          float place = origin[axis] + pen[axis] + pixels(glyphs.offset(i, axis));
          placed.places()[2 * next + axis] = (double) place / pixelsPerUnit;
          pen[axis] += pixels(glyphs.advance(i, axis));
        }
      }
      for (int axis = 0; axis < 2; axis++) {
        origin[axis] += pen[axis];
        placed.places()[2 * next + axis] = (double) origin[axis] / pixelsPerUnit;
      }
    }
    return placed;
  }

  private ShapedStretch glyphs(char[] text, ScriptStretch stretch, boolean rightToLeft) {
    int first = Math.max(0, stretch.start() - CONTEXT);
    var around = new String(text, first, Math.min(text.length, stretch.end() + CONTEXT) - first);
    int start = stretch.start() - first;
    int end = stretch.end() - first;
    int[] values =
        harfBuzz.shape(font, around, start, end, stretch.script(), rightToLeft).copyToJavaArray();
    var glyphs = new ShapedStretch(values, first);
    fallback.apply(glyphs, text, stretch.script());
    return glyphs;
  }

  private static float pixels(int fixed) {
    return (float) fixed / FIXED_ONE;
  }

  @Override
  public Path outline(int id) {
    Float32Array drawn = harfBuzz.outline(font, id);
    float[] steps = drawn == null ? new float[0] : drawn.copyToJavaArray();
    double scale = 1.0 / pixelsPerUnit / unitsPerEm / FIXED_ONE;
    Path.Builder path = Path.builder();
    double[] p = new double[6];
    for (int at = 0; at < steps.length; ) {
      int kind = (int) steps[at++];
      for (int i = 0; i < COORDINATES[kind]; i++) {
        p[i] = steps[at++] * scale;
      }
      switch (kind) {
        case 0 -> path.moveTo(p[0], p[1]);
        case 1 -> path.lineTo(p[0], p[1]);
        case 2 -> path.quadTo(p[0], p[1], p[2], p[3]);
        case 3 -> path.cubicTo(p[0], p[1], p[2], p[3], p[4], p[5]);
        default -> path.close();
      }
    }
    return path.build();
  }
}
