package kinora.engine.api.backend;

import kinora.engine.api.internal.drawlist.DefaultPasses;

/**
 * The passes that effects need before a frame is painted. Each writes the whole of a new target
 * from earlier ones. Only {@link #draw} is required: the others work on the targets' pixels in
 * plain Java, and a backend overrides them for speed, or all of them if its targets are on a
 * device.
 *
 * <p>Channels are premultiplied, from 0 to 255, and results are rounded to nearest. Outside a
 * source everything is transparent. A source and its target have the same size unless a method says
 * not.
 */
public interface PassPainter {
  /** Paints a list of the target's size, starting from transparent. It has no passes of its own. */
  void draw(DrawList content, Target target);

  /**
   * Makes pixel (i, j) the mean of the square of source pixels, {@code factor} a side, that starts
   * at {@code (x + i*factor, y + j*factor)}. The factor is a power of two from 1 to 128.
   */
  default void reduce(Target source, Target target, int factor, int x, int y) {
    DefaultPasses.reduce(source, target, factor, x, y, -1);
  }

  /**
   * As {@link #reduce}, keeping only what is bright. Each colour channel c of a source pixel counts
   * as {@code max(0, c - threshold) * 255 / (255 - threshold)}, for a threshold below 255. A
   * result's alpha is its greatest colour channel.
   */
  default void highlights(Target source, Target target, int factor, int x, int y, int threshold) {
    DefaultPasses.reduce(source, target, factor, x, y, threshold);
  }

  /**
   * Blurs across and then down, multiplies by a gain of up to 4, and clamps to 255. A pixel i away
   * has {@code weights[i]}, for i below {@code count}, which is from 1 to 10.
   */
  default void blur(Target source, Target target, float[] weights, int count, float gain) {
    DefaultPasses.blur(source, target, weights, count, gain);
  }

  /**
   * Makes red, green and blue each the product of (r, g, b, a) with a row of four in the matrix,
   * clamped to [0, a]. Alpha stays.
   */
  default void recolor(Target source, Target target, float[] matrix) {
    DefaultPasses.recolor(source, target, matrix);
  }

  /**
   * Replaces each pixel by entry {@code round(255 * (54*r + 183*g + 19*b) / (256*a))} of a table
   * 256 wide and 1 high, scaled by the pixel's alpha.
   */
  default void lookUp(Target source, Target target, Bitmap table) {
    DefaultPasses.lookUp(source, target, table);
  }

  /**
   * Replaces each colour channel c by that channel of entry {@code round(255 * c / a)} of an opaque
   * table 256 wide and 1 high, scaled by the pixel's alpha. If the source is on a device, the
   * default draws a straight line between the table's ends, with {@link #recolor}.
   */
  default void curves(Target source, Target target, Bitmap table) {
    if (source.version() == 0) {
      recolor(source, target, DefaultPasses.straightened(table));
    } else {
      DefaultPasses.curves(source, target, table);
    }
  }

  /** Scales each pixel by the alpha of the mask's pixel in the same place. */
  default void mask(Target source, Target target, Target mask) {
    DefaultPasses.mask(source, target, mask);
  }

  /** Scales each channel of each pixel by that channel of another target's pixel in its place. */
  default void modulate(Target source, Target target, Target factors) {
    DefaultPasses.modulate(source, target, factors);
  }

  /**
   * Samples the source, with linear filtering, at {@code (m[0]*u + m[2]*v, m[1]*u + m[3]*v)} from
   * each pixel's centre. The map's pixel in that place gives {@code u = (r - a*128/255) / 127}, and
   * v likewise from green.
   */
  default void displace(Target source, Target target, Target map, float[] m) {
    DefaultPasses.displace(source, target, map, m);
  }
}
