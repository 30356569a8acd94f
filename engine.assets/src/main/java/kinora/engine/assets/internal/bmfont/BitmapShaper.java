package kinora.engine.assets.internal.bmfont;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import kinora.engine.api.internal.text.Blanks;
import kinora.engine.api.internal.text.Face;
import kinora.engine.api.internal.text.Glyph;
import kinora.engine.api.internal.text.ShapedRun;
import kinora.engine.api.internal.unicode.Graphemes;
import kinora.engine.assets.internal.bmfont.BitmapGlyphs.Letter;

/**
 * Places a bitmap font's glyphs side by side, with kerning. The run's em is a pixel of the page.
 */
record BitmapShaper(BitmapGlyphs font, boolean bold, boolean rightToLeft) {
  /** Pairs that change places in text that runs from the right. */
  private static final String MIRRORED = "()<>[]{}«»‹›";

  /** What a reader takes for one character, by the index of its first char in the run. */
  private record Cluster(int start, List<Letter> letters) {}

  ShapedRun shape(Face face, String text, int start, int end) {
    List<Cluster> clusters = clusters(text.substring(start, end));
    if (rightToLeft) {
      Collections.reverse(clusters);
    }
    int most = clusters.stream().mapToInt(cluster -> cluster.letters.size()).sum();
    Glyph[] glyphs = new Glyph[most];
    float[] x = new float[most];
    double[] before = new double[end - start + 1];
    int count = 0;
    int pen = 0;
    for (int i = 0; i < clusters.size(); i++) {
      List<Letter> letters = clusters.get(i).letters;
      int width = 0;
      for (Letter letter : letters) {
        Glyph glyph = letter.glyph();
        if (glyph != null) {
          glyphs[count] = glyph;
          x[count++] = pen + width;
        }
        width += letter.advance();
      }
      if (i + 1 < clusters.size()) {
        int next = clusters.get(i + 1).letters.get(0).codePoint();
        width += font.kerning.between(letters.get(0).codePoint(), next);
      }
      // Carets must not run backwards.
      width = Math.max(0, width);
      before[clusters.get(i).start + 1] = width;
      pen += width;
    }
    for (int i = 1; i < before.length; i++) {
      before[i] += before[i - 1];
    }
    return new ShapedRun(
        face,
        Arrays.copyOf(glyphs, count),
        x,
        new float[count],
        before,
        pen,
        false,
        1.0 / font.size);
  }

  /** Returns those that are not hidden, in reading order. */
  private List<Cluster> clusters(String run) {
    List<Cluster> clusters = new ArrayList<>(run.length());
    for (int from = 0, to; from < run.length(); from = to) {
      to = Graphemes.end(run, from);
      List<Letter> letters = letters(run.substring(from, to));
      if (!letters.isEmpty()) {
        clusters.add(new Cluster(from, letters));
      }
    }
    return clusters;
  }

  /** Joins accents to their letter if the font has the result, and drops those that it lacks. */
  private List<Letter> letters(String cluster) {
    String chars = cluster;
    if (cluster.codePointCount(0, cluster.length()) > 1) {
      String composed = Normalizer.normalize(cluster, Normalizer.Form.NFC);
      chars = font.has(composed.codePointAt(0)) ? composed : cluster;
    }
    List<Letter> letters = new ArrayList<>(1);
    for (int at = 0; at < chars.length(); at = chars.offsetByCodePoints(at, 1)) {
      int codePoint = mirrored(chars.codePointAt(at));
      if (!Blanks.isHidden(codePoint) && (letters.isEmpty() || font.has(codePoint))) {
        Letter letter = font.letter(codePoint);
        letters.add(bold ? font.bold(letter) : letter);
      }
    }
    return letters;
  }

  private int mirrored(int codePoint) {
    int index = rightToLeft ? MIRRORED.indexOf(codePoint) : -1;
    return index >= 0 && font.has(MIRRORED.charAt(index ^ 1))
        ? MIRRORED.charAt(index ^ 1)
        : codePoint;
  }
}
