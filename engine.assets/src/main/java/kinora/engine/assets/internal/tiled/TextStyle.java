package kinora.engine.assets.internal.tiled;

import kinora.engine.api.scene.Color;
import kinora.engine.assets.internal.data.DataValue;

/** The settings of a text object, with Tiled's defaults. */
record TextStyle(
    String family,
    int size,
    Color color,
    boolean bold,
    boolean italic,
    boolean underline,
    boolean strikeout,
    boolean kerning,
    boolean wrap,
    String across,
    String down) {

  /** The family of a text that names none. */
  static final String ANY_FAMILY = "sans-serif";

  static TextStyle read(DataValue text) {
    return new TextStyle(
        text.get("fontfamily").text(ANY_FAMILY),
        size(text.get("pixelsize")),
        text.get("color").text("").isEmpty() ? Color.BLACK : text.get("color").color(),
        text.get("bold").bool(false),
        text.get("italic").bool(false),
        text.get("underline").bool(false),
        text.get("strikeout").bool(false),
        text.get("kerning").bool(true),
        text.get("wrap").bool(false),
        text.get("halign").oneOf("left", "center", "right", "justify"),
        text.get("valign").oneOf("top", "center", "bottom"));
  }

  /** Tiled writes -1 for a font that was chosen in points, and reads that as its default. */
  private static int size(DataValue value) {
    int size = value.integer(-1, 16_384, -1);
    return size > 0 ? size : 16;
  }
}
