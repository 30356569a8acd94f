package kinora.backend.glfw.internal.window;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_0;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_9;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_A;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_APOSTROPHE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_BACKSLASH;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_BACKSPACE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_CAPS_LOCK;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_COMMA;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_DELETE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_DOWN;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_END;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ENTER;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_EQUAL;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ESCAPE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F1;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F12;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_GRAVE_ACCENT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_HOME;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_INSERT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_KP_0;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_KP_9;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_KP_ADD;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_KP_DECIMAL;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_KP_DIVIDE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_KP_ENTER;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_KP_MULTIPLY;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_KP_SUBTRACT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT_ALT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT_BRACKET;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT_CONTROL;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT_SHIFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT_SUPER;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_MENU;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_MINUS;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_NUM_LOCK;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_PAGE_DOWN;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_PAGE_UP;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_PAUSE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_PERIOD;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_PRINT_SCREEN;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT_ALT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT_BRACKET;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT_CONTROL;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT_SHIFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT_SUPER;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_SCROLL_LOCK;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_SEMICOLON;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_SLASH;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_SPACE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_TAB;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_UP;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_WORLD_1;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_WORLD_2;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_Z;
import static org.lwjgl.glfw.GLFW.glfwGetKeyName;

import kinora.engine.api.input.Key;
import org.jspecify.annotations.Nullable;

/** GLFW's key codes, which name positions on a US keyboard as {@link Key} does. */
final class GlfwKeys {
  private GlfwKeys() {}

  /** Returns the character that a key types on the player's layout with no modifier, or 0. */
  static int marking(int code) {
    String name = glfwGetKeyName(code, 0);
    return name == null || name.isEmpty() ? 0 : name.codePointAt(0);
  }

  /** Returns the key with a code, or null if the engine has no name for it. */
  static @Nullable Key of(int code) {
    if (code >= GLFW_KEY_A && code <= GLFW_KEY_Z) {
      return Key.valueOf(Character.toString(code));
    }
    if (code >= GLFW_KEY_0 && code <= GLFW_KEY_9) {
      return Key.valueOf("DIGIT_" + (code - GLFW_KEY_0));
    }
    if (code >= GLFW_KEY_F1 && code <= GLFW_KEY_F12) {
      return Key.valueOf("F" + (code - GLFW_KEY_F1 + 1));
    }
    if (code >= GLFW_KEY_KP_0 && code <= GLFW_KEY_KP_9) {
      return Key.valueOf("NUMPAD_" + (code - GLFW_KEY_KP_0));
    }
    return switch (code) {
      case GLFW_KEY_LEFT -> Key.LEFT;
      case GLFW_KEY_RIGHT -> Key.RIGHT;
      case GLFW_KEY_UP -> Key.UP;
      case GLFW_KEY_DOWN -> Key.DOWN;
      case GLFW_KEY_SPACE -> Key.SPACE;
      case GLFW_KEY_ENTER -> Key.ENTER;
      case GLFW_KEY_ESCAPE -> Key.ESCAPE;
      case GLFW_KEY_TAB -> Key.TAB;
      case GLFW_KEY_BACKSPACE -> Key.BACKSPACE;
      case GLFW_KEY_INSERT -> Key.INSERT;
      case GLFW_KEY_DELETE -> Key.DELETE;
      case GLFW_KEY_HOME -> Key.HOME;
      case GLFW_KEY_END -> Key.END;
      case GLFW_KEY_PAGE_UP -> Key.PAGE_UP;
      case GLFW_KEY_PAGE_DOWN -> Key.PAGE_DOWN;
      case GLFW_KEY_CAPS_LOCK -> Key.CAPS_LOCK;
      case GLFW_KEY_SCROLL_LOCK -> Key.SCROLL_LOCK;
      case GLFW_KEY_NUM_LOCK -> Key.NUM_LOCK;
      case GLFW_KEY_PRINT_SCREEN -> Key.PRINT_SCREEN;
      case GLFW_KEY_PAUSE -> Key.PAUSE;
      case GLFW_KEY_MENU -> Key.MENU;
      case GLFW_KEY_LEFT_SHIFT -> Key.LEFT_SHIFT;
      case GLFW_KEY_RIGHT_SHIFT -> Key.RIGHT_SHIFT;
      case GLFW_KEY_LEFT_CONTROL -> Key.LEFT_CONTROL;
      case GLFW_KEY_RIGHT_CONTROL -> Key.RIGHT_CONTROL;
      case GLFW_KEY_LEFT_ALT -> Key.LEFT_ALT;
      case GLFW_KEY_RIGHT_ALT -> Key.RIGHT_ALT;
      case GLFW_KEY_LEFT_SUPER -> Key.LEFT_META;
      case GLFW_KEY_RIGHT_SUPER -> Key.RIGHT_META;
      case GLFW_KEY_GRAVE_ACCENT -> Key.GRAVE;
      case GLFW_KEY_MINUS -> Key.MINUS;
      case GLFW_KEY_EQUAL -> Key.EQUALS;
      case GLFW_KEY_LEFT_BRACKET -> Key.LEFT_BRACKET;
      case GLFW_KEY_RIGHT_BRACKET -> Key.RIGHT_BRACKET;
      case GLFW_KEY_BACKSLASH -> Key.BACKSLASH;
      case GLFW_KEY_SEMICOLON -> Key.SEMICOLON;
      case GLFW_KEY_APOSTROPHE -> Key.APOSTROPHE;
      case GLFW_KEY_COMMA -> Key.COMMA;
      case GLFW_KEY_PERIOD -> Key.PERIOD;
      case GLFW_KEY_SLASH -> Key.SLASH;
      case GLFW_KEY_KP_DECIMAL -> Key.NUMPAD_DECIMAL;
      case GLFW_KEY_KP_DIVIDE -> Key.NUMPAD_DIVIDE;
      case GLFW_KEY_KP_MULTIPLY -> Key.NUMPAD_MULTIPLY;
      case GLFW_KEY_KP_SUBTRACT -> Key.NUMPAD_SUBTRACT;
      case GLFW_KEY_KP_ADD -> Key.NUMPAD_ADD;
      case GLFW_KEY_KP_ENTER -> Key.NUMPAD_ENTER;
      case GLFW_KEY_WORLD_1, GLFW_KEY_WORLD_2 -> Key.ISO_EXTRA; // X11 gives one, Windows the other.
      default -> null;
    };
  }
}
