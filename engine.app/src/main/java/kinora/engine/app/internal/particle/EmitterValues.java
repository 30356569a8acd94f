package kinora.engine.app.internal.particle;

import java.util.List;
import kinora.engine.api.scene.Blend;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Sprite;
import kinora.engine.app.effects.Emitter;
import org.jspecify.annotations.Nullable;

/** The values of an {@link Emitter}. One is changed only while it is a fresh copy. */
public final class EmitterValues implements Cloneable {
  public int count = 24;
  public double rate = 60;
  public double minLife = 0.4;
  public double maxLife = 0.8;
  public double minSpeed = 60;
  public double maxSpeed = 180;
  public double direction = Math.PI / 2;
  public double spread = 2 * Math.PI;
  public double radius;
  public double gravityX;
  public double gravityY;
  public double drag;
  public double startSize = 8;
  public double endSize = 2;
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
  public ParticleKind kind() {
    return new ParticleKind(
        gravityX, gravityY, drag, startSize, endSize, colors, look, blend, sprite);
  }
}
