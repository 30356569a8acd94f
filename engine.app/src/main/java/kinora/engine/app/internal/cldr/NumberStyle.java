package kinora.engine.app.internal.cldr;

/**
 * How a message asks for a number to be written, whatever the language.
 *
 * @param hundredfold whether the number is multiplied by 100 first
 * @param percent whether it has the language's percent sign
 * @param plus whether a number that is not negative has a sign too
 */
public record NumberStyle(
    int fewestDecimals,
    int mostDecimals,
    boolean hundredfold,
    boolean percent,
    boolean grouped,
    boolean plus) {
  public static final NumberStyle PLAIN = new NumberStyle(0, 3, false, false, true, false);
  public static final NumberStyle INTEGER = new NumberStyle(0, 0, false, false, true, false);
  public static final NumberStyle PERCENT = new NumberStyle(0, 0, true, true, true, false);
}
