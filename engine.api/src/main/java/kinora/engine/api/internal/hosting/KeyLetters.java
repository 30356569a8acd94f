package kinora.engine.api.internal.hosting;

import java.util.List;
import java.util.Optional;
import kinora.engine.api.input.ButtonState;
import kinora.engine.api.input.Key;

/**
 * What each key is marked with on the player's layout, for shortcuts and prompts. It is immutable.
 */
public final class KeyLetters {
  private static final char NO_LETTER = 0;
  private static final List<Key> KEYS = List.of(Key.values());

  private static final int COMBINING_ACCENTS = 0x300;

  /** Where Unicode's Latin letters and accents end, and Greek begins. */
  private static final int OTHER_SCRIPTS = 0x370;

  /** The letters where a US keyboard has them. */
  public static final KeyLetters US = us();

  /** The character that each key types, or 0. */
  private final char[] marks;

  private KeyLetters(char[] marks) {
    this.marks = marks;
  }

  private static KeyLetters us() {
    var marks = new char[KEYS.size()];
    KEYS.forEach(key -> marks[key.ordinal()] = usMark(key));
    return new KeyLetters(marks);
  }

  /** Returns these letters, with one key marked with a character, or with 0 for an unknown one. */
  public KeyLetters with(Key key, int codePoint) {
    char[] changed = marks.clone();
    boolean byPosition = codePoint == 0 || codePoint >= OTHER_SCRIPTS;
    changed[key.ordinal()] = byPosition ? usMark(key) : (char) codePoint;
    return new KeyLetters(changed);
  }

  /** Returns the letter or sign on a key that has one. Digits are printed alike everywhere. */
  public Optional<String> printedOn(Key key) {
    char mark = marks[key.ordinal()];
    boolean visible = mark > ' ' && !Character.isISOControl(mark) && mark < COMBINING_ACCENTS;
    return usMark(key) != NO_LETTER && visible
        ? Optional.of(String.valueOf(Character.toUpperCase(mark)))
        : Optional.empty();
  }

  ButtonState state(char letter, ButtonState[] keys) {
    char wanted = lowerCase(letter);
    if (wanted == NO_LETTER) {
      throw new IllegalArgumentException(
          "letter must be from A to Z, but is '" + letter + "'; read other keys with Input.key");
    }
    ButtonState state = ButtonState.UP;
    for (int i = 0; i < marks.length; i++) {
      if (lowerCase(marks[i]) == wanted) {
        state = state.or(keys[i]);
      }
    }
    return state;
  }

  private static char usMark(Key key) {
    return switch (key) {
      case GRAVE -> '`';
      case MINUS -> '-';
      case EQUALS -> '=';
      case LEFT_BRACKET -> '[';
      case RIGHT_BRACKET -> ']';
      case BACKSLASH -> '\\';
      case SEMICOLON -> ';';
      case APOSTROPHE -> '\'';
      case COMMA -> ',';
      case PERIOD -> '.';
      case SLASH -> '/';
      case ISO_EXTRA -> '<';
      default -> key.name().length() == 1 ? key.name().charAt(0) : NO_LETTER;
    };
  }

  private static char lowerCase(int codePoint) {
    if (codePoint >= 'A' && codePoint <= 'Z') {
      return (char) (codePoint - 'A' + 'a');
    }
    return codePoint >= 'a' && codePoint <= 'z' ? (char) codePoint : NO_LETTER;
  }
}
