package kinora.backend.software.internal.raster;

import kinora.backend.software.internal.kernel.Kernels;
import kinora.engine.api.scene.Blend;

/** A layer: a transparent surface that its operations draw on, then blended with the one below. */
final class LayerOp extends RasterOp {
  int opacity;
  Blend blend = Blend.NORMAL;

  /** Whether it holds one image that adds itself to what is below, as in a bloom. */
  boolean bypassed;

  @Override
  void draw(Band band, int y, int rows) {
    if (bypassed) {
      return;
    }
    band.push();
    band.swap();
    band.set(left, y, right - left, rows, 0);
  }

  @Override
  void close(Band band, int y, int rows) {
    if (bypassed) {
      return;
    }
    int[] layer = band.pixels;
    band.swap();
    band.pop();
    Kernels kernels = band.kernels;
    int at = band.at(left, y);
    int stride = band.stride;
    int w = right - left;
    if (opacity != 255) {
      int fade = opacity * 0x01010101;
      kernels.compositor().tint(layer, at, stride, w, rows, layer, at, stride, fade);
    }
    switch (blend) {
      case NORMAL -> kernels.compositor().over(band.pixels, at, stride, w, rows, layer, at, stride);
      case ADD -> kernels.blender().add(band.pixels, layer, at, stride, w, rows);
      case MULTIPLY -> kernels.blender().multiply(band.pixels, layer, at, stride, w, rows);
      case SCREEN -> kernels.blender().screen(band.pixels, layer, at, stride, w, rows);
    }
  }
}
