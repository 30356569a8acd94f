package kinora.web.window;

import java.util.HashMap;
import java.util.Map;
import kinora.engine.api.input.Key;
import org.jspecify.annotations.Nullable;

/** The positions that a {@code KeyboardEvent.code} names. */
final class KeyCodes {
  private static final Map<String, Key> KEYS = new HashMap<>();

  static {
    for (Key key : Key.values()) {
      KEYS.put(codeOf(key), key);
    }
  }

  private KeyCodes() {}

  static @Nullable Key of(String code) {
    return KEYS.get(code);
  }

  private static String codeOf(Key key) {
    return switch (key) {
      case LEFT -> "ArrowLeft";
      case RIGHT -> "ArrowRight";
      case UP -> "ArrowUp";
      case DOWN -> "ArrowDown";
      case MENU -> "ContextMenu";
      case LEFT_SHIFT -> "ShiftLeft";
      case RIGHT_SHIFT -> "ShiftRight";
      case LEFT_CONTROL -> "ControlLeft";
      case RIGHT_CONTROL -> "ControlRight";
      case LEFT_ALT -> "AltLeft";
      case RIGHT_ALT -> "AltRight";
      case LEFT_META -> "MetaLeft";
      case RIGHT_META -> "MetaRight";
      case GRAVE -> "Backquote";
      case EQUALS -> "Equal";
      case LEFT_BRACKET -> "BracketLeft";
      case RIGHT_BRACKET -> "BracketRight";
      case APOSTROPHE -> "Quote";
      case ISO_EXTRA -> "IntlBackslash";
      default -> key.name().length() == 1 ? "Key" + key.name() : camelCase(key.name());
    };
  }

  /** Turns {@code PAGE_UP} into {@code PageUp}. */
  private static String camelCase(String name) {
    var code = new StringBuilder();
    for (int i = 0; i < name.length(); i++) {
      char letter = name.charAt(i);
      boolean startsWord = i == 0 || name.charAt(i - 1) == '_';
      if (letter != '_') {
        code.append(startsWord || letter < 'A' ? letter : (char) (letter - 'A' + 'a'));
      }
    }
    return code.toString();
  }
}
