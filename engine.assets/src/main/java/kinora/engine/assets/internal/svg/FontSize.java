package kinora.engine.assets.internal.svg;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kinora.engine.assets.internal.data.DataValue;

/** The inherited font size, which is also the size of an {@code em}. */
record FontSize(double pixels) {
  static final FontSize MEDIUM = new FontSize(16);

  private static final String NUMBER = "(?<![\\d.])((?:\\d*+\\.)?\\d++(?:e[+-]?\\d++)?)";
  private static final Pattern EMS = Pattern.compile("(?i)" + NUMBER + "(em|ex)");
  private static final Pattern LENGTH =
      Pattern.compile("(?i)" + NUMBER + "(px|pt|pc|in|cm|mm|r?em|ex|%|)");
  private static final List<String> LENGTHS =
      List.of(
          """
          x y width height cx cy r rx ry x1 y1 x2 y2 stroke-width stroke-dasharray stroke-dashoffset
          dx dy letter-spacing word-spacing baseline-shift textLength startOffset"""
              .split("\\s"));

  /** The sizes that browsers give the keywords. */
  private static final Map<String, String> KEYWORDS =
      Map.of(
          "xx-small", "9",
          "x-small", "10",
          "small", "13",
          "medium", "16",
          "large", "18",
          "x-large", "24",
          "xx-large", "32",
          "xxx-large", "48",
          "larger", "120%",
          "smaller", "83.333%");

  static boolean isSize(String word) {
    return LENGTH.matcher(KEYWORDS.getOrDefault(word, word)).matches();
  }

  /** Returns the size under an element's own properties. One that is no size changes nothing. */
  FontSize with(DataValue own) {
    DataValue written = own.get("font-size");
    String text = written.text("");
    if (!isSize(text)) {
      return this;
    }
    DataValue size =
        DataValue.untyped(written.place(), inPixels(KEYWORDS.getOrDefault(text, text)));
    return new FontSize(AttributeScanner.size(size, pixels, pixels));
  }

  /** Returns an element's properties with its lengths in ems turned into pixels. */
  DataValue resolve(DataValue own) {
    Map<String, DataValue> changed = new HashMap<>();
    for (String name : LENGTHS) {
      DataValue value = own.fields().get(name);
      if (value != null && (value.text().indexOf('e') >= 0 || value.text().indexOf('E') >= 0)) {
        changed.put(name, DataValue.untyped(value.place(), inPixels(value.text())));
      }
    }
    if (changed.isEmpty()) {
      return own;
    }
    own.fields().forEach(changed::putIfAbsent);
    return DataValue.table(own.place(), changed);
  }

  /** An {@code ex} is taken as half an em, whatever the font. */
  private String inPixels(String lengths) {
    Matcher ems = EMS.matcher(lengths);
    return ems.replaceAll(
        em -> {
          double unit = em.group(2).equalsIgnoreCase("ex") ? pixels / 2 : pixels;
          return unit * Double.parseDouble(em.group(1)) + "px";
        });
  }
}
