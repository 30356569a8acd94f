package kinora.engine.app.internal.particle;

import java.util.List;
import kinora.engine.api.scene.Blend;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Sprite;
import kinora.engine.app.effects.Emitter;
import kinora.engine.core.math.Scalars;
import org.jspecify.annotations.Nullable;

/** The values of an {@link Emitter}. One is changed only while it is a fresh copy. */
public final class EmitterValues implements Cloneable {
  /** The least and the most of a value, or what it is at birth and at death. */
  public record Range(double from, double to) {
    double at(double fraction) {
      return Scalars.lerp(from, to, fraction);
    }
  }

  /** How the particles of one pool move and look. */
  public record Kind(
      double gravityX,
      double gravityY,
      double drag,
      Range size,
      List<Color> colors,
      Emitter.Look look,
      Blend blend,
      @Nullable Sprite sprite) {}

  public int count = 24;
  public double rate = 60;
  public Range life = new Range(0.4, 0.8);
  public Range speed = new Range(60, 180);
  public double direction = Math.PI / 2;
  public double spread = 2 * Math.PI;
  public double radius;
  public double gravityX;
  public double gravityY;
  public double drag;
  public Range size = new Range(8, 2);
  public double sizeVariation = 0.3;
  public double spin;
  public List<Color> colors = List.of(Color.WHITE, Color.WHITE.withAlpha(0));
  public Emitter.Look look = Emitter.Look.CIRCLE;
  public Blend blend = Blend.NORMAL;
  public @Nullable Sprite sprite;

  public EmitterValues copy() {
    try {
      return (EmitterValues) clone();
    } catch (CloneNotSupportedException e) {
      throw new AssertionError(e);
    }
  }

  /** Returns what matters once a particle is born. Emitters that agree in it share a pool. */
  public Kind kind() {
    return new Kind(gravityX, gravityY, drag, size, colors, look, blend, sprite);
  }
}
