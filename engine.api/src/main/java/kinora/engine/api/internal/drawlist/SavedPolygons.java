package kinora.engine.api.internal.drawlist;

/** A copy of one outline's polygons, which a later list can take in place of tracing them again. */
public final class SavedPolygons {
  float[] points = {};

  /** Where each contour ends among the points. */
  int[] ends = {};

  int contours;

  /** Returns the number of floats and ints that this has room for. */
  public int capacity() {
    return points.length + ends.length;
  }
}
