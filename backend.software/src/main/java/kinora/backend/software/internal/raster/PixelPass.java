package kinora.backend.software.internal.raster;

import kinora.backend.software.internal.kernel.Kernels;
import kinora.backend.software.internal.kernel.SampleBatch;
import kinora.engine.api.internal.drawlist.DefaultPasses;

/** A pass that computes each pixel from the one in the same place, a batch at a time. */
final class PixelPass extends Pass {
  enum Kind {
    RECOLOR,
    LOOK_UP,
    CURVES,
    MASK,
    MODULATE,
    DISPLACE
  }

  /** The table to look colours up in, or the source to displace. */
  final SampledRegion texture = new SampledRegion();

  Kind kind = Kind.RECOLOR;
  float[] matrix = {};
  int[] mask = {};
  int[] table = {};

  @Override
  void run(Band band, int y, int rows) {
    SampleBatch batch = band.samples;
    for (int at = y * width, end = (y + rows) * width; at < end; ) {
      int count = Math.min(end - at, SampleBatch.CAPACITY);
      for (int i = at; i < at + count; ) {
        int length = Math.min(at + count - i, width - i % width);
        int row = i / width;
        batch.add(i, length, i % width + 0.5f, row + 0.5f);
        i += length;
      }
      System.arraycopy(source, at, batch.color, 0, count);
      shade(band, at);
      System.arraycopy(batch.color, 0, target, at, count);
      batch.clear();
      at += count;
    }
  }

  private void shade(Band band, int at) {
    Kernels kernels = band.kernels;
    SampleBatch batch = band.samples;
    switch (kind) {
      case RECOLOR -> kernels.shader().recolor(batch, matrix);
      case LOOK_UP -> {
        kernels.shader().brightness(batch);
        texture.sample(band);
        kernels.compositor().scale(batch.color, batch.cover, batch.count);
      }
      case CURVES -> {
        for (int i = 0; i < batch.count; i++) {
          batch.color[i] = DefaultPasses.curved(batch.color[i], table);
        }
      }
      case MASK -> {
        System.arraycopy(mask, at, batch.cover, 0, batch.count);
        keepAlphas(batch.cover, batch.count);
        kernels.compositor().scale(batch.color, batch.cover, batch.count);
      }
      case MODULATE -> {
        System.arraycopy(mask, at, batch.tone, 0, batch.count);
        kernels.shader().modulate(batch);
      }
      case DISPLACE -> {
        kernels.sampler().locate(batch, 1, 0);
        kernels.shader().push(batch, matrix);
        // An edge smoothed over one texel is the same as filtering with transparent neighbours.
        texture.sampleSmoothed(band, 1, 1);
      }
    }
  }

  private static void keepAlphas(int[] pixels, int count) {
    for (int i = 0; i < count; i++) {
      pixels[i] >>>= 24;
    }
  }
}
