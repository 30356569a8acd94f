package kinora.backend.software.internal.raster;

import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.PassPainter;
import kinora.engine.api.backend.Target;

/**
 * Runs a frame's passes one after another, each across the rasterizer's threads. It skips those
 * whose targets still hold their results.
 */
final class PassRunner implements PassPainter {
  private enum Kind {
    DRAW,
    AVERAGE,
    BLUR,
    RECOLOR,
    LOOK_UP,
    CURVES,
    MASK,
    MODULATE,
    DISPLACE
  }

  private final Rasterizer rasterizer;
  private final KeptTargets kept;
  private final ReducePass reduce = new ReducePass();
  private final BlurPass blur = new BlurPass();
  private final PixelPass pixels = new PixelPass();

  PassRunner(Rasterizer rasterizer, KeptTargets kept) {
    this.rasterizer = rasterizer;
    this.kept = kept;
  }

  @Override
  public void draw(DrawList content, Target target) {
    kept.describe(Kind.DRAW);
    boolean stale = kept.isStale(target);
    if (rasterizer.paint(content, target.pixels(), kept.tracker(target)) && !stale) {
      kept.noteWrite(target);
    }
  }

  @Override
  public void reduce(Target source, Target target, int factor, int x, int y) {
    average(source, target, factor, x, y, -1, 0);
  }

  @Override
  public void highlights(Target source, Target target, int factor, int x, int y, int threshold) {
    average(source, target, factor, x, y, 0xFFFFFF, threshold);
  }

  @Override
  public void blur(Target source, Target target, float[] weights, int count, float gain) {
    describe(Kind.BLUR, source).addReals(weights, 0, count).addReal(gain);
    if (kept.isStale(target)) {
      blur.connect(source, target);
      blur.set(weights, count, gain);
      rasterizer.run(blur, Band.HEIGHT);
    }
  }

  @Override
  public void recolor(Target source, Target target, float[] matrix) {
    describe(Kind.RECOLOR, source).addReals(matrix, 0, 12);
    if (kept.isStale(target)) {
      pixels.matrix = matrix;
      each(PixelPass.Kind.RECOLOR, source, target);
    }
  }

  @Override
  public void lookUp(Target source, Target target, Bitmap table) {
    describe(Kind.LOOK_UP, source).add(table, kept.version(table));
    if (kept.isStale(target)) {
      pixels.texture.set(table, 0, 0, table.width(), 1, false);
      each(PixelPass.Kind.LOOK_UP, source, target);
    }
  }

  @Override
  public void curves(Target source, Target target, Bitmap table) {
    describe(Kind.CURVES, source).add(table, kept.version(table));
    if (kept.isStale(target)) {
      pixels.table = table.pixels();
      each(PixelPass.Kind.CURVES, source, target);
    }
  }

  @Override
  public void mask(Target source, Target target, Target mask) {
    describe(Kind.MASK, source).add(mask, kept.version(mask));
    if (kept.isStale(target)) {
      pixels.mask = mask.pixels();
      each(PixelPass.Kind.MASK, source, target);
    }
  }

  @Override
  public void modulate(Target source, Target target, Target factors) {
    describe(Kind.MODULATE, source).add(factors, kept.version(factors));
    if (kept.isStale(target)) {
      pixels.mask = factors.pixels();
      each(PixelPass.Kind.MODULATE, source, target);
    }
  }

  @Override
  public void displace(Target source, Target target, Target map, float[] m) {
    describe(Kind.DISPLACE, source).add(map, kept.version(map)).addReals(m, 0, 4);
    if (kept.isStale(target)) {
      pixels.texture.set(source, 0, 0, source.width(), source.height(), true);
      pixels.matrix = m;
      each(PixelPass.Kind.DISPLACE, map, target);
    }
  }

  private void average(
      Target source, Target target, int factor, int x, int y, int channels, int threshold) {
    describe(Kind.AVERAGE, source).add(factor).add(x).add(y).add(channels).add(threshold);
    if (kept.isStale(target)) {
      reduce.connect(source, target);
      reduce.factor = factor;
      reduce.left = x;
      reduce.top = y;
      reduce.channels = channels;
      reduce.threshold = threshold;
      rasterizer.run(reduce, Math.max(1, Band.HEIGHT / factor));
    }
  }

  private OpLog describe(Kind kind, Target source) {
    return kept.describe(kind).add(source, kept.version(source));
  }

  private void each(PixelPass.Kind kind, Target source, Target target) {
    pixels.kind = kind;
    pixels.connect(source, target);
    rasterizer.run(pixels, Band.HEIGHT);
  }
}
