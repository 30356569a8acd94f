package kinora.engine.assets.internal.svg;

import java.util.Map;
import kinora.engine.assets.internal.data.DataValue;

/**
 * Which face of a family is meant.
 *
 * @param weight from 1 to 1000, where 400 is regular and 700 bold
 */
record FontStyle(int weight, boolean italic) {
  static final int REGULAR = 400;

  private static final Map<String, Integer> KEYWORDS = Map.of("normal", REGULAR, "bold", 700);

  /** Reads {@code font-weight} and {@code font-style}. Of a range of weights, the first counts. */
  static FontStyle read(DataValue weight, DataValue style) {
    String slope = style.text("");
    return new FontStyle(weight(weight), slope.startsWith("italic") || slope.startsWith("oblique"));
  }

  private static int weight(DataValue value) {
    String word = value.text("").split(" ", 2)[0];
    return word.matches("\\d{1,4}") ? Integer.parseInt(word) : KEYWORDS.getOrDefault(word, REGULAR);
  }

  /** Returns a weight as a number if it is {@code bolder} or {@code lighter} than another. */
  static DataValue absolute(DataValue weight, DataValue inherited) {
    int outer = weight(inherited);
    return switch (weight.text()) {
      case "bolder" ->
          DataValue.untyped(weight.place(), outer < 350 ? "400" : outer < 550 ? "700" : "900");
      case "lighter" ->
          DataValue.untyped(weight.place(), outer < 550 ? "100" : outer < 750 ? "400" : "700");
      default -> weight;
    };
  }

  boolean isBold() {
    return weight >= 600;
  }

  /**
   * Returns how ill a face suits this style. As in CSS, the slope counts most, and failing the very
   * weight a light style takes a lighter face and a heavy one a heavier.
   */
  int distance(FontStyle face) {
    boolean rightSide =
        weight > 500 ? face.weight >= weight : face.weight <= (weight < REGULAR ? weight : 500);
    return (face.italic == italic ? 0 : 100_000)
        + (rightSide ? 0 : 10_000)
        + Math.abs(face.weight - weight);
  }
}
