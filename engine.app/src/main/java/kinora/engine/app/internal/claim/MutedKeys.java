package kinora.engine.app.internal.claim;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Key;

/**
 * The keys that were used as buttons, and so should type nothing. A key's text comes as later
 * events, until the key is released or another is pressed.
 */
final class MutedKeys {
  private static final List<Key> KEYS = List.of(Key.values());
  private static final Set<Key> TYPING = EnumSet.of(Key.SPACE);

  static {
    TYPING.addAll(EnumSet.range(Key.A, Key.DIGIT_9));
    TYPING.addAll(EnumSet.range(Key.GRAVE, Key.ISO_EXTRA));
    TYPING.addAll(EnumSet.range(Key.NUMPAD_0, Key.NUMPAD_ADD));
  }

  private final Set<Key> keys = EnumSet.noneOf(Key.class);

  void add(Key key) {
    if (TYPING.contains(key)) {
      keys.add(key);
    }
  }

  /** Hears the next event, and returns whether it is text from one of these keys. */
  boolean typed(Input event) {
    if (keys.isEmpty()) {
      return false;
    }
    boolean anotherPressed = KEYS.stream().anyMatch(key -> event.key(key).wasPressed());
    keys.removeIf(key -> anotherPressed || !event.key(key).isDown());
    return !event.text().isEmpty()
        && keys.stream().anyMatch(key -> key != Key.SPACE || event.text().isBlank());
  }
}
