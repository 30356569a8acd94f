package kinora.backend.software.internal.desktop.window;

import java.awt.event.KeyEvent;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kinora.engine.api.input.Key;
import org.jspecify.annotations.Nullable;

/**
 * Finds the position of a key. AWT's key codes follow the layout, so for the keys that layouts move
 * around, the hardware's code is used where AWT has it: on X11 and Windows.
 */
final class AwtKeys {
  /** An event's description is the only public place where AWT gives the hardware's code. */
  private static final Pattern HARDWARE_CODE =
      Pattern.compile(
          AwtSystem.CURRENT == AwtSystem.WINDOWS ? ",scancode=(\\d+)" : ",rawCode=(\\d+)");

  private static final Pattern PLAIN_CHARACTER = Pattern.compile(",primaryLevelUnicode=(\\d+)");

  /** X11 numbers the keys as a PC keyboard does, plus this. */
  private static final int X11_OFFSET = 8;

  private static final Map<Integer, Key> BY_SCAN_CODE = new HashMap<>();
  private static final Map<Integer, Key> BY_KEY_CODE = new HashMap<>();

  static {
    run(BY_SCAN_CODE, 2, "DIGIT_1 DIGIT_2 DIGIT_3 DIGIT_4 DIGIT_5 DIGIT_6 DIGIT_7 DIGIT_8 DIGIT_9");
    run(BY_SCAN_CODE, 11, "DIGIT_0 MINUS EQUALS");
    run(BY_SCAN_CODE, 16, "Q W E R T Y U I O P LEFT_BRACKET RIGHT_BRACKET");
    run(BY_SCAN_CODE, 30, "A S D F G H J K L SEMICOLON APOSTROPHE GRAVE");
    run(BY_SCAN_CODE, 43, "BACKSLASH Z X C V B N M COMMA PERIOD SLASH");
    run(BY_SCAN_CODE, 86, "ISO_EXTRA");
    if (AwtSystem.CURRENT == AwtSystem.X11) {
      // AWT gives these two no side there.
      run(BY_SCAN_CODE, 125, "LEFT_META RIGHT_META");
    }
    run(BY_KEY_CODE, KeyEvent.VK_A, "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z");
    for (int digit = 0; digit <= 9; digit++) {
      BY_KEY_CODE.put(KeyEvent.VK_0 + digit, Key.valueOf("DIGIT_" + digit));
      BY_KEY_CODE.put(KeyEvent.VK_NUMPAD0 + digit, Key.valueOf("NUMPAD_" + digit));
    }
    run(BY_KEY_CODE, KeyEvent.VK_F1, "F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12");
  }

  private AwtKeys() {}

  static @Nullable Key of(KeyEvent event) {
    int code = event.getKeyCode();
    if (event.getKeyLocation() == KeyEvent.KEY_LOCATION_NUMPAD) {
      return onKeypad(code);
    }
    // Windows gives media keys the scan codes of letters, but neither a key code nor a character.
    boolean media =
        AwtSystem.CURRENT == AwtSystem.WINDOWS
            && code == KeyEvent.VK_UNDEFINED
            && event.getKeyChar() == KeyEvent.CHAR_UNDEFINED;
    Key placed = media ? null : BY_SCAN_CODE.get(scanCode(event));
    boolean right = event.getKeyLocation() == KeyEvent.KEY_LOCATION_RIGHT;
    return placed != null ? placed : named(code, right);
  }

  /** Returns the character that a key types with no modifier, or 0 if AWT does not say. */
  static int marking(KeyEvent event) {
    // On macOS the key itself goes by the layout.
    Matcher match = PLAIN_CHARACTER.matcher(event.paramString());
    int character =
        AwtSystem.CURRENT != AwtSystem.MACOS && match.find() ? Integer.parseInt(match.group(1)) : 0;
    return character == KeyEvent.CHAR_UNDEFINED ? 0 : character;
  }

  /** Returns whether a key is one of those to which layouts give characters. */
  static boolean isTypingKey(KeyEvent event) {
    Key key = BY_SCAN_CODE.get(scanCode(event));
    return (key != null && key != Key.LEFT_META && key != Key.RIGHT_META)
        || event.getKeyCode() == KeyEvent.VK_SPACE;
  }

  private static int scanCode(KeyEvent event) {
    Matcher match = HARDWARE_CODE.matcher(event.paramString());
    if (AwtSystem.CURRENT == AwtSystem.MACOS || !match.find()) {
      return 0;
    }
    return (int) Long.parseLong(match.group(1))
        - (AwtSystem.CURRENT == AwtSystem.X11 ? X11_OFFSET : 0);
  }

