package kinora.engine.api.internal.geometry;

import java.util.List;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.FillRule;

/**
 * A figure's outline in straight edges, few enough to collide with.
 *
 * @param chains runs of vertices, as x and y in turn; a ring repeats its first vertex
 * @param solid whether the chains are rings that enclose the figure
 * @param evenOdd whether a point is inside only if they wind around it an odd number of times
 */
public record FlatOutline(List<double[]> chains, boolean solid, boolean evenOdd) {
  /** How far edges stray from a curve, relative to the longer side of its bounding box. */
  private static final double FLATNESS = 5e-3;

  public static FlatOutline of(Figure figure) {
    FigureCore core = FigureCore.ofChords(figure, FLATNESS);
    return new FlatOutline(core.chains(), core.solid(), core.rule() == FillRule.EVEN_ODD);
  }
}
