package kinora.engine.api.scene;

import kinora.engine.api.internal.node.TriangleMesh;

/**
 * Immutable triangles with a colour and a texture position at each vertex, for trails, light cones
 * and bent sprites. Arrays are copied. Positions are pairs of x and y, and a mesh starts white.
 *
 * <p>Edges are hard, so that triangles which share one neither leave a gap nor overlap. For a soft
 * rim, fade the outer vertices to transparent.
 */
public sealed interface Mesh permits TriangleMesh {
  /** Returns triangles, each given by three vertex numbers in either order. */
  static Mesh of(double[] positions, int[] triangles) {
    return TriangleMesh.of(positions, triangles);
  }

  /** Returns the triangles that the first vertex makes with each neighbouring pair of the rest. */
  static Mesh fan(double... positions) {
    return TriangleMesh.chain(positions, true);
  }

  /** Returns the triangles that each three successive vertices make. */
  static Mesh strip(double... positions) {
    return TriangleMesh.chain(positions, false);
  }

  /** Sets one {@link Color#argb()} value for each vertex. They multiply the texture. */
  Mesh withColors(int... argb);

  /**
   * Sets a texture, with a pair of u and v for each vertex: (0, 0) is the image's top left corner
   * and (1, 1) its bottom right. Beyond those the edge pixels continue.
   */
  Mesh withTexture(Image image, double... uv);

  /** Sets a texture whose pixels change, as {@link #withTexture(Image, double...)}. */
  Mesh withTexture(MutableImage image, double... uv);
}
