package kinora.engine.app.internal.language;

import kinora.engine.app.internal.cldr.NumberStyle;

/** Reads the style in {@code {n, number, style}}: a word, or some of ICU's number skeletons. */
final class NumberSkeleton {
  private static final int MOST_DECIMALS = 15;

  /** ICU's limit for a skeleton that sets none. */
  private static final int USUAL_DECIMALS = 6;

  private static final String STYLES =
      "a number's style is integer, percent, or :: and any of .00 (decimals, with # for one that"
          + " may be left out), %x100, percent, scale/100, precision-integer, group-off and"
          + " sign-always";

  private NumberSkeleton() {}

  /** Reads a style, up to the closing brace. */
  static NumberStyle read(MessageScanner in) {
    in.skipSpace();
    int start = in.position();
    String style = in.takeWhile(c -> c != '}').strip();
    if (style.equals("integer") || style.equals("percent")) {
      return style.equals("integer") ? NumberStyle.INTEGER : NumberStyle.PERCENT;
    }
    if (!style.startsWith("::")) {
      throw in.fault(start, STYLES);
    }
    int fewest = 0;
    int most = USUAL_DECIMALS;
    boolean hundredfold = false;
    boolean percent = false;
    boolean grouped = true;
    boolean plus = false;
    for (String word : style.substring(2).split(" ", -1)) {
      switch (word.equals("precision-integer") ? "." : word) {
        case "" -> {}
        case "percent", "%" -> percent = true;
        case "scale/100" -> hundredfold = true;
        case "%x100" -> {
          percent = true;
          hundredfold = true;
        }
        case "group-off", ",_" -> grouped = false;
        case "sign-always", "+!" -> plus = true;
        case "." -> {
          fewest = 0;
          most = 0;
        }
        default -> {
          if (word.length() > MOST_DECIMALS + 1 || !word.matches("\\.0*#*")) {
            throw in.fault(start, STYLES + "; it has at most " + MOST_DECIMALS + " decimals");
          }
          fewest = Math.max(0, word.lastIndexOf('0'));
          most = word.length() - 1;
        }
      }
    }
    return new NumberStyle(fewest, most, hundredfold, percent, grouped, plus);
  }
}
