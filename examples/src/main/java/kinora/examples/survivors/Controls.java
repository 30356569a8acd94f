package kinora.examples.survivors;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.Key;
import kinora.engine.api.input.Pointer;
import kinora.engine.api.input.PointerButton;
import kinora.engine.api.scene.Camera;
import kinora.engine.api.shape.Point;
import kinora.engine.app.intent.ButtonIntent;
import kinora.engine.app.intent.Intents;
import kinora.engine.app.intent.VectorIntent;
import kinora.examples.survivors.data.Upgrade;

/** The intents, and how they steer the hero. */
final class Controls {
  static final VectorIntent MOVE =
      VectorIntent.of("move")
          .on(Key.W, Key.A, Key.S, Key.D)
          .on(Key.UP, Key.LEFT, Key.DOWN, Key.RIGHT)
          .onLeftStick()
          .onDpad();
  static final ButtonIntent FOLLOW = ButtonIntent.of("follow").on(PointerButton.PRIMARY);
  static final ButtonIntent DASH =
      ButtonIntent.of("dash").on(Key.SPACE).on(PointerButton.SECONDARY).on(GamepadButton.SOUTH);
  static final ButtonIntent PAUSE =
      ButtonIntent.of("pause").on(Key.ESCAPE).on(Key.P).on(GamepadButton.START);
  static final ButtonIntent INVENTORY =
      ButtonIntent.of("inventory").on(Key.TAB).on(Key.I).on(GamepadButton.NORTH);

  private static final List<Key> CARDS = List.of(Key.DIGIT_1, Key.DIGIT_2, Key.DIGIT_3);

  /** The hero slows down within this distance of the pointer that it follows. */
  private static final double ARRIVAL = 50;

  private Controls() {}

  /** Returns the card whose number was pressed. */
  static Optional<Upgrade> card(Intents intents, List<Upgrade> cards) {
    return IntStream.range(0, cards.size())
        .filter(i -> intents.input().key(CARDS.get(i)).wasPressed())
        .mapToObj(cards::get)
        .findFirst();
  }

  /** A second finger dashes, while the first steers. */
  static boolean dashes(Intents intents) {
    return intents.wasPressed(DASH)
        || intents.input().pointers().stream()
            .skip(1)
            .anyMatch(each -> each.primary().wasPressed());
  }

  static Point move(Intents intents, Camera camera, Point hero) {
    Optional<Pointer> pointer = intents.input().pointer();
    if (!intents.isDown(FOLLOW) || pointer.isEmpty()) {
      return intents.vector(MOVE);
    }
    Point goal = camera.toWorld(pointer.get().position());
    return Point.polar(Math.min(1, hero.distance(goal) / ARRIVAL), hero.angleTo(goal));
  }
}
