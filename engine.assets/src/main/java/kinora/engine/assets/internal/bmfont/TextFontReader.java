package kinora.engine.assets.internal.bmfont;

import java.io.IOException;
import kinora.engine.assets.internal.bmfont.FontDescription.Channels;
import kinora.engine.assets.internal.bmfont.FontDescription.CharEntry;
import kinora.engine.assets.internal.bmfont.FontDescription.KerningPair;

/**
 * Reads a BMFont in text or XML, which have the same tags. The counts are ignored, as tools often
 * get them wrong.
 */
final class TextFontReader {
  /** The most that a length may be either way, which is what the binary form holds. */
  private static final int MAX_LENGTH = Short.MAX_VALUE;

  private static final int LONGEST_NUMBER = 40;

  /** What -1 is to a tool that writes ids with no sign. */
  private static final long UNSIGNED_MISSING = 0xFFFF_FFFFL;

  private final FontDescription font = new FontDescription();
  private final FontTags tags;

  private TextFontReader(byte[] bytes) {
    tags = new FontTags(bytes);
  }

  static FontDescription read(byte[] bytes) throws IOException {
    var reader = new TextFontReader(bytes);
    while (reader.tags.next()) {
      reader.readTag();
    }
    reader.tags.checkEnd();
    return reader.font;
  }

  private void readTag() throws IOException {
    switch (tags.name()) {
      case "info" -> readInfo();
      case "common" -> readCommon();
      case "page" -> font.addPage(length("id", font.pages.size()), required("file"));
      case "char" -> readChar();
      case "kerning" -> font.add(new KerningPair(id("first"), id("second"), length("amount")));
      case "distanceField" ->
          throw tags.fault(
              "the BMFont holds distance fields, not pictures; export it as a plain bitmap font,"
                  + " or use the .ttf or .otf file that it was made from");
      default -> {
        // A count, a list around other tags, or a tool's own.
      }
    }
  }

  private void readInfo() throws IOException {
    font.face = tags.value("face", "");
    font.size = length("size", 0);
    font.outline = length("outline", 0);
    font.codePage = isSet("unicode") ? CodePage.UNICODE : CodePage.named(tags.value("charset", ""));
  }

  private void readCommon() throws IOException {
    font.lineHeight = length("lineHeight");
    font.base = length("base", font.lineHeight);
    font.pagePixels = (long) length("scaleW", 0) * length("scaleH", 0);
    font.packed = isSet("packed");
    font.channels =
        new Channels(
            length("alphaChnl", 0),
            length("redChnl", 0),
            length("greenChnl", 0),
            length("blueChnl", 0));
  }

  private void readChar() throws IOException {
    font.add(
        new CharEntry(
            id("id"),
            length("x"),
            length("y"),
            length("width"),
            length("height"),
            length("xoffset", 0),
            length("yoffset", 0),
            length("xadvance"),
            length("page", 0),
            length("chnl", 0)));
  }

  private boolean isSet(String key) {
    String value = tags.value(key, "");
    return value.equals("1") || value.equalsIgnoreCase("true");
  }

  private int id(String key) throws IOException {
    long id = number(key);
    return id == UNSIGNED_MISSING
        ? FontDescription.MISSING
        : within(key, id, FontDescription.MISSING, Character.MAX_CODE_POINT);
  }

  private int length(String key, int otherwise) throws IOException {
    return tags.value(key, "").isEmpty() ? otherwise : length(key);
  }

  private int length(String key) throws IOException {
    return within(key, number(key), -MAX_LENGTH, MAX_LENGTH);
  }

  private int within(String key, long value, int least, int most) throws IOException {
    if (value < least || value > most) {
      throw tags.fault(
          "%s is %s, and its limits are %s and %s".formatted(key, shown(key), least, most));
    }
    return (int) value;
  }

  /** Rounds a fraction, as some tools write them and a glyph stands on whole pixels. */
  private long number(String key) throws IOException {
    String value = required(key).strip();
    try {
      if (value.indexOf('.') < 0) {
        return Long.parseLong(value);
      } else if (value.length() <= LONGEST_NUMBER) {
        return Math.round(Double.parseDouble(value));
      }
    } catch (NumberFormatException e) {
      throw notANumber(key);
    }
    throw notANumber(key);
  }

  private IOException notANumber(String key) {
    return tags.fault("%s is \"%s\", and must be a number".formatted(key, shown(key)));
  }

  private String shown(String key) {
    String value = tags.value(key, "");
    return value.substring(0, Math.min(value.length(), LONGEST_NUMBER));
  }

  private String required(String key) throws IOException {
    String value = tags.value(key, "");
    if (value.isEmpty()) {
      throw tags.fault("the BMFont's " + tags.name() + " has no " + key);
    }
    return value;
  }
}
