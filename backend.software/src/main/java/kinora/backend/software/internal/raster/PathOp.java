package kinora.backend.software.internal.raster;

import kinora.engine.api.backend.Outline;

/** The polygons of an outline. */
class PathOp extends FillOp {
  private float[] points = {};
  private int[] offsets = new int[2];
  private int contours;

  @SuppressWarnings("ReferenceEquality") // Skipping a needless store spares the collector.
  final void set(Outline outline) {
    evenOdd = outline.isEvenOdd();
    if (points != outline.points()) {
      points = outline.points();
    }
    contours = outline.contours();
    if (contours >= offsets.length) {
      offsets = new int[2 * contours];
    }
    for (int i = 0; i <= contours; i++) {
      offsets[i] = outline.offset(i);
    }
  }

  @Override
  final void trace(AreaScanner scanner) {
    for (int contour = 0; contour < contours; contour++) {
      int start = offsets[contour];
      int end = offsets[contour + 1];
      scanner.polygon(points, start, end);
    }
  }
}
