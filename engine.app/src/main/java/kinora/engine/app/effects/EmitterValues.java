package kinora.engine.app.effects;

import java.util.List;
import kinora.engine.api.scene.Blend;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Sprite;
import org.jspecify.annotations.Nullable;

/** The values of an {@link Emitter}. One is changed only while it is a fresh copy. */
final class EmitterValues {
  int count = 24;
  double rate = 60;
  double minLife = 0.4;
  double maxLife = 0.8;
  double minSpeed = 60;
  double maxSpeed = 180;
  double direction = Math.PI / 2;
  double spread = 2 * Math.PI;
  double radius;
  double gravityX;
  double gravityY;
  double drag;
  double startSize = 8;
  double endSize = 2;
  double sizeVariation = 0.3;
  double spin;
  List<Color> colors = List.of(Color.WHITE, Color.WHITE.withAlpha(0));
  Emitter.Look look = Emitter.Look.CIRCLE;
  Blend blend = Blend.NORMAL;
  @Nullable Sprite sprite;

  EmitterValues copy() {
    var copy = new EmitterValues();
    copy.count = count;
    copy.rate = rate;
    copy.minLife = minLife;
    copy.maxLife = maxLife;
    copy.minSpeed = minSpeed;
    copy.maxSpeed = maxSpeed;
    copy.direction = direction;
    copy.spread = spread;
    copy.radius = radius;
    copy.gravityX = gravityX;
    copy.gravityY = gravityY;
    copy.drag = drag;
    copy.startSize = startSize;
    copy.endSize = endSize;
    copy.sizeVariation = sizeVariation;
    copy.spin = spin;
    copy.colors = colors;
    copy.look = look;
    copy.blend = blend;
    copy.sprite = sprite;
    return copy;
  }

  /** Returns what matters once a particle is born. Emitters that agree in it share a pool. */
  ParticleKind kind() {
    return new ParticleKind(
        gravityX, gravityY, drag, startSize, endSize, colors, look, blend, sprite);
  }
}
