package kinora.engine.api.internal.tessellation;

/** Receives polygons in device pixels. Coordinates are finite, but may lie far outside the view. */
public interface PolygonSink {
  /** Starts a contour. Each contour closes by itself. */
  void moveTo(double x, double y);

  /** Adds an edge to the contour. */
  void lineTo(double x, double y);
}
