package kinora.engine.assets.internal.svg;

import java.util.List;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.source.NameIndex;
import org.joml.Matrix3x2dc;

/** All that one reading of an SVG file gives. */
public record SvgContent(
    Node node, Rect bounds, NameIndex<Part> parts, List<Placed> figures, List<String> omissions) {
  /** A figure as it is written, and the matrix that takes it to model units. */
  public record Placed(Figure figure, Matrix3x2dc matrix) {}

  /** An element with an id. Its figures are a range of the drawing's. */
  public record Part(Node node, int from, int to) {}
}
