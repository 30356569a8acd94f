package kinora.engine.app.intent;

import kinora.engine.api.input.Key;
import kinora.engine.api.shape.Point;
import kinora.engine.app.AppConfig;
import kinora.engine.app.Scene;
import kinora.engine.core.hash.CanonicalWrite;
import kinora.engine.core.hash.StateHasher;

/**
 * A scene that hashes all that its intents say. Release 0.1.0 recorded it, so it must not change.
 */
final class Walker implements Scene, CanonicalWrite {
  static final VectorIntent WALK =
      VectorIntent.of("move").on(Key.W, Key.A, Key.S, Key.D).onLeftStick();
  static final ButtonIntent FIRE = ButtonIntent.of("fire").on(Key.SPACE);
  static final AppConfig CONFIG =
      AppConfig.of("test.walker", java.lang.invoke.MethodHandles.lookup()).withIntents(WALK, FIRE);

  int shots;
  private Point place = Point.ORIGIN;
  private String heard = "";

  @Override
  public void update(double dt, Intents intents) {
    place = place.translated(dt * intents.vector(WALK).x(), dt * intents.vector(WALK).y());
    shots += intents.wasPressed(FIRE) ? 1 : 0;
    heard = intents.button(FIRE) + " " + intents.isUsingGamepad();
  }

  @Override
  public void writeTo(StateHasher hasher) {
    hasher.f64(place.x()).f64(place.y()).i32(shots).string(heard);
  }
}
