package kinora.engine.assets.internal.svg;

import static java.util.Objects.requireNonNull;

import java.util.List;
import kinora.engine.api.internal.text.Glyph;
import kinora.engine.api.internal.text.ShapedRun;
import kinora.engine.api.shape.Path;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.figure.Figures;
import kinora.engine.assets.internal.svg.TextSpan.Decoration;
import kinora.engine.assets.internal.svg.TextSpan.Rule;
import org.joml.Matrix3x2d;

/** The figures of clusters that have their places, in the space of their {@code text}. */
final class TextOutlines {
  /** How far a made italic leans for each unit of its height. */
  private static final double SLANT = 0.2;

  private TextOutlines() {}

  /** Returns the matrix from a cluster's ems, with y up. */
  static Matrix3x2d ems(TextCluster cluster) {
    TextSpan span = cluster.span();
    double across = span.size() * cluster.stretch;
    double lean = span.font().slanted() ? SLANT * across : 0;
    return place(cluster).mul(new Matrix3x2d(across, 0, lean, -span.size(), 0, 0));
  }

  private static Matrix3x2d place(TextCluster cluster) {
    return new Matrix3x2d().set(requireNonNull(cluster.place));
  }

  /** Returns the box of a cluster as SVG has it: as wide as its advance and as high as a line. */
  static Rect cell(TextCluster cluster) {
    TextSpan span = cluster.span();
    Rect cell =
        Rect.of(
            Math.min(0, cluster.advance),
            -span.size() * span.font().face().ascent(),
            Math.max(0, cluster.advance),
            span.size() * span.font().face().descent());
    return Figures.box(cell, place(cluster));
  }

  /** Returns the outlines of the glyphs, but for the box that stands for a missing one. */
  static Path letters(List<TextCluster> clusters, SvgDocument document) {
    var counter = new SegmentCounter(document);
    Path.Builder all = Path.builder();
    for (TextCluster cluster : clusters) {
      ShapedRun run = cluster.glyphs;
      for (int i = 0; i < run.glyphs().length; i++) {
        Glyph glyph = run.glyphs()[i];
        if (glyph.id() != 0) {
          glyph.outline().walk(counter);
          Figures.trace(glyph.outline(), ems(cluster).translate(run.x()[i], run.y()[i]), all);
        }
      }
    }
    return all.build();
  }

  /** Returns a line along the clusters of one span. */
  static Path rule(List<TextCluster> clusters, Decoration decoration) {
    Path.Builder all = Path.builder();
    for (TextCluster cluster : clusters) {
      double middle =
          cluster.span().rise() - decoration.rise() - decoration.size() * decoration.rule().height;
      double half = decoration.size() * Rule.THICKNESS / 2;
      double width = cluster.advance + cluster.gap;
      if (width > 0 && half > 0) {
        Figures.trace(Rect.of(0, middle - half, width, middle + half), place(cluster), all);
      }
    }
    return all.build();
  }

  /** Charges for an outline before it is copied, since a font may have glyphs of any size. */
  private record SegmentCounter(SvgDocument document) implements Path.Visitor {
    private void count() {
      document.spend(3 * SvgDocument.STEP);
    }

    @Override
    public void moveTo(double x, double y) {
      count();
    }

    @Override
    public void lineTo(double x, double y) {
      count();
    }

    @Override
    public void quadTo(double cx, double cy, double x, double y) {
      count();
    }

    @Override
    public void cubicTo(double c1x, double c1y, double c2x, double c2y, double x, double y) {
      count();
    }

    @Override
    public void conicTo(double cx, double cy, double x, double y, double weight) {
      count();
    }

    @Override
    public void close() {}
  }
}
