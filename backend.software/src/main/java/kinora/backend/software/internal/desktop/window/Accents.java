package kinora.backend.software.internal.desktop.window;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Puts the accents of dead keys on the next character. What does not combine is typed apart. */
final class Accents {
  /**
   * One accent.
   *
   * @param deadKey the character that AWT gives its dead key on X11
   * @param mark the combining form
   * @param alone what it types before a space, and stands for after the Compose key
   * @param doubled what two presses type
   */
  private record Accent(char deadKey, char mark, char alone, char doubled) {
    Accent(char deadKey, char mark, char alone) {
      this(deadKey, mark, alone, alone);
    }
  }

  private static final List<Accent> ALL =
      List.of(
          new Accent('\u02CB', '\u0300', '`'),
          new Accent('\u02CA', '\u0301', '\'', '´'),
          new Accent('\u02C6', '\u0302', '^'),
          new Accent('\u02DC', '\u0303', '~'),
          new Accent('\u02C9', '\u0304', '¯'),
          new Accent('˘', '\u0306', '˘'),
          new Accent('˙', '\u0307', '˙'),
          new Accent('¨', '\u0308', '"', '¨'),
          new Accent('˚', '\u030A', '°'),
          new Accent('˝', '\u030B', '˝'),
          new Accent('ˇ', '\u030C', 'ˇ'),
          new Accent('¸', '\u0327', '¸'),
          new Accent('˛', '\u0328', '˛'),
          new Accent('\u0269', '\u0345', '\u037A'),
          new Accent('\u0323', '\u0323', '\u0323'),
          new Accent('\u0321', '\u0309', '\u0309'),
          new Accent('\u031B', '\u031B', '\u031B'));

  private static final String SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

  private final List<Accent> pending = new ArrayList<>();

  /** Whether the next character stands for an accent, if it looks like one. */
  private boolean inSequence;

  /** Returns whether a press of this character may be of a dead key: it is if it types nothing. */
  static boolean isDeadKey(char keyChar) {
    return ofDeadKey(keyChar).isPresent();
  }

  /** Hears a dead key, and returns what it types. */
  String pressDeadKey(char keyChar) {
    Accent accent = ofDeadKey(keyChar).orElseThrow();
    if (pending.remove(accent)) {
      return flush() + accent.doubled;
    }
    pending.add(accent);
    return "";
  }

  /** Hears the Compose key. */
  void startSequence() {
    inSequence = true;
  }

  void cancel() {
    pending.clear();
    inSequence = false;
  }

  /** Hears a typed character, and returns what is typed in its place. */
  String type(int codePoint) {
    if (Character.isISOControl(codePoint)) {
      cancel();
      return "";
    }
    // A key that types the very accent is not dead.
    pending.removeIf(accent -> accent.deadKey == codePoint);
    if (inSequence) {
      inSequence = false;
      ALL.stream().filter(accent -> accent.alone == codePoint).forEach(pending::add);
      if (!pending.isEmpty()) {
        return "";
      }
    }
    if (pending.isEmpty()) {
      return Character.toString(codePoint);
    }
    String combined = combine(codePoint);
    if (combined == null) {
      return flush() + (codePoint == ' ' ? "" : Character.toString(codePoint));
    }
    pending.clear();
    return combined;
  }

  private @Nullable String combine(int base) {
    if (pending.size() == 1 && pending.get(0).alone == '^' && base >= '0' && base <= '9') {
      return String.valueOf(SUPERSCRIPTS.charAt(base - '0'));
    }
    // The accent pressed last lies nearest to the letter, but players use either order.
    var marks = new StringBuilder();
    pending.forEach(accent -> marks.append(accent.mark));
    for (int attempt = 0; attempt < 2; attempt++) {
      String letter = Character.toString(base) + marks.reverse();
      String composed = Normalizer.normalize(letter, Normalizer.Form.NFC);
      if (composed.codePointCount(0, composed.length()) == 1) {
        return composed;
      }
    }
    return null;
  }

  private String flush() {
    var text = new StringBuilder();
    pending.forEach(accent -> text.append(accent.alone));
    pending.clear();
    return text.toString();
  }

  private static Optional<Accent> ofDeadKey(char keyChar) {
    return ALL.stream().filter(accent -> accent.deadKey == keyChar).findFirst();
  }
}
