package kinora.engine.assets.internal.svg;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kinora.engine.assets.internal.data.DataValue;

/** The inherited font size. No text is drawn, so it matters only as the size of an {@code em}. */
record FontSize(double pixels) {
  static final FontSize MEDIUM = new FontSize(16);

  private static final String NUMBER = "(?<![\\d.])((?:\\d*\\.)?\\d++(?:e[+-]?\\d++)?)";
  private static final Pattern EMS = Pattern.compile("(?i)" + NUMBER + "em");
  private static final Pattern LENGTH =
      Pattern.compile("(?i)" + NUMBER + "(px|pt|pc|in|cm|mm|r?em|%)");
  private static final List<String> LENGTHS =
      List.of(
          "x y width height cx cy r rx ry x1 y1 x2 y2 stroke-width stroke-dasharray stroke-dashoffset"
              .split(" "));

  /** Returns the size under an element's own properties. One that is a keyword changes nothing. */
  FontSize with(DataValue own) {
    DataValue written = own.get("font-size").or(own.get("font"));
    String text = written.text("");
    Matcher size = LENGTH.matcher(text.matches(NUMBER) ? text + "px" : text);
    if (!size.find()) {
      return this;
    }
    return new FontSize(
        size.group(2).equalsIgnoreCase("em")
            ? pixels * Double.parseDouble(size.group(1))
            : AttributeScanner.size(
                DataValue.untyped(written.place(), size.group()), pixels, pixels));
  }

  /** Returns an element's properties with its lengths in ems turned into pixels. */
  DataValue resolve(DataValue own) {
    if (equals(MEDIUM)) {
      return own;
    }
    Map<String, DataValue> fields = new HashMap<>(own.fields());
    for (String name : LENGTHS) {
      fields.computeIfPresent(
          name, (key, value) -> DataValue.untyped(value.place(), inPixels(value.text())));
    }
    return DataValue.table(own.place(), fields);
  }

  private String inPixels(String lengths) {
    return EMS.matcher(lengths).replaceAll(em -> pixels * Double.parseDouble(em.group(1)) + "px");
  }
}
