package kinora.engine.app.internal.language;

import java.util.function.IntPredicate;
import kinora.engine.assets.internal.data.BadValue;
import kinora.engine.assets.internal.data.DataValue;

/** A place in the text of a message, which moves forward and can say where a fault is. */
final class MessageScanner {
  private static final int QUOTED = 24;

  private final DataValue entry;
  private final String text;
  private int at;

  MessageScanner(DataValue entry) {
    this.entry = entry;
    text = entry.text();
  }

  int position() {
    return at;
  }

  boolean atEnd() {
    return at == text.length();
  }

  /** Returns the character some way ahead, or 0 past the end. */
  char peek(int ahead) {
    return at + ahead < text.length() ? text.charAt(at + ahead) : 0;
  }

  String take(int count) {
    at += count;
    return text.substring(at - count, at);
  }

  /** Passes over some words, if they come next. */
  boolean skip(String words) {
    boolean found = text.startsWith(words, at);
    at += found ? words.length() : 0;
    return found;
  }

  String takeWhile(IntPredicate test) {
    int count = 0;
    while (at + count < text.length() && test.test(peek(count))) {
      count++;
    }
    return take(count);
  }

  /** Passes over spaces, and the marks of direction that editors leave among them. */
  void skipSpace() {
    takeWhile(MessageScanner::isSpace);
  }

  /** Takes a name, which may be empty, and the spaces on both sides of it. */
  String name() {
    skipSpace();
    String name = takeWhile(MessageScanner::isInName);
    skipSpace();
    return name;
  }

  void expect(String words, String purpose) {
    if (!skip(words)) {
      throw fault(at, "expected " + words + " " + purpose);
    }
  }

  BadValue fault(int position, String problem) {
    String rest = text.substring(position, Math.min(text.length(), position + QUOTED));
    String place =
        rest.isEmpty() ? "at its end" : "at character " + (position + 1) + ", \"" + rest + "\"";
    return entry.fault(place + ": " + problem);
  }

  static boolean isLetter(int c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  }

  static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  private static boolean isInName(int c) {
    return isLetter(c) || isDigit(c) || c == '_' || c == '-' || (c > 0x7F && !isSpace(c));
  }

  private static boolean isSpace(int c) {
    return c == ' ' || (c >= '\t' && c <= '\r') || c == 0xA0 || c == 0x200E || c == 0x200F;
  }
}
