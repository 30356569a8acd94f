package kinora.backend.software.internal.raster;

/** The start of a surface: its whole window becomes one colour, which may be transparent. */
final class ClearOp extends RasterOp {
  int color;

  @Override
  void draw(Band band, int y, int rows) {
    band.set(left, y, right - left, rows, color);
  }
}
