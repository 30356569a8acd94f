package kinora.engine.assets.internal.svg;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import kinora.engine.assets.internal.figure.Figures;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/** Gives each cluster of a {@code text} its place, as a pen moves through them. */
final class TextPlacer {
  /** Letters that are anchored together, from left to right, and the first that is read. */
  private record Chunk(TextLetter first, List<TextCluster> clusters) {}

  /** The pen. On a path, x is the distance along it and y that across. */
  private double x;

  private double y;
  private @Nullable TextTrack track;

  private TextPlacer() {}

  /** Returns the clusters that show, in the order to paint them. */
  static List<TextCluster> place(List<TextLetter> letters) {
    List<Chunk> chunks = chunks(letters);
    List<TextCluster> all = chunks.stream().flatMap(chunk -> chunk.clusters.stream()).toList();
    Map<TextSpan.Fit, List<TextCluster>> fitted = new LinkedHashMap<>();
    for (TextCluster cluster : all) {
      TextSpan.Fit fit = cluster.span().fit();
      if (fit != null) {
        fitted.computeIfAbsent(fit, key -> new ArrayList<>()).add(cluster);
      }
    }
    fitted.forEach(TextPlacer::fit);
    var pen = new TextPlacer();
    chunks.forEach(pen::place);
    return all.stream().filter(cluster -> cluster.place != null).toList();
  }

  private static List<Chunk> chunks(List<TextLetter> letters) {
    List<Chunk> chunks = new ArrayList<>();
    for (int from = 0, to; from < letters.size(); from = to) {
      to = from + 1;
      while (to < letters.size() && !letters.get(to).startsChunk(letters.get(to - 1))) {
        to++;
      }
      // Figma and Inkscape end each line with a line feed, which takes no room.
      int end = to > from + 1 && letters.get(to - 1).codePoint == '\n' ? to - 1 : to;
      chunks.add(new Chunk(letters.get(from), TextClusters.of(letters.subList(from, end))));
    }
    return chunks;
  }

  private static void fit(TextSpan.Fit fit, List<TextCluster> clusters) {
    clusters.get(clusters.size() - 1).gap = 0;
    double natural = clusters.stream().mapToDouble(each -> each.advance + each.gap).sum();
    for (int i = 0; i < clusters.size(); i++) {
      TextCluster cluster = clusters.get(i);
      if (fit.stretches && natural > 1e-9) {
        cluster.stretch = fit.length / natural;
        cluster.advance *= cluster.stretch;
        cluster.gap *= cluster.stretch;
      } else if (i + 1 < clusters.size()) {
        cluster.gap += (fit.length - natural) / (clusters.size() - 1);
      }
    }
  }

  private void place(Chunk chunk) {
    TextLetter first = chunk.first;
    follow(first.span.track());
    x = (Double.isNaN(first.x) ? x : first.x) + first.dx;
    y = (Double.isNaN(first.y) || track != null ? y : first.y) + first.dy;
    double width = 0;
    double lastGap = 0;
    for (TextCluster cluster : chunk.clusters) {
      width += lastGap + (cluster.first.equals(first) ? 0 : cluster.first.dx) + cluster.advance;
      lastGap = cluster.gap;
    }
    double at = x - first.span.anchor() * width;
    for (TextCluster cluster : chunk.clusters) {
      if (!cluster.first.equals(first)) {
        at += cluster.first.dx;
        y += cluster.first.dy;
      }
      cluster.place = frame(cluster, at);
      at += cluster.advance + cluster.gap;
    }
    x += first.span.isRightToLeft() ? -width - lastGap : width + lastGap;
  }

  /** Takes the pen onto a path, or off one at its end. */
  private void follow(@Nullable TextTrack next) {
    if (Objects.equals(next, track)) {
      return;
    }
    Matrix3x2d end = next == null && track != null ? track.end() : null;
    x = end == null ? 0 : end.m20;
    y = end == null ? 0 : end.m21;
    track = next;
  }

  /** On a path, it is a cluster's middle that lies on the line. */
  private @Nullable Matrix3x2d frame(TextCluster cluster, double left) {
    double half = cluster.advance / 2;
    Matrix3x2d frame =
        track == null ? new Matrix3x2d().translate(left + half, 0) : track.frame(left + half);
    if (frame == null) {
      return null;
    }
    TextSpan span = cluster.span();
    return frame
        .translate(-half, y - span.rise())
        .mul(Figures.turned(0, 0, Math.toRadians(cluster.first.degrees)))
        .translate(0, span.baseline());
  }
}
