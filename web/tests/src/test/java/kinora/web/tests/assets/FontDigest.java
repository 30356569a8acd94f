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
          "AVf i\u2009\u200A\u2004\u2007\u202F\u00A0\u00AD\u200B\u200C\u200D\u200E\uFE0F 12",
          "שלוםאב ,AT(ж[λ)]«»",
          "שלוםאב\u05B8\u05BC ,",
          "AT(ж[λ)]«ב»لا.क्ि山😀\u0221 ");

  /** Without GPOS, platforms differ over Hebrew's points and over marks on the wrong script. */
  private static final int FOR_OLD_FONTS = ALPHABETS.size() - 2;

  private static final int TEXTS = 60;

  private int seed = 14;
  private final Map<Integer, Glyph> seen = new TreeMap<>();

  private FontDigest() {}

  static List<String> of(String name, Font font) {
    var digest = new FontDigest();
    List<String> lines = new ArrayList<>();
    for (String alphabet :
        ALPHABETS.subList(0, name.startsWith("old-") ? FOR_OLD_FONTS : ALPHABETS.size())) {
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

  /** Returns a hash of the steps of a glyph's outline, to a millionth of an em. */
  private static int outline(Glyph glyph) {
    var steps = new Steps();
    glyph.outline().walk(steps);
    return steps.hash;
  }

  private static final class Steps implements Path.Visitor {
    private int hash;

    private void add(double... coordinates) {
      hash = 31 * hash + coordinates.length;
      for (double each : coordinates) {
        hash = 31 * hash + (int) Math.floor(each * 1e6 + 0.3);
      }
    }

    @Override
    public void moveTo(double x, double y) {
      add(x, y, 0);
    }

    @Override
    public void lineTo(double x, double y) {
      add(x, y);
    }

    @Override
    public void quadTo(double cx, double cy, double x, double y) {
      add(cx, cy, x, y);
    }

    @Override
    public void cubicTo(double c1x, double c1y, double c2x, double c2y, double x, double y) {
      add(c1x, c1y, c2x, c2y, x, y);
    }

    @Override
    public void conicTo(double cx, double cy, double x, double y, double weight) {
      add(cx, cy, x, y, weight);
    }

    @Override
    public void close() {
      add();
    }
  }
}
