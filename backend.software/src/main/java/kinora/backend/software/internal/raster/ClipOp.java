package kinora.backend.software.internal.raster;

import kinora.backend.software.internal.kernel.CellBlock;

/** A clip. It saves its window, lets its operations draw freely, and then puts the outside back. */
final class ClipOp extends PathOp {
  @Override
  void draw(Band band, int y, int rows) {
    band.push();
    band.copy(band.pixels, band.spare(), left, y, right - left, rows);
  }

  @Override
  void close(Band band, int y, int rows) {
    scan(band, y, rows);
    band.pop();
  }

  @Override
  void inside(Band band, int x, int y, int w, int h) {}

  @Override
  void outside(Band band, int x, int y, int w, int h) {
    band.copy(band.spare(), band.pixels, x, y, w, h);
  }

  @Override
  void crossed(Band band, int x, int y, CellBlock block) {
    int w = block.width;
    int h = block.rows;
    int[] mask = band.block;
    band.kernels.coverage().accumulate(block, mask);
    band.kernels.blender().mix(band.pixels, band.spare(), band.at(x, y), band.stride, w, h, mask);
  }
}
