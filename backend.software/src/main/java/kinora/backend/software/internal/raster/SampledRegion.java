package kinora.backend.software.internal.raster;

import java.util.Arrays;
import kinora.backend.software.internal.kernel.SampleBatch;
import kinora.backend.software.internal.kernel.Sampler;
import kinora.engine.api.backend.Bitmap;

/** A region of a bitmap and its filter, for operations that sample it pixel by pixel. */
final class SampledRegion {
  int width;
  int height;
  private int[] texels = {};
  private int origin;
  private int stride;
  private boolean linear;

  @SuppressWarnings("ReferenceEquality") // Skipping a needless store spares the collector.
  void set(Bitmap bitmap, int x, int y, int w, int h, boolean isLinear) {
    if (texels != bitmap.pixels()) {
      texels = bitmap.pixels();
    }
    stride = bitmap.width();
    origin = y * stride + x;
    width = w;
    height = h;
    linear = isLinear;
  }

  /** Gives each pixel of the band's batch the colour at its coordinates. */
  void sample(Band band) {
    SampleBatch batch = band.samples;
    if (linear) {
      Arrays.fill(batch.cover, 0, batch.count, 256);
      band.kernels.sampler().linear(batch, texels, origin, stride, width, height);
    } else {
      band.kernels.sampler().nearest(batch, texels, origin, stride, width, height);
    }
  }

  /** As {@link #sample}, and smooths the region's edges, given the pixels that a texel spans. */
  void sampleSmoothed(Band band, float pixelsPerU, float pixelsPerV) {
    SampleBatch batch = band.samples;
    Sampler sampler = band.kernels.sampler();
    sampler.edges(batch, width, height, pixelsPerU, pixelsPerV, linear ? 256 : 255);
    if (linear) {
      sampler.linear(batch, texels, origin, stride, width, height);
    } else {
      sampler.nearest(batch, texels, origin, stride, width, height);
      band.kernels.compositor().scale(batch.color, batch.cover, batch.count);
    }
  }
}
