package kinora.web.jdk.text;

import java.util.Locale;
import org.teavm.jso.JSBody;

/** A locale's digits and separators, which the browser knows, so that no game has to ship them. */
final class NumberSymbols {
  private NumberSymbols() {}

  /** Rewrites a number that has ASCII digits, a point and commas. */
  static String localize(String number, Locale locale) {
    if (locale.getLanguage().length() < 2 || locale.equals(Locale.US) || locale.equals(Locale.UK)) {
      return number;
    }
    String country = locale.getCountry();
    String sample = sample(locale.getLanguage() + (country.isEmpty() ? "" : "-" + country));
    char zero = sample.charAt(sample.length() - 1);
    char[] text = number.toCharArray();
    for (int i = 0; i < text.length; i++) {
      if (text[i] == '.' || text[i] == ',') {
        text[i] = sample.charAt(sample.length() - (text[i] == '.' ? 2 : 6));
      } else if (text[i] >= '0' && text[i] <= '9') {
        text[i] = (char) (zero + text[i] - '0');
      }
    }
    return new String(text);
  }

  /** Returns 100,000.0 as a locale writes it, or as English does if the tag is malformed. */
  @JSBody(
      params = "tag",
      script =
          "try { return (1e5).toLocaleString(tag, {minimumFractionDigits: 1}); }"
              + " catch (e) { return '100,000.0'; }")
  private static native String sample(String tag);
}
