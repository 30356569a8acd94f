package kinora.engine.app.internal.particle;

import java.util.List;
import kinora.engine.api.scene.Batch;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Sprite;
import kinora.engine.app.effects.Emitter;
import kinora.engine.core.math.Scalars;

/** Draws a pool into a batch. */
public final class ParticlePainter {
  private static final int SHADES = 64;

  /** A streak's tail is where the particle was this long ago. */
  private static final double STREAK_SECONDS = 0.04;

  private static final Sprite SQUARE = Sprite.of(Image.ofArgb(1, 1, new int[] {-1}));
  private static final Sprite GLOW = glow();

  private final ParticlePool pool;
  private final int[] shades = new int[SHADES + 1];

  ParticlePainter(ParticlePool pool) {
    this.pool = pool;
    List<Color> colors = pool.kind.colors();
    int last = colors.size() - 1;
    for (int i = 0; i <= SHADES; i++) {
      double place = (double) i * last / SHADES;
      int from = (int) place;
      shades[i] = mix(colors.get(from), colors.get(Math.min(last, from + 1)), place - from).argb();
    }
  }

  public void paint(Batch batch) {
    ParticlePool p = pool;
    EmitterValues.Kind kind = p.kind;
    Sprite sprite =
        kind.sprite() == null && kind.look() == Emitter.Look.GLOW ? GLOW : kind.sprite();
    double start = kind.size().from();
    double growth = kind.size().to() - start;
    for (int i = 0; i < p.count; i++) {
      double age = p.age[i];
      double size = Math.max(0, start + growth * age) * p.scale[i];
      int color = shades[(int) (age * SHADES + 0.5)];
      double x = p.x[i];
      double y = p.y[i];
      double angle = p.angle[i] + p.turn[i] * age;
      if (sprite != null) {
        double scale = size / sprite.width();
        batch.sprite(sprite, x, y, angle, scale, scale, color);
      } else if (kind.look() == Emitter.Look.CIRCLE) {
        batch.circle(x, y, size / 2, color);
      } else if (kind.look() == Emitter.Look.STREAK) {
        double tail = Math.min(STREAK_SECONDS, age / p.ageing[i]);
        batch.line(x - p.vx[i] * tail, y - p.vy[i] * tail, x, y, size, color);
      } else if (angle == 0) {
        batch.rect(x, y, size, size, color);
      } else {
        batch.sprite(SQUARE, x, y, angle, size, size, color);
      }
    }
  }

  /** Weighs each colour by its alpha, so that a fade to {@code TRANSPARENT} does not darken. */
  private static Color mix(Color from, Color to, double amount) {
    double alpha = Scalars.lerp(from.alpha(), to.alpha(), amount);
    return from.mix(to, alpha == 0 ? amount : amount * to.alpha() / alpha).withAlpha(alpha);
  }

  private static Sprite glow() {
    int size = 64;
    var pixels = new int[size * size];
    for (int row = 0; row < size; row++) {
      for (int column = 0; column < size; column++) {
        double x = (2 * column + 1.0) / size - 1;
        double y = (2 * row + 1.0) / size - 1;
        double inside = Math.max(0, 1 - x * x - y * y);
        pixels[row * size + column] = Color.WHITE.withAlpha(inside * inside * inside).argb();
      }
    }
    return Sprite.of(Image.ofArgb(size, size, pixels));
  }
}
