package kinora.engine.assets.internal.atlas;

import java.util.Locale;
import kinora.engine.assets.internal.data.DataValue;

/**
 * An animation of Aseprite. Its frames are numbered within its own sprite, from 0, whichever of
 * them are in the sheet.
 *
 * @param repeats 0 for no end
 * @param written its place in the file
 */
record AsepriteTag(String name, int from, int to, PlayOrder order, int repeats, DataValue written) {
  private static final int LAST_FRAME = 999_999;

  static AsepriteTag read(DataValue tag) {
    int from = tag.get("from").integer(0, LAST_FRAME);
    String direction =
        tag.get("direction").oneOf("forward", "reverse", "pingpong", "pingpong_reverse");
    return new AsepriteTag(
        tag.get("name").text(),
        from,
        tag.get("to").integer(from, LAST_FRAME),
        PlayOrder.valueOf(direction.toUpperCase(Locale.ROOT)),
        AtlasPage.asNumber(tag.get("repeat")).integer(0, 65_535, 0),
        tag);
  }

  int length() {
    return to - from + 1;
  }

  boolean holds(int number) {
    return number >= from && number <= to;
  }

  /** Returns whether Aseprite, which sorts a sprite's tags, can have listed this after another. */
  boolean canFollow(AsepriteTag other) {
    return from > other.from || (from == other.from && to <= other.to);
  }

  boolean hasFramesOf(AsepriteTag other) {
    return from == other.from && to == other.to;
  }
}
