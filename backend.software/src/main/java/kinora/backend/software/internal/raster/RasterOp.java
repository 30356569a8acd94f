package kinora.backend.software.internal.raster;

/**
 * One operation of a frame, with the window of whole pixels that it may change. It is filled in on
 * the frame's thread, only read while the bands are drawn, and reused for a later frame.
 */
abstract class RasterOp {
  int left;
  int top;
  int right;
  int bottom;

  /** Draws the window's rows from {@code y}, which lie in the band. A group opens itself. */
  abstract void draw(Band band, int y, int rows);

  /** Reads what drawing will, to have it in the cache, and returns anything. */
  int fetch() {
    return top;
  }

  /** Ends a group, over the same rows that it was opened with. */
  void close(Band band, int y, int rows) {}
}
