package kinora.engine.assets.internal.data;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the keys, strings, numbers and dates of a TOML text, and counts its lines. */
final class TomlScanner {
  private static final String DIGITS = "\\d++(?:_\\d++)*+";
  private static final String TIME = "\\d\\d:\\d\\d:\\d\\d(?:\\.\\d++)?";
  private static final Pattern DATE =
      Pattern.compile(
          "\\d{4}-\\d\\d-\\d\\d(?:[Tt ]" + TIME + "(?:[Zz]|[+-]\\d\\d:\\d\\d)?)?|" + TIME);
  private static final Pattern DECIMAL =
      Pattern.compile("[+-]?(?!0[\\d_])D(?:\\.D)?(?:[eE][+-]?D)?".replace("D", DIGITS));
  private static final Pattern IN_OTHER_BASE =
      Pattern.compile("0[xob]\\p{XDigit}++(?:_\\p{XDigit}++)*+");
  private static final Pattern NOT_FINITE = Pattern.compile("[+-]?(?:inf|nan)");
  private static final Pattern BARE_KEY = Pattern.compile("[A-Za-z0-9_-]++");
  private static final Pattern CODE_POINT = Pattern.compile("u\\p{XDigit}{4}|U\\p{XDigit}{8}");
  private static final int MOST_DIGITS = 1000;
  private static final String KEY_ADVICE =
      "; write key = value or [table], with quotes around a key that has spaces or accents";
  private static final String AFTER_VALUE =
      ", after the value has ended; check its quotes and commas, or write 1.5 for 1,5";

  private final String text;
  private int at;
  private int line = 1;
  private int lineStart;

  TomlScanner(String text) {
    this.text = text;
  }

  int line() {
    return line;
  }

  boolean isAtEnd() {
    return at == text.length();
  }

  /** Passes some characters if they come next. */
  boolean take(String next) {
    boolean found = text.startsWith(next, at);
    at += found ? next.length() : 0;
    return found;
  }

  private @Nullable String take(Pattern next) {
    Matcher match = next.matcher(text).region(at, text.length());
    if (!match.lookingAt()) {
      return null;
    }
    at = match.end();
    return match.group();
  }

  private boolean takeLineBreak() {
    if (!take("\n") && !take("\r\n")) {
      return false;
    }
    line++;
    lineStart = at;
    return true;
  }

  /** Passes what must follow a key. */
  void expect(String mark) {
    if (!take(mark)) {
      throw unexpected(KEY_ADVICE);
    }
  }

  void closeAfterValue(String bracket) {
    if (!take(bracket)) {
      throw unexpected(AFTER_VALUE);
    }
  }

  void skipSpaces() {
    while (peek() == ' ' || peek() == '\t') {
      at++;
    }
  }

  /** Passes spaces, comments and line breaks. */
  void skipBlankLines() {
    do {
      skipToLineEnd();
    } while (takeLineBreak());
  }

  void endLine() {
    skipToLineEnd();
    if (!isAtEnd() && !takeLineBreak()) {
      throw unexpected(AFTER_VALUE);
    }
  }

  private void skipToLineEnd() {
    skipSpaces();
    if (take("#")) {
      while (isPrintable(peek())) {
        at++;
      }
    }
  }

  /** Returns the parts of a dotted key. */
  List<String> key() {
    List<String> parts = new ArrayList<>();
    do {
      skipSpaces();
      String part = isAtQuote() ? string(false) : take(BARE_KEY);
      if (part == null) {
        throw unexpected(KEY_ADVICE);
      }
      parts.add(part);
      skipSpaces();
    } while (take("."));
    return parts;
  }

  /** Returns a String, a Boolean or a BigDecimal. */
  Object scalar(FilePosition place) {
    if (isAtQuote()) {
      return string(text.startsWith("\"\"\"", at) || text.startsWith("'''", at));
    }
    if (take("true")) {
      return true;
    }
    if (take("false")) {
      return false;
    }
    String date = take(DATE);
    return date != null ? date.replace(' ', 'T') : number(place);
  }

  private BigDecimal number(FilePosition place) {
    String prefixed = take(IN_OTHER_BASE);
    String written = prefixed != null ? prefixed : take(DECIMAL);
    if (written == null) {
      String word = take(NOT_FINITE);
      throw word != null
          ? place.fault("expected a finite number, but found " + word)
          : unexpected(
              "; a value is text in straight quotes, a number such as -0.5 or 7 (not 07), true or false");
    }
    String number = written.replace("_", "");
    String digits = prefixed != null ? number.substring(2) : number;
    if (digits.chars().filter(c -> Character.digit(c, 16) >= 0).count() > MOST_DIGITS) {
      throw fault("a number is past the limit of " + MOST_DIGITS + " digits");
    }
    try {
      if (prefixed == null) {
        return new BigDecimal(digits);
      }
      int base = number.startsWith("0x") ? 16 : number.startsWith("0o") ? 8 : 2;
      return new BigDecimal(new BigInteger(digits, base));
    } catch (NumberFormatException e) {
      throw fault("the number " + written + ", or a digit of it, is out of range");
    }
  }

  private String string(boolean ofManyLines) {
    char quote = text.charAt(at);
    String quotes = String.valueOf(quote).repeat(ofManyLines ? 3 : 1);
    at += quotes.length();
    if (ofManyLines) {
      takeLineBreak();
    }
    var content = new StringBuilder();
    while (!take(quotes)) {
      int from = at;
      if (quote == '"' && take("\\")) {
        escape(content, ofManyLines);
      } else if (isPrintable(peek())) {
        content.append(text.charAt(at++));
      } else if (ofManyLines && takeLineBreak()) {
        content.append(text, from, at);
      } else {
        throw unexpected("");
      }
    }
    // The text itself may end in one or two quotes.
    for (int i = 0; ofManyLines && i < 2 && peek() == quote; i++) {
      content.append(text.charAt(at++));
    }
    return content.toString();
  }

  private void escape(StringBuilder content, boolean mayJoinLines) {
    int column = at - lineStart;
    int simple = "btnfr\"\\".indexOf(peek());
    if (simple >= 0) {
      content.append("\b\t\n\f\r\"\\".charAt(simple));
      at++;
      return;
    }
    String code = take(CODE_POINT);
    if (code != null && Long.parseLong(code.substring(1), 16) <= Character.MAX_CODE_POINT) {
      content.appendCodePoint(Integer.parseInt(code.substring(1), 16));
      return;
    }
    skipSpaces();
    if (code != null || !mayJoinLines || !takeLineBreak()) {
      throw fault("the backslash at column " + column + " starts no escape; write two for one");
    }
    do {
      skipSpaces();
    } while (takeLineBreak());
  }

  private int peek() {
    return isAtEnd() ? -1 : text.charAt(at);
  }

  private boolean isAtQuote() {
    return peek() == '"' || peek() == '\'';
  }

  private static boolean isPrintable(int character) {
    return character == '\t' || (character >= ' ' && character != 0x7F);
  }

  private BadValue unexpected(String advice) {
    if (isAtEnd() || peek() == '\n' || text.startsWith("\r\n", at)) {
      return fault("the line ends too soon; a closing quote, a bracket or the value is missing");
    }
    int found = text.codePointAt(at);
    return fault(
        BadValue.unexpected(found, at - lineStart + 1)
            + (BadValue.isInvisible(found) ? "; delete it, or type a plain space" : advice));
  }

  BadValue fault(String problem) {
    return FilePosition.root(line).fault("malformed TOML: " + problem);
  }
}
