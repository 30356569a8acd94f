package kinora.engine.assets.internal.data;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.Arrays;
import kinora.engine.assets.internal.source.SizeLimits;

/**
 * Reads LDtk's list of the tiles of a layer into {@link #STRIDE} ints for each. As a tree, one tile
 * would take a dozen values, and an ordinary project would be past the limit on those.
 */
public final class PackedTiles {
  public static final int X = 0;
  public static final int Y = 1;
  public static final int ID = 2;

  /** Bit 0 mirrors left to right, and bit 1 top to bottom. */
  public static final int FLIPS = 3;

  /** From 0 to 255. */
  public static final int ALPHA = 4;

  public static final int STRIDE = 5;

  /** The furthest that a tile may lie from its layer's corner, in pixels. */
  private static final int FURTHEST = 1 << 30;

  private final JsonParser parser;
  private final FilePosition list;
  private int count;

  private PackedTiles(JsonParser parser, FilePosition list) {
    this.parser = parser;
    this.list = list;
  }

  /** Reads the list at whose opening bracket the parser stands. */
  static DataValue read(JsonParser parser, FilePosition list) throws IOException {
    return DataValue.of(list, new PackedTiles(parser, list).all());
  }

  private int[] all() throws IOException {
    int[] packed = new int[0];
    for (; parser.nextToken() != JsonToken.END_ARRAY; count++) {
      int at = count * STRIDE;
      if (at == packed.length) {
        SizeLimits.checkTotal("the list of tiles", 4L * at, 4);
        packed = Arrays.copyOf(packed, 2 * at + STRIDE);
      }
      tile(packed, at);
    }
    return Arrays.copyOf(packed, count * STRIDE);
  }

  private void tile(int[] packed, int at) throws IOException {
    boolean placed = false;
    packed[at + ID] = -1;
    packed[at + ALPHA] = 255;
    require(parser.currentToken() == JsonToken.START_OBJECT, "a tile");
    while (parser.nextToken() != JsonToken.END_OBJECT) {
      String name = parser.currentName();
      parser.nextToken();
      switch (name) {
        case "px" -> {
          position(packed, at);
          placed = true;
        }
        case "t" -> packed[at + ID] = whole("t", 0, Integer.MAX_VALUE);
        case "f" -> packed[at + FLIPS] = whole("f", 0, 3);
        case "a" -> {
          require(parser.currentToken().isNumeric(), "an opacity from 0 to 1 in \"a\"");
          double alpha = Math.max(0, Math.min(1, parser.getDoubleValue()));
          packed[at + ALPHA] = (int) Math.round(255 * alpha);
        }
        default -> parser.skipChildren();
      }
    }
    require(placed && packed[at + ID] >= 0, "a tile with the fields \"px\" and \"t\"");
  }

  private void position(int[] packed, int at) throws IOException {
    require(parser.currentToken() == JsonToken.START_ARRAY, "two numbers in \"px\"");
    parser.nextToken();
    packed[at + X] = whole("px", -FURTHEST, FURTHEST);
    parser.nextToken();
    packed[at + Y] = whole("px", -FURTHEST, FURTHEST);
    require(parser.nextToken() == JsonToken.END_ARRAY, "two numbers in \"px\"");
  }

  private int whole(String name, int min, int max) throws IOException {
    double number = parser.currentToken().isNumeric() ? parser.getDoubleValue() : Double.NaN;
    if (!(number >= min && number <= max && number == (int) number)) {
      throw expected("a whole number from " + min + " to " + max + " in \"" + name + "\"");
    }
    return (int) number;
  }

  private void require(boolean holds, String what) {
    if (!holds) {
      throw expected(what);
    }
  }

  private BadValue expected(String what) {
    return list.child(count, parser.currentTokenLocation().getLineNr()).fault("expected " + what);
  }
}
