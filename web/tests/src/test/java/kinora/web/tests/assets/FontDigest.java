package kinora.web.tests.assets;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import kinora.engine.api.internal.text.Face;
import kinora.engine.api.internal.text.FaceList;
import kinora.engine.api.internal.text.Glyph;
import kinora.engine.api.internal.text.ShapedRun;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Path;

/** What a font makes of seeded texts in several scripts. */
final class FontDigest {
  /** The letters of each text come from one of these. The last mix scripts and rare characters. */
  private static final List<String> ALPHABETS =
      List.of(
          "AVTWafily.,-“”’(1)%/:x>  é\u0301\u0323",
          "СъешьжеАТГУЛд., «»ΞεσκάζΑΤ",
          "السلامعيكبةئ١٢ \u064E\u0651\u064F\u0640،()",
          "क्षत्रियाँरहिंदी१। ",
          "שלוםאב\u05B8\u05BC ,",
          "AVf i\u2009\u200A\u2004\u2007\u202F\u00A0\u00AD\u200B\u200C\u200D\u200E\uFE0F\u2044 12",
          "AT(ж[λ)]«ב»لا.क्ि山😀\u0221 ");

  private static final int TEXTS = 60;

  private int seed = 14;
  private final Map<Integer, Glyph> seen = new TreeMap<>();

  private FontDigest() {}

  static List<String> of(String name, Font font) {
    var digest = new FontDigest();
    List<String> lines = new ArrayList<>();
    for (String alphabet : ALPHABETS) {
      for (int i = 0; i < TEXTS; i++) {
        String text = digest.text(alphabet);
        lines.add(name + " " + codes(text) + digest.glyphs(font, text) + measures(font, text));
      }
    }
    digest.seen.forEach((id, glyph) -> lines.add(name + " outline " + id + " " + outline(glyph)));
    return lines;
  }

  private String text(String alphabet) {
    int[] letters = alphabet.codePoints().toArray();
    var text = new StringBuilder();
    for (int left = 1 + next(14); left > 0; left--) {
      text.appendCodePoint(letters[next(letters.length)]);
    }
    return text.toString();
  }

  private int next(int bound) {
    seed = seed * 1_664_525 + 1_013_904_223;
    return (seed >>> 8) % bound;
  }

  private static List<String> codes(String text) {
    return text.codePoints().mapToObj(Integer::toHexString).toList();
  }

  /** Versions of the JDK differ in whether what is hidden leaves an empty glyph. */
  private String glyphs(Font font, String text) {
    Face face = ((FaceList) font).faces().get(0);
    boolean rightToLeft = text.chars().anyMatch(c -> c >= 0x590 && c < 0x700);
    ShapedRun run = face.shape(text, 0, text.length(), rightToLeft);
    var out = new StringBuilder();
    for (int i = 0; i < run.glyphs().length; i++) {
      Glyph glyph = run.glyphs()[i];
      if (!glyph.outline().isEmpty()) {
        seen.put(glyph.id(), glyph);
        out.append(" " + glyph.id() + "@" + bits(run.x()[i]) + "," + bits(run.y()[i]));
      }
    }
    return out.toString();
  }

  private static String measures(Font font, String characters) {
    Text text = Text.of(characters, font, 13.7);
    Text wrapped = text.wrapped(40);
    long carets = 0;
    for (int i = 0; i <= characters.length(); i++) {
      carets = 31 * carets + Double.doubleToLongBits(text.caret(i).start().x() + 0.0);
    }
    return " width "
        + bits(text.width())
        + " wrapped "
        + bits(wrapped.width())
        + " "
        + bits(wrapped.height())
        + " carets "
        + carets;
  }

  private static String bits(double value) {
    return Long.toHexString(Double.doubleToLongBits(value + 0.0)).replaceFirst("(?<=.)0+$", "");
  }

  private static String outline(Glyph glyph) {
    var out = new StringBuilder();
    glyph
        .outline()
        .walk(
            new Path.Visitor() {
              public void moveTo(double x, double y) {
                p("M", x, y);
              }

              public void lineTo(double x, double y) {
                p("L", x, y);
              }

              public void quadTo(double a, double b, double x, double y) {
                p("Q", a, b, x, y);
              }

              public void cubicTo(double a, double b, double c, double d, double x, double y) {
                p("C", a, b, c, d, x, y);
              }

              public void conicTo(double a, double b, double x, double y, double w) {
                p("K", a, b, x, y);
              }

              public void close() {
                p("Z");
              }

              void p(String k, double... v) {
                out.append(k);
                for (double d : v) out.append((long) Math.floor(d * 1e6 + .5) + " ");
              }
            });
    return out.toString();
  }
}
