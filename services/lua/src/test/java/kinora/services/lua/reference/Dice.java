package kinora.services.lua.reference;

import java.util.Locale;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Seeded choices, and Lua literals made from them. */
final class Dice {
  private final Random random;

  Dice(long seed) {
    random = new Random(seed);
  }

  int between(int low, int high) {
    return low + random.nextInt(high - low + 1);
  }

  boolean oneIn(int n) {
    return random.nextInt(n) == 0;
  }

  String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  /** Picks one of some words that spaces separate. */
  String word(String words) {
    return pick(words.split(" ", -1));
  }

  String several(int least, int most, String separator, Supplier<String> part) {
    return Stream.generate(part).limit(between(least, most)).collect(Collectors.joining(separator));
  }

  String small() {
    return oneIn(8) ? between(-9, 9) + word(".25 .5 .75") : String.valueOf(between(-6, 12));
  }

  /** Returns any number but NaN, with many that are ties or at the edge of a notation. */
  String number() {
    double value =
        switch (between(0, 7)) {
          case 0 -> Double.longBitsToDouble(random.nextLong() & ~(1L << between(52, 62)));
          case 1 -> between(-100_000, 100_000) / 8.0;
          case 2 -> between(-100_000, 100_000) / 1000.0;
          case 3 -> (double) (random.nextLong() >> between(0, 63));
          case 4 -> Double.parseDouble(word("1 9.5 9.99999999999995 5 -1") + "e" + between(-9, 22));
          case 5 -> Double.parseDouble(word("0 -0 4.9e-324 1e-310 1.7976931348623157e308 0.5 1"));
          case 6 -> random.nextGaussian() * Double.parseDouble("1e" + between(-7, 17));
          default -> between(-300, 300);
        };
    // Lua 5.2 can mix up the constants 0 and -0 in one function, so that one is computed.
    String literal = value == 0 && 1 / value < 0 ? "tonumber'-0'" : Double.toHexString(value);
    return "(" + (oneIn(50) ? word("1/0 -1/0") : literal) + ")";
  }

  String text() {
    return quote(several(0, 12, "", () -> pick("a", "a", "b", "b", "c", " ", word(ODD_BYTES))));
  }

  private static final String ODD_BYTES =
      "I i Z 0 1 9 ( ) [ ] . - % ^ $ _ \" \\ \n \r \t \0 \177 \205 \240 \303\251 \377";

  static String quote(String bytes) {
    var literal = new StringBuilder("\"");
    for (int i = 0; i < bytes.length(); i++) {
      char c = bytes.charAt(i);
      boolean plain = c >= ' ' && c < 127 && c != '"' && c != '\\';
      literal.append(plain ? String.valueOf(c) : String.format(Locale.ROOT, "\\%03d", (int) c));
    }
    return literal + "\"";
  }

  /** Returns a value of any type. */
  String value() {
    return switch (between(0, 9)) {
      case 0, 1 -> small();
      case 2 -> word("nil nil true false");
      case 3 -> quote(pick("2", " 3 ", "0x10", "1e1", "-1", "", "x", "1 2", "abc"));
      case 4 -> text();
      case 5 -> word("{} {1,2,3} {'b','a'} {x=1} {1,'a',{}}");
      case 6 -> word("log type");
      default -> "object('o'" + several(0, 9, "", () -> ", '" + word(EVENTS) + "'") + ")";
    };
  }

  private static final String EVENTS =
      "add sub mul div mod pow unm concat len eq lt le index newindex call tostring pairs ipairs";
}
