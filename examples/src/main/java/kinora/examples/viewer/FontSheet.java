package kinora.examples.viewer;

import java.util.stream.IntStream;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;

/** A font as the viewer shows it. */
final class FontSheet {
  private static final int COLUMNS = 32;
  private static final int MOST_SHOWN = 16 * COLUMNS;

  private FontSheet() {}

  /** Sets the first characters that a font has in rows, at its own size if it has one. */
  static Exhibit of(Font font, Exhibit.Moment moment) {
    int[] letters =
        IntStream.range('!', 0x20000)
            .filter(font::covers)
            .filter(letter -> !Character.isISOControl(letter) && !Character.isSpaceChar(letter))
            .limit(MOST_SHOWN)
            .toArray();
    var rows = new StringBuilder();
    for (int i = 0; i < letters.length; i++) {
      rows.append(i > 0 && i % COLUMNS == 0 ? "\n" : "").appendCodePoint(letters[i]);
    }
    double size = font.nativeSize().orElse(32);
    Text text = Text.of(rows.toString(), font, size);
    return new Exhibit(
        Node.group(
            Node.text(text, Point.ORIGIN, Color.WHITE),
            moment.outlines() ? moment.outline(text.box()) : Node.empty()),
        text.box(),
        "font, %s, at size %s".formatted(font.name(), Math.round(size)));
  }
}
