package kinora.engine.assets.internal.svg;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.figure.Figures;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/**
 * An element's picture with its extent.
 *
 * @param box around its figures, or null if it has none
 * @param reach around its strokes as well
 * @param layers the most clips and fades that lie inside one another
 */
record DrawnElement(Node node, @Nullable Rect box, @Nullable Rect reach, int layers) {
  static final DrawnElement NOTHING = new DrawnElement(Node.empty(), null, null, 0);

  static DrawnElement group(List<DrawnElement> parts) {
    return parts.size() == 1
        ? parts.get(0)
        : new DrawnElement(
            Node.group(parts.stream().map(DrawnElement::node).toList()),
            around(parts.stream().map(DrawnElement::box)),
            around(parts.stream().map(DrawnElement::reach)),
            parts.stream().mapToInt(DrawnElement::layers).max().orElse(0));
  }

  private static @Nullable Rect around(Stream<@Nullable Rect> boxes) {
    return boxes.filter(Objects::nonNull).reduce(Figures::union).orElse(null);
  }

  DrawnElement transformed(Matrix3x2d matrix) {
    return box == null || reach == null || matrix.equals(new Matrix3x2d())
        ? this
        : new DrawnElement(
            node.transformed(matrix), Figures.box(box, matrix), Figures.box(reach, matrix), layers);
  }

  DrawnElement faded(double opacity) {
    return opacity == 1 ? this : new DrawnElement(node.faded(opacity), box, reach, layers + 1);
  }

  /** Leaves out a rectangle that cuts nothing off, since a turned clip is slow to draw. */
  DrawnElement clipped(Figure clip) {
    if (reach == null || (clip instanceof Rect rect && Figures.union(rect, reach).equals(rect))) {
      return this;
    }
    return new DrawnElement(node.clipped(clip), box, clip.boundingBox(), layers + 1);
  }
}
