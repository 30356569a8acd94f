package kinora.engine.api.internal.node;

import java.util.Arrays;
import java.util.Objects;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.internal.image.BitmapImage;
import kinora.engine.api.internal.image.MutableBitmapImage;
import kinora.engine.api.internal.image.Premultiplied;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Mesh;
import kinora.engine.api.scene.MutableImage;
import org.jspecify.annotations.Nullable;

/** A mesh. Its colours are premultiplied, and it has texture positions only with a texture. */
@SuppressWarnings("ArrayRecordComponent") // No two meshes share all their arrays.
public record TriangleMesh(
    double[] positions, int[] indices, int[] colors, @Nullable BitmapImage texture, double[] uv)
    implements Mesh {

  public static Mesh of(double[] positions, int[] triangles) {
    if (positions.length % 2 != 0 || triangles.length % 3 != 0) {
      throw new IllegalArgumentException(
          "a mesh needs positions in pairs and vertex numbers in threes, but has %d and %d"
              .formatted(positions.length, triangles.length));
    }
    int[] white = new int[positions.length / 2];
    Arrays.fill(white, -1);
    int[] indices = triangles.clone();
    for (int index : indices) {
      Require.between("a triangle's vertex number", index, 0, white.length - 1);
    }
    return new TriangleMesh(
        finite("a vertex's position", positions), indices, white, null, new double[0]);
  }

  public static Mesh chain(double[] positions, boolean fan) {
    int[] triangles = new int[3 * Math.max(0, positions.length / 2 - 2)];
    Arrays.setAll(triangles, i -> fan && i % 3 == 0 ? 0 : i / 3 + i % 3);
    return of(positions, triangles);
  }

  @Override
  public Mesh withColors(int... argb) {
    requireLength("colours", argb.length, colors.length);
    int[] premultiplied = new int[argb.length];
    Arrays.setAll(premultiplied, i -> Premultiplied.of(argb[i]));
    return new TriangleMesh(positions, indices, premultiplied, texture, uv);
  }

  @Override
  public Mesh withTexture(Image image, double... places) {
    requireLength("texture coordinates", places.length, positions.length);
    var picture = (BitmapImage) Objects.requireNonNull(image, "image");
    return new TriangleMesh(
        positions, indices, colors, picture, finite("a texture coordinate", places));
  }

  @Override
  public Mesh withTexture(MutableImage image, double... places) {
    return withTexture(((MutableBitmapImage) image).picture, places);
  }

  private void requireLength(String what, int actual, int wanted) {
    if (actual != wanted) {
      throw new IllegalArgumentException(
          "a mesh of %d vertices needs %d %s, but got %d"
              .formatted(colors.length, wanted, what, actual));
    }
  }

  private static double[] finite(String name, double[] values) {
    double[] copy = values.clone();
    for (double value : copy) {
      Require.finite(name, value);
    }
    return copy;
  }
}