  private static @Nullable Key named(int code, boolean right) {
    return switch (code) {
      case KeyEvent.VK_LEFT -> Key.LEFT;
      case KeyEvent.VK_RIGHT -> Key.RIGHT;
      case KeyEvent.VK_UP -> Key.UP;
      case KeyEvent.VK_DOWN -> Key.DOWN;
      case KeyEvent.VK_SPACE -> Key.SPACE;
      case KeyEvent.VK_ENTER -> Key.ENTER;
      case KeyEvent.VK_ESCAPE -> Key.ESCAPE;
      case KeyEvent.VK_TAB -> Key.TAB;
      case KeyEvent.VK_BACK_SPACE -> Key.BACKSPACE;
      case KeyEvent.VK_INSERT -> Key.INSERT;
      case KeyEvent.VK_DELETE -> Key.DELETE;
      case KeyEvent.VK_HOME -> Key.HOME;
      case KeyEvent.VK_END -> Key.END;
      case KeyEvent.VK_PAGE_UP -> Key.PAGE_UP;
      case KeyEvent.VK_PAGE_DOWN -> Key.PAGE_DOWN;
      case KeyEvent.VK_CAPS_LOCK -> Key.CAPS_LOCK;
      case KeyEvent.VK_SCROLL_LOCK -> Key.SCROLL_LOCK;
      case KeyEvent.VK_NUM_LOCK -> Key.NUM_LOCK;
      case KeyEvent.VK_PRINTSCREEN -> Key.PRINT_SCREEN;
      case KeyEvent.VK_PAUSE -> Key.PAUSE;
      case KeyEvent.VK_CONTEXT_MENU -> Key.MENU;
      case KeyEvent.VK_SHIFT -> right ? Key.RIGHT_SHIFT : Key.LEFT_SHIFT;
      case KeyEvent.VK_CONTROL -> right ? Key.RIGHT_CONTROL : Key.LEFT_CONTROL;
      case KeyEvent.VK_ALT -> right ? Key.RIGHT_ALT : Key.LEFT_ALT;
      case KeyEvent.VK_ALT_GRAPH -> Key.RIGHT_ALT;
      case KeyEvent.VK_META, KeyEvent.VK_WINDOWS -> right ? Key.RIGHT_META : Key.LEFT_META;
      case KeyEvent.VK_BACK_QUOTE -> Key.GRAVE;
      case KeyEvent.VK_MINUS -> Key.MINUS;
      case KeyEvent.VK_EQUALS -> Key.EQUALS;
      case KeyEvent.VK_OPEN_BRACKET -> Key.LEFT_BRACKET;
      case KeyEvent.VK_CLOSE_BRACKET -> Key.RIGHT_BRACKET;
      case KeyEvent.VK_BACK_SLASH -> Key.BACKSLASH;
      case KeyEvent.VK_SEMICOLON -> Key.SEMICOLON;
      case KeyEvent.VK_QUOTE -> Key.APOSTROPHE;
      case KeyEvent.VK_COMMA -> Key.COMMA;
      case KeyEvent.VK_PERIOD -> Key.PERIOD;
      case KeyEvent.VK_SLASH -> Key.SLASH;
      default -> BY_KEY_CODE.get(code);
    };
  }

  /** The keypad's keys are the same whether or not Num Lock is on. */
  private static @Nullable Key onKeypad(int code) {
    return switch (code) {
      case KeyEvent.VK_INSERT -> Key.NUMPAD_0;
      case KeyEvent.VK_END -> Key.NUMPAD_1;
      case KeyEvent.VK_DOWN, KeyEvent.VK_KP_DOWN -> Key.NUMPAD_2;
      case KeyEvent.VK_PAGE_DOWN -> Key.NUMPAD_3;
      case KeyEvent.VK_LEFT, KeyEvent.VK_KP_LEFT -> Key.NUMPAD_4;
      case KeyEvent.VK_CLEAR, KeyEvent.VK_BEGIN -> Key.NUMPAD_5;
      case KeyEvent.VK_RIGHT, KeyEvent.VK_KP_RIGHT -> Key.NUMPAD_6;
      case KeyEvent.VK_HOME -> Key.NUMPAD_7;
      case KeyEvent.VK_UP, KeyEvent.VK_KP_UP -> Key.NUMPAD_8;
      case KeyEvent.VK_PAGE_UP -> Key.NUMPAD_9;
      case KeyEvent.VK_DELETE, KeyEvent.VK_DECIMAL, KeyEvent.VK_SEPARATOR -> Key.NUMPAD_DECIMAL;
      case KeyEvent.VK_DIVIDE -> Key.NUMPAD_DIVIDE;
      case KeyEvent.VK_MULTIPLY -> Key.NUMPAD_MULTIPLY;
      case KeyEvent.VK_SUBTRACT -> Key.NUMPAD_SUBTRACT;
      case KeyEvent.VK_ADD -> Key.NUMPAD_ADD;
      case KeyEvent.VK_ENTER -> Key.NUMPAD_ENTER;
      default -> named(code, false);
    };
  }

  private static void run(Map<Integer, Key> table, int first, String names) {
    int code = first;
    for (String name : names.split(" ", -1)) {
      table.put(code++, Key.valueOf(name));
    }
  }
}
