package kinora.engine.assets.internal.svg;

import java.util.Locale;
import java.util.stream.DoubleStream;
import kinora.engine.assets.internal.data.BadValue;
import kinora.engine.assets.internal.data.DataValue;

/** Reads numbers, lengths and words from an attribute, refusing whatever is not one. */
final class AttributeScanner {
  private static final double FARTHEST = 1e12;
  private static final int LONGEST_QUOTE = 20;

  private final DataValue source;
  private final String text;
  private int at;

  AttributeScanner(DataValue source) {
    this.source = source;
    this.text = source.text().strip();
  }

  /** Returns a lone length in pixels, of which a hundred percent is {@code whole}. */
  static double length(DataValue value, double whole, double fallback) {
    if (!value.isPresent() || value.text().isBlank() || value.text().equals("auto")) {
      return fallback;
    }
    var scan = new AttributeScanner(value);
    double length = scan.length(whole);
    if (!scan.atEnd()) {
      throw value.expected("one number, with a point for decimals, such as 12 or 0.5");
    }
    return length;
  }

  /** Returns a lone length that is not negative. */
  static double size(DataValue value, double whole, double fallback) {
    double size = length(value, whole, fallback);
    if (size < 0) {
      throw value.expected("a length of 0 or more");
    }
    return size;
  }

  /** Returns a number or percentage, clamped to the range from 0 to 1. */
  static double fraction(DataValue value, double fallback) {
    return Math.max(0, Math.min(1, length(value, 1, fallback)));
  }

  /** Returns all the lengths of a list. */
  static double[] list(DataValue value, double whole) {
    var scan = new AttributeScanner(value);
    DoubleStream.Builder all = DoubleStream.builder();
    while (!scan.atEnd()) {
      all.add(scan.length(whole));
    }
    return all.build().toArray();
  }

  boolean atEnd() {
    return peek() == '\0';
  }

  /** Skips separators, and returns the next character without taking it, or 0 at the end. */
  char peek() {
    while (current() == ',' || Character.isWhitespace(current())) {
      at++;
    }
    return current();
  }

  private char current() {
    return at < text.length() ? text.charAt(at) : '\0';
  }

  /** Takes the next character, which must be one of some. */
  char oneOf(String characters, String what) {
    if (characters.indexOf(peek()) < 0) {
      throw expected(what);
    }
    return text.charAt(at++);
  }

  /** Takes the letters that come next, with no separator before them. */
  String word() {
    int from = at;
    while (Character.isLetter(current()) || current() == '%') {
      at++;
    }
    return text.substring(from, at);
  }

  double number() {
    peek();
    int from = at;
    skip("+-");
    int digits = digits();
    if (skip(".")) {
      digits += digits();
    }
    if (digits == 0) {
      at = from;
      throw expected("a number");
    }
    int end = at;
    if (skip("eE")) {
      skip("+-");
      // With no digit after it, the letter starts a unit.
      at = digits() == 0 ? end : at;
    }
    double number = Double.parseDouble(text.substring(from, at));
    if (Math.abs(number) > FARTHEST) {
      at = from;
      throw expected("a number within the limit of 1e12");
    }
    return number;
  }

  private boolean skip(String characters) {
    boolean found = characters.indexOf(current()) >= 0;
    at += found ? 1 : 0;
    return found;
  }

  private int digits() {
    int from = at;
    while (current() >= '0' && current() <= '9') {
      at++;
    }
    return at - from;
  }

  double length(double whole) {
    double number = number();
    String unit = word();
    return switch (unit.toLowerCase(Locale.ROOT)) {
      case "", "px" -> number;
      case "%" -> number * whole / 100;
      case "in" -> number * 96;
      case "cm" -> number * 96 / 2.54;
      case "mm" -> number * 96 / 25.4;
      case "pt" -> number * 96 / 72;
      case "pc", "em", "rem" -> number * 16;
      default -> {
        at -= unit.length();
        throw expected("a unit such as px, mm or %");
      }
    };
  }

  BadValue expected(String what) {
    String rest = text.substring(at, Math.min(text.length(), at + LONGEST_QUOTE));
    String found = rest.isEmpty() ? "the end" : '"' + rest + '"';
    return source.fault("expected " + what + " at character " + (at + 1) + ", but found " + found);
  }
}
