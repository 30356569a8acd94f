package kinora.engine.assets.internal.svg;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import kinora.engine.api.internal.text.ShapedRun;
import kinora.engine.api.internal.text.TextBlock;
import kinora.engine.api.internal.text.TextLayout.Run;
import kinora.engine.api.internal.unicode.Graphemes;
import kinora.engine.api.scene.Span;
import kinora.engine.api.scene.Text;

/** Shapes one chunk of a text as the engine shapes any line, and cuts it into clusters. */
final class TextClusters {
  /** The chars on either side of a letter that may decide how it joins. */
  private static final int CONTEXT = 10;

  private final String characters;

  /** The letter of each char. */
  private final List<TextLetter> letterAt = new ArrayList<>();

  private final List<Span> spans = new ArrayList<>();

  private TextClusters(List<TextLetter> chunk) {
    var all = new StringBuilder();
    int start = 0;
    for (int i = 0; i < chunk.size(); i++) {
      TextLetter letter = chunk.get(i);
      all.appendCodePoint(letter.isBlank() ? ' ' : letter.codePoint);
      letterAt.addAll(Collections.nCopies(all.length() - letterAt.size(), letter));
      if (i + 1 == chunk.size() || !chunk.get(i + 1).span.isSame(letter.span)) {
        spans.add(Span.of(all.substring(start), letter.span.font().font(), 1));
        start = all.length();
      }
    }
    characters = all.toString();
  }

  /** Returns the clusters of some letters, from left to right. */
  static List<TextCluster> of(List<TextLetter> chunk) {
    var shaper = new TextClusters(chunk);
    Text.Direction direction =
        chunk.get(0).span.isRightToLeft()
            ? Text.Direction.RIGHT_TO_LEFT
            : Text.Direction.LEFT_TO_RIGHT;
    var line = (TextBlock) Text.of(shaper.spans).withDirection(direction);
    List<TextCluster> clusters = new ArrayList<>();
    for (Run run : line.layout().lines().get(0).runs()) {
      clusters.addAll(shaper.clusters(run));
    }
    return clusters;
  }

  private List<TextCluster> clusters(Run run) {
    TextSpan span = letterAt.get(run.start()).span;
    boolean whole = !span.isSpaced();
    for (int at = run.start(); at < run.end(); at++) {
      TextLetter letter = letterAt.get(at);
      whole &= letter.degrees == 0 && (at == run.start() || (letter.dx == 0 && letter.dy == 0));
    }
    if (whole) {
      return List.of(cluster(run.start(), run.end(), requireNonNull(run.shaped())));
    }
    List<TextCluster> clusters = new ArrayList<>();
    for (int from = run.start(), to, before = from; from < run.end(); before = from, from = to) {
      to = Math.min(run.end(), Graphemes.end(characters, from));
      TextCluster next = cluster(from, to, shape(run, from, to));
      next.gap = next.first.spacing();
      if (!clusters.isEmpty() && span.isKerned()) {
        TextCluster last = clusters.get(clusters.size() - 1);
        double kerning = kerning(last.glyphs, next.glyphs, shape(run, before, to));
        (run.rightToLeft() ? next : last).advance += span.size() * kerning;
      }
      clusters.add(next);
    }
    if (run.rightToLeft()) {
      Collections.reverse(clusters);
    }
    return clusters;
  }

  private TextCluster cluster(int from, int to, ShapedRun glyphs) {
    TextLetter first = letterAt.get(from);
    return new TextCluster(
        first, characters.substring(from, to), glyphs, first.span.size() * glyphs.width());
  }

  private ShapedRun shape(Run run, int from, int to) {
    int start = Math.max(0, from - CONTEXT);
    String around = characters.substring(start, Math.min(characters.length(), to + CONTEXT));
    return requireNonNull(run.shaped())
        .face()
        .shape(around, from - start, to - start, run.rightToLeft());
  }

  /** Returns the ems that two letters gain by standing together, unless they make a ligature. */
  private static double kerning(ShapedRun one, ShapedRun other, ShapedRun both) {
    boolean joined = both.glyphs().length != one.glyphs().length + other.glyphs().length;
    return joined ? 0 : both.width() - one.width() - other.width();
  }
}
