package kinora.engine.api.internal.node;

import java.util.Objects;
import kinora.engine.api.scene.Mesh;
import kinora.engine.api.shape.Point;

/** A mesh's triangles. They may overlap, so fading them takes a layer. */
public final class MeshNode extends LeafNode {
  public final TriangleMesh mesh;

  public MeshNode(Mesh source) {
    mesh = (TriangleMesh) Objects.requireNonNull(source, "mesh");
    double[] positions = mesh.positions();
    for (int i = 0; i < positions.length; i += 2) {
      minX = Math.min(minX, positions[i]);
      maxX = Math.max(maxX, positions[i]);
      minY = Math.min(minY, positions[i + 1]);
      maxY = Math.max(maxY, positions[i + 1]);
    }
  }

  @Override
  boolean contains(Point point) {
    int[] corners = mesh.indices();
    for (int i = 0; i < corners.length; i += 3) {
      double a = side(corners[i], corners[i + 1], point);
      double b = side(corners[i + 1], corners[i + 2], point);
      double c = side(corners[i + 2], corners[i], point);
      if (a + b + c != 0 && ((a >= 0 && b >= 0 && c >= 0) || (a <= 0 && b <= 0 && c <= 0))) {
        return true;
      }
    }
    return false;
  }

  private double side(int from, int to, Point point) {
    double[] p = mesh.positions();
    return (p[2 * to] - p[2 * from]) * (point.y() - p[2 * from + 1])
        - (p[2 * to + 1] - p[2 * from + 1]) * (point.x() - p[2 * from]);
  }
}
