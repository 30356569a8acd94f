package kinora.engine.app.internal.cldr;

import java.util.List;
import java.util.function.Function;
import kinora.engine.assets.internal.data.DataValue;

/** Writes numbers as one language does, in one numbering system. */
public final class NumberWriter {
  private static final int LONGEST_GROUP = 9;

  /**
   * The form of plain numbers, or of percentages.
   *
   * @param signs what stands about the digits, which are {@code #}: with no sign, minus and plus
   * @param last the digits in the group next to the decimal point, or 0 for no groups
   * @param others the digits in each group before that
   */
  private record Form(List<String> signs, int last, int others) {
    static Form of(DataValue signs, DataValue groups) {
      return new Form(
          signs.items().stream().map(DataValue::text).toList(),
          groups.items().get(0).integer(0, LONGEST_GROUP),
          groups.items().get(1).integer(0, LONGEST_GROUP));
    }
  }

  private final int[] digits;
  private final String point;
  private final String separator;
  private final String infinity;
  private final String notANumber;

  /** The fewest digits before a separator: 2 in Spanish, which has 1234 but 12.345. */
  private final int fewestGrouped;

  private final Form plain;
  private final Form percent;

  NumberWriter(Function<String, DataValue> field) {
    digits = field.apply("digits").text().codePoints().toArray();
    point = field.apply("point").text();
    separator = field.apply("separator").text();
    infinity = field.apply("infinity").text();
    notANumber = field.apply("nan").text();
    fewestGrouped = field.apply("fewest-grouped").integer(1, LONGEST_GROUP);
    plain = Form.of(field.apply("signs"), field.apply("groups"));
    percent = Form.of(field.apply("percent-signs"), field.apply("percent-groups"));
  }

  public String write(RoundedNumber number, NumberStyle style) {
    Form form = style.percent() ? percent : plain;
    String whole = number.whole();
    boolean grouped =
        style.grouped() && form.last > 0 && whole.length() >= form.last + fewestGrouped;
    var text = new StringBuilder();
    for (int i = 0; i < whole.length(); i++) {
      int beforeLastGroup = whole.length() - i - form.last;
      if (grouped && i > 0 && beforeLastGroup >= 0 && beforeLastGroup % form.others == 0) {
        text.append(separator);
      }
      text.appendCodePoint(digits[whole.charAt(i) - '0']);
    }
    String fraction = number.fraction();
    text.append(fraction.isEmpty() ? "" : point);
    for (int i = 0; i < fraction.length(); i++) {
      text.appendCodePoint(digits[fraction.charAt(i) - '0']);
    }
    return signed(text.toString(), number.negative(), style);
  }

  /** Writes an infinity, or the value that is not a number. */
  public String writeNonFinite(double number, NumberStyle style) {
    return signed(Double.isNaN(number) ? notANumber : infinity, number < 0, style);
  }

  private String signed(String digits, boolean negative, NumberStyle style) {
    int sign = negative ? 1 : style.plus() ? 2 : 0;
    return (style.percent() ? percent : plain).signs.get(sign).replace("#", digits);
  }
}
