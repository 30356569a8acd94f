package kinora.engine.api.internal.hosting;

import java.util.List;
import kinora.engine.api.input.ButtonState;
import kinora.engine.api.input.Key;

/** The letter from a to z, if any, that each key stands for in a shortcut. It is immutable. */
public final class KeyLetters {
  private static final char NO_LETTER = 0;
  private static final List<Key> KEYS = List.of(Key.values());

  /** Where Unicode's Latin letters and accents end, and Greek begins. */
  private static final int OTHER_SCRIPTS = 0x370;

  /** The letters where a US keyboard has them. */
  public static final KeyLetters US = us();

  private final char[] letters;

  private KeyLetters(char[] letters) {
    this.letters = letters;
  }

  private static KeyLetters us() {
    var letters = new char[KEYS.size()];
    KEYS.forEach(key -> letters[key.ordinal()] = usLetter(key));
    return new KeyLetters(letters);
  }

  /** Returns these letters, with one key marked with a character, or with 0 for an unknown one. */
  public KeyLetters with(Key key, int codePoint) {
    char[] changed = letters.clone();
    boolean byPosition = codePoint == 0 || codePoint >= OTHER_SCRIPTS;
    changed[key.ordinal()] = byPosition ? usLetter(key) : lowerCase(codePoint);
    return new KeyLetters(changed);
  }

  ButtonState state(char letter, ButtonState[] keys) {
    char wanted = lowerCase(letter);
    if (wanted == NO_LETTER) {
      throw new IllegalArgumentException(
          "letter must be from A to Z, but is '" + letter + "'; read other keys with Input.key");
    }
    ButtonState state = ButtonState.UP;
    for (int i = 0; i < letters.length; i++) {
      if (letters[i] == wanted) {
        state = state.or(keys[i]);
      }
    }
    return state;
  }

  private static char usLetter(Key key) {
    return key.name().length() == 1 ? lowerCase(key.name().charAt(0)) : NO_LETTER;
  }

  private static char lowerCase(int codePoint) {
    if (codePoint >= 'A' && codePoint <= 'Z') {
      return (char) (codePoint - 'A' + 'a');
    }
    return codePoint >= 'a' && codePoint <= 'z' ? (char) codePoint : NO_LETTER;
  }
}
