package kinora.backend.software.internal.raster;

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
    band.samples.rim.none();
    take(band);
  }

  /** As {@link #sample}, and smooths the region's edges, given the pixels that a texel spans. */
  void sampleSmoothed(Band band, float pixelsPerU, float pixelsPerV) {
    SampleBatch batch = band.samples;
    batch.rim.smooth(width, height, pixelsPerU, pixelsPerV);
    take(band);
    if (!linear) {
      band.kernels.sampler().edges(batch);
      band.kernels.compositor().scale(batch.color, batch.cover, batch.count);
    }
  }

  private void take(Band band) {
    Sampler sampler = band.kernels.sampler();
    if (linear) {
      sampler.weigh(band.samples, origin, stride, width, height);
      sampler.linear(band.samples, texels, height > 1 ? stride : 0);
    } else {
      sampler.nearest(band.samples, texels, origin, stride, width, height);
    }
  }
}
