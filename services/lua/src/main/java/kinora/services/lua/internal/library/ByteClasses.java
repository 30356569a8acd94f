package kinora.services.lua.internal.library;

import kinora.services.lua.internal.value.LuaError;
import kinora.services.lua.internal.value.LuaString;
import kinora.services.lua.internal.value.Numerals;

/** The parts of a pattern that match one byte: {@code x}, {@code .}, {@code %a} and sets. */
final class ByteClasses {
  private ByteClasses() {}

  /** Returns where the part that starts at a position ends. */
  static int end(LuaString pattern, int start) {
    if (pattern.at(start) == '[') {
      return endOfSet(pattern, start);
    } else if (pattern.at(start) != '%') {
      return start + 1;
    } else if (start + 1 == pattern.length()) {
      throw LuaError.ofCaller("malformed pattern (ends with '%')");
    }
    return start + 2;
  }

  /** Returns the position after a set, or one past the pattern's length if it is not closed. */
  private static int endOfSet(LuaString pattern, int start) {
    int first =
        start + 1 < pattern.length() && pattern.at(start + 1) == '^' ? start + 2 : start + 1;
    for (int i = first; i < pattern.length(); i += pattern.at(i) == '%' ? 2 : 1) {
      if (pattern.at(i) == ']' && i > first) {
        return i + 1;
      }
    }
    return pattern.length() + 1;
  }

  static boolean matches(LuaString pattern, int start, int end, int c) {
    return switch (pattern.at(start)) {
      case '.' -> true;
      case '%' -> inClass(pattern.at(start + 1), c);
      case '[' ->
          pattern.at(start + 1) == '^'
              ? !inSet(pattern, start + 2, end - 1, c)
              : inSet(pattern, start + 1, end - 1, c);
      default -> pattern.at(start) == c;
    };
  }

  private static boolean inSet(LuaString pattern, int from, int to, int c) {
    boolean found = false;
    for (int i = from; i < to && !found; ) {
      if (pattern.at(i) == '%') {
        found = inClass(pattern.at(i + 1), c);
        i += 2;
      } else if (i + 2 < to && pattern.at(i + 1) == '-') {
        found = c >= pattern.at(i) && c <= pattern.at(i + 2);
        i += 3;
      } else {
        found = pattern.at(i++) == c;
      }
    }
    return found;
  }

  private static boolean inClass(int letter, int c) {
    boolean opposite = letter >= 'A' && letter <= 'Z';
    return switch (opposite ? letter - 'A' + 'a' : letter) {
      case 'a' -> (Numerals.digit(c, 36) >= 10) != opposite;
      case 'c' -> (c < ' ' || c == 127) != opposite;
      case 'd' -> (c >= '0' && c <= '9') != opposite;
      case 'g' -> (c > ' ' && c < 127) != opposite;
      case 'l' -> (c >= 'a' && c <= 'z') != opposite;
      case 'p' -> (c > ' ' && c < 127 && Numerals.digit(c, 36) < 0) != opposite;
      case 's' -> Numerals.isSpace(c) != opposite;
      case 'u' -> (c >= 'A' && c <= 'Z') != opposite;
      case 'w' -> (Numerals.digit(c, 36) >= 0) != opposite;
      case 'x' -> (Numerals.digit(c, 16) >= 0) != opposite;
      case 'z' -> (c == 0) != opposite;
      default -> letter == c;
    };
  }
}
