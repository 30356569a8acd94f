package kinora.backend.software.internal.raster;

import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.PassPainter;
import kinora.engine.api.backend.Target;

/** Runs a frame's passes one after another, each across the rasterizer's threads. */
final class PassRunner implements PassPainter {
  private final Rasterizer rasterizer;
  private final ReducePass reduce = new ReducePass();
  private final BlurPass blur = new BlurPass();
  private final PixelPass pixels = new PixelPass();

  PassRunner(Rasterizer rasterizer) {
    this.rasterizer = rasterizer;
  }

  @Override
  public void draw(DrawList content, Target target) {
    rasterizer.paint(content, target.pixels());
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
    blur.connect(source, target);
    blur.weights = weights;
    blur.reach = count - 1;
    blur.gain = gain;
    rasterizer.run(blur, Band.HEIGHT);
  }

  @Override
  public void recolor(Target source, Target target, float[] matrix) {
    pixels.matrix = matrix;
    each(PixelPass.Kind.RECOLOR, source, target);
  }

  @Override
  public void lookUp(Target source, Target target, Bitmap table) {
    pixels.texture.set(table, 0, 0, table.width(), 1, false);
    each(PixelPass.Kind.LOOK_UP, source, target);
  }

  @Override
  public void mask(Target source, Target target, Target mask) {
    pixels.mask = mask.pixels();
    each(PixelPass.Kind.MASK, source, target);
  }

  @Override
  public void displace(Target source, Target target, Target map, float[] m) {
    pixels.texture.set(source, 0, 0, source.width(), source.height(), true);
    pixels.matrix = m;
    each(PixelPass.Kind.DISPLACE, map, target);
  }

  private void average(
      Target source, Target target, int factor, int x, int y, int channels, int threshold) {
    reduce.connect(source, target);
    reduce.factor = factor;
    reduce.left = x;
    reduce.top = y;
    reduce.channels = channels;
    reduce.threshold = threshold;
    rasterizer.run(reduce, Math.max(1, Band.HEIGHT / factor));
  }

  private void each(PixelPass.Kind kind, Target source, Target target) {
    pixels.kind = kind;
    pixels.connect(source, target);
    rasterizer.run(pixels, Band.HEIGHT);
  }
}
