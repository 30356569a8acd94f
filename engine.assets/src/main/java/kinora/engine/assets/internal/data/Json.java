package kinora.engine.assets.internal.data;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import kinora.engine.assets.internal.source.SizeLimits;

/** Builds values from Jackson's tokens, which is all of Jackson that JSON needs loaded. */
public final class Json {
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .streamReadConstraints(
              StreamReadConstraints.builder().maxStringLength(SizeLimits.BYTES).build())
          .build();
  private static final JsonFactory UNESCAPED =
      FACTORY.rebuild().enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS).build();

  /** The files that are read in a way of their own. */
  enum Kind {
    PLAIN,
    MAP,
    ATLAS
  }

  private final JsonParser parser;
  private final Kind kind;
  private int count;

  private Json(JsonParser parser, Kind kind) {
    this.parser = parser;
    this.kind = kind;
  }

  /** Parses a document. */
  public static DataValue read(String text) throws IOException {
    return read(text, Kind.PLAIN);
  }

  /**
   * Parses a document in which the "data" of a layer or chunk is read in bulk, for {@link
   * DataValue#cells}.
   */
  public static DataValue readWithCells(String text) throws IOException {
    return read(text, Kind.MAP);
  }

  /**
   * Parses a document as Aseprite writes it. Text may hold line breaks, and a table named "frames",
   * whose keys may repeat, becomes a list of items that have those keys in their places.
   */
  public static DataValue readWithFrames(String text) throws IOException {
    return read(text, Kind.ATLAS);
  }

  private static DataValue read(String text, Kind kind) throws IOException {
    try {
      return read((kind == Kind.ATLAS ? UNESCAPED : FACTORY).createParser(text), kind);
    } catch (JsonProcessingException e) {
      throw SyntaxErrors.json(text, e);
    }
  }

  static DataValue read(JsonParser parser, Kind kind) throws IOException {
    try (parser) {
      var json = new Json(parser, kind);
      if (parser.nextToken() == null) {
        throw new IOException("the file is empty");
      }
      DataValue root = json.value(FilePosition.root(json.line()), 1);
      if (parser.nextToken() != null) {
        throw new BadValue(
            FilePosition.root(json.line()), "more text follows the end of the JSON", null);
      }
      return root;
    }
  }

  private int line() {
    return parser.currentTokenLocation().getLineNr();
  }

  private DataValue value(FilePosition place, int depth) throws IOException {
    if (++count > SizeLimits.VALUES) {
      throw new IOException("it holds more than the limit of " + SizeLimits.VALUES + " values");
    }
    JsonToken token = parser.currentToken();
    if (token.isStructStart() && depth > SizeLimits.NESTING) {
      throw new BadValue(
          FilePosition.root(place.line()),
          "values nest past the limit of " + SizeLimits.NESTING,
          null);
    }
    return switch (token) {
      case START_OBJECT -> holdsFrames(place, depth) ? entries(place, depth) : table(place, depth);
      case START_ARRAY -> holdsCells(place) ? cells(place) : list(place, depth);
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number(place);
      case VALUE_TRUE, VALUE_FALSE -> DataValue.of(place, parser.getBooleanValue());
      case VALUE_NULL -> DataValue.of(place, null);
      default -> DataValue.of(place, parser.getText());
    };
  }

  private boolean holdsFrames(FilePosition place, int depth) {
    return kind == Kind.ATLAS
        && place.key().equals("frames")
        && (depth == 2 || isIn(place, "textures"));
  }

  private boolean holdsCells(FilePosition place) {
    return kind == Kind.MAP
        && place.key().equals("data")
        && (isIn(place, "layers") || isIn(place, "chunks"));
  }

  /** Returns whether a field is that of an item in a list of some name. */
  private static boolean isIn(FilePosition field, String list) {
    FilePosition item = field.parent();
    return item != null
        && item.key() instanceof Integer
        && item.parent() != null
        && item.parent().key().equals(list);
  }

  private DataValue number(FilePosition place) throws IOException {
    if (parser.isNaN()) {
      throw new BadValue(place, "expected a finite number, but found " + parser.getText(), null);
    }
    try {
      return DataValue.of(place, parser.getDecimalValue());
    } catch (NumberFormatException e) {
      throw new BadValue(place, "the number " + parser.getText() + " is out of range", e);
    }
  }

  private DataValue table(FilePosition place, int depth) throws IOException {
    Map<String, DataValue> fields = new LinkedHashMap<>();
    while (parser.nextToken() != JsonToken.END_OBJECT) {
      String name = parser.currentName();
      FilePosition inner = place.child(name, line());
      parser.nextToken();
      if (fields.put(name, value(inner, depth + 1)) != null) {
        throw new BadValue(inner, "the field is given twice", null);
      }
    }
    return DataValue.table(place, fields);
  }

  private DataValue entries(FilePosition place, int depth) throws IOException {
    List<DataValue> items = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_OBJECT) {
      FilePosition inner = place.child(parser.currentName(), line());
      parser.nextToken();
      items.add(value(inner, depth + 1));
    }
    return DataValue.list(place, items);
  }

  private DataValue list(FilePosition place, int depth) throws IOException {
    List<DataValue> items = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      items.add(value(place.child(items.size(), line()), depth + 1));
    }
    return DataValue.list(place, items);
  }

  private DataValue cells(FilePosition place) throws IOException {
    IntStream.Builder cells = IntStream.builder();
    for (int i = 0; parser.nextToken() != JsonToken.END_ARRAY; i++) {
      if (!parser.isExpectedNumberIntToken() || parser.getLongValue() >>> 32 != 0) {
        throw value(place.child(i, line()), 1).expected("a tile id, a whole number of 32 bits");
      }
      SizeLimits.checkBytes("the list", 4L * i);
      cells.add((int) parser.getLongValue());
    }
    return DataValue.of(place, cells.build().toArray());
  }
}
