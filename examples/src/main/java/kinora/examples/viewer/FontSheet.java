package kinora.examples.viewer;

import java.util.stream.IntStream;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;

/** A font as the viewer shows it. */
final class FontSheet {
  private static final int COLUMNS = 32;
  private static final int MOST_SHOWN = 16 * COLUMNS;

  /** A decoder, so that the letters are sought once, and again when the font is edited. */
  private static final AssetDecoder<String> LETTERS =
      file -> letters(file.font(file.path().substring(file.path().lastIndexOf('/') + 1)));

  private FontSheet() {}

  /** Returns the first characters that a font has, in rows. */
  private static String letters(Font font) {
    int[] letters =
        IntStream.range('!', 0x20000)
            .filter(letter -> font.covers(letter) && !Character.isSpaceChar(letter))
            .filter(letter -> Text.of(Character.toString(letter), font, 1).width() > 0)
            .limit(MOST_SHOWN)
            .toArray();
    var rows = new StringBuilder();
    for (int i = 0; i < letters.length; i++) {
      rows.append(i > 0 && i % COLUMNS == 0 ? "\n" : "").appendCodePoint(letters[i]);
    }
    return rows.toString();
  }

  /** Sets a font's letters, at its own size if it has one. */
  static Exhibit of(AssetScope assets, String path, Exhibit.Moment moment) {
    Font font = assets.font(path);
    double size = font.nativeSize().orElse(32);
    Text text = Text.of(assets.load(path, LETTERS), font, size);
    return new Exhibit(
        Node.group(
            Node.text(text, Point.ORIGIN, Color.WHITE),
            moment.outlines() ? moment.outline(text.box()) : Node.empty()),
        text.box(),
        "font, %s, at size %s".formatted(font.name(), Math.round(size)));
  }
}
