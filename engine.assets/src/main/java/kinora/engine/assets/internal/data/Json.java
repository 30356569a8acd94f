package kinora.engine.assets.internal.data;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import kinora.engine.assets.internal.source.SizeLimits;
import org.jspecify.annotations.Nullable;

/** Reads JSON from Jackson's tokens: data files into values with places, saves into plain ones. */
public final class Json {
  /** Any text that fits in a file is read. */
  static final JsonFactory FACTORY =
      JsonFactory.builder()
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxStringLength(SizeLimits.BYTES)
                  .maxNameLength(SizeLimits.BYTES)
                  .build())
          .build();

  private static final JsonFactory UNESCAPED =
      FACTORY.rebuild().enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS).build();

  /** The fields of LDtk's that only its editor needs, or that repeat what others say. */
  private static final Set<String> LDTK_UNUSED =
      Set.of(
          "realEditorValues",
          "autoRuleGroups",
          "savedSelections",
          "cachedPixelData",
          "intGrid",
          "toc",
          "__neighbours",
          "__grid",
          "__tags",
          "__smartColor",
          "__worldX",
          "__worldY");

  /** One file may hold a whole game's levels, where an entity takes some 40 values. */
  private static final int LDTK_VALUES = 5_000_000;

  /** The files that are read in a way of their own. */
  public enum Kind {
    DATA,
    /** The "data" of a layer or chunk is read in bulk, for {@link DataValue#cells}. */
    MAP,
    /**
     * As Aseprite writes it. Text may hold line breaks, and a table named "frames", whose keys may
     * repeat, becomes a list of items that have those keys in their places.
     */
    ATLAS,
    /**
     * An LDtk project or level. Integer grids and {@linkplain PackedTiles tiles} are read in bulk,
     * and the parts that no reader uses are absent.
     */
    LDTK,
    /** For {@link Json#readSave} alone. A repeated field is left to the checksum. */
    SAVE
  }

  private final JsonParser parser;
  private final Kind kind;
  private int valuesLeft;

  private Json(JsonParser parser, Kind kind, int mostValues) {
    this.parser = parser;
    this.kind = kind;
    valuesLeft = mostValues;
  }

  /**
   * Parses a save into {@linkplain DataValue#plain plain values}.
   *
   * @param json a buffer that wraps an array, and is left as it is
   * @param envelope how many values are allowed on top of {@link SizeLimits#VALUES}
   * @throws TooLarge past that many values; any other exception's message is a clause too
   */
  @SuppressWarnings("ByteBufferBackingArray") // The offset is added.
  public static Map<?, ?> readSave(ByteBuffer json, int envelope) throws IOException {
    int start = json.arrayOffset() + json.position();
    try (JsonParser parser = FACTORY.createParser(json.array(), start, json.remaining())) {
      if (new Json(parser, Kind.SAVE, SizeLimits.VALUES + envelope).root()
          instanceof Map<?, ?> fields) {
        return fields;
      }
      throw new IOException("it is not a JSON object");
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation();
      throw new IOException(
          "it is not valid JSON" + (at == null ? "" : " at line " + at.getLineNr()), e);
    } catch (BadValue e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  /** Parses a document. */
  public static DataValue read(String text, Kind kind) throws IOException {
    JsonParser parser = (kind == Kind.ATLAS ? UNESCAPED : FACTORY).createParser(text);
    var json = new Json(parser, kind, kind == Kind.LDTK ? LDTK_VALUES : SizeLimits.VALUES);
    try (parser) {
      return (DataValue) requireNonNull(json.root());
    } catch (StreamConstraintsException e) {
      boolean deep = parser.getParsingContext().getNestingDepth() > SizeLimits.NESTING;
      throw malformed(
          json.line(),
          deep ? "values nest past the limit of 256" : "a number is past the limit of 1000 digits",
          e);
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation();
      throw malformed(at.getLineNr(), problemAt(text, at), e);
    }
  }

  /** The parser stops at the fault or just after it, so only a foreign character is named. */
  private static String problemAt(String text, JsonLocation at) {
    int offset = (int) at.getCharOffset();
    if (offset >= text.length()) {
      return "it ends too soon; a closing quote or bracket is missing";
    }
    int found = text.codePointAt(offset);
    return (found >= 0x7F
            ? BadValue.unexpected(found, at.getColumnNr())
            : "it goes wrong near column " + at.getColumnNr())
        + "; check the quotes, commas, brackets and backslashes, and note that JSON has no"
        + " comments, no NaN or Infinity, and no comma after the last value";
  }

  private static BadValue malformed(int line, String problem, Exception cause) {
    return new BadValue(FilePosition.root(line), "malformed JSON: " + problem, cause);
  }

  private @Nullable Object root() throws IOException {
    if (parser.nextToken() == null) {
      throw new IOException(kind == Kind.SAVE ? "it is empty" : "the file is empty");
    }
    Object root = value(FilePosition.root(line()));
    if (parser.nextToken() != null) {
      throw FilePosition.root(line()).fault("more text follows the end of the JSON");
    }
    return root;
  }

  private int line() {
    return kind == Kind.SAVE ? 0 : parser.currentTokenLocation().getLineNr();
  }

  /** Returns a plain value for a save, and otherwise a {@link DataValue}. */
  private @Nullable Object value(FilePosition place) throws IOException {
    if (--valuesLeft < 0) {
      throw kind == Kind.LDTK
          ? new TooLarge(
              "it holds more than the limit of five million values; in LDtk, save levels to separate files")
          : TooLarge.inValues();
    }
    if (kind == Kind.LDTK && valuesLeft % 4096 == 0) {
      SizeLimits.checkHeap("reading it", 2L * DataValue.BYTES * (LDTK_VALUES - valuesLeft));
    }
    return switch (parser.currentToken()) {
      case START_OBJECT -> holdsFrames(place) ? entries(place) : table(place.checkNesting());
      case START_ARRAY -> array(place);
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> scalar(place, number(place));
      case VALUE_TRUE, VALUE_FALSE -> scalar(place, parser.getBooleanValue());
      case VALUE_NULL -> scalar(place, null);
      default -> scalar(place, parser.getText());
    };
  }

  private Object array(FilePosition place) throws IOException {
    if (kind == Kind.LDTK
        && (place.key().equals("gridTiles") || place.key().equals("autoLayerTiles"))) {
      return PackedTiles.read(parser, place);
    }
    return holdsCells(place) ? cells(place) : list(place.checkNesting());
  }

  private DataValue placed(FilePosition place) throws IOException {
    return (DataValue) requireNonNull(value(place));
  }

  private @Nullable Object scalar(FilePosition place, @Nullable Object content) {
    return kind == Kind.SAVE ? content : DataValue.of(place, content);
  }

  private boolean holdsFrames(FilePosition place) {
    return kind == Kind.ATLAS
        && place.key().equals("frames")
        && (requireNonNull(place.parent()).parent() == null || isIn(place, "textures"));
  }

  private boolean holdsCells(FilePosition place) {
    if (kind == Kind.LDTK) {
      return place.key().equals("intGridCsv");
    }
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

  /** A save has a Long or a Double, and a BigDecimal only where those might lose a long's digit. */
  private Number number(FilePosition place) throws IOException {
    try {
      if (kind == Kind.SAVE) {
        if (parser.isExpectedNumberIntToken()
            && parser.getNumberType() != JsonParser.NumberType.BIG_INTEGER) {
          return parser.getLongValue();
        }
        double near = Double.parseDouble(parser.getText());
        if (Math.abs(near) < 0x1p53) {
          return near;
        }
      }
      return parser.getDecimalValue();
    } catch (NumberFormatException e) {
      throw new BadValue(place, "the number " + parser.getText() + " is out of range", e);
    }
  }

  @SuppressWarnings("unchecked") // Outside a save, each value has its place.
  private Object table(FilePosition place) throws IOException {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>(DataValue.FEW_FIELDS);
    while (parser.nextToken() != JsonToken.END_OBJECT) {
      String name = parser.currentName();
      FilePosition inner = place.child(name, line());
      parser.nextToken();
      if (kind == Kind.LDTK && LDTK_UNUSED.contains(name)) {
        parser.skipChildren();
      } else if (fields.put(name, value(inner)) != null && kind != Kind.SAVE) {
        throw inner.fault("the field is given twice");
      }
    }
    return kind == Kind.SAVE
        ? fields
        : DataValue.table(place, (Map<String, DataValue>) (Object) fields);
  }

  @SuppressWarnings("unchecked") // Outside a save, each value has its place.
  private Object list(FilePosition place) throws IOException {
    var items = new ArrayList<@Nullable Object>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      items.add(value(place.child(items.size(), line())));
    }
    items.trimToSize();
    return kind == Kind.SAVE ? items : DataValue.list(place, (List<DataValue>) (Object) items);
  }

  private DataValue entries(FilePosition place) throws IOException {
    place.checkNesting();
    List<DataValue> items = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_OBJECT) {
      FilePosition inner = place.child(parser.currentName(), line());
      parser.nextToken();
      items.add(placed(inner));
    }
    return DataValue.list(place, items);
  }

  private DataValue cells(FilePosition place) throws IOException {
    IntStream.Builder cells = IntStream.builder();
    for (int i = 0; parser.nextToken() != JsonToken.END_ARRAY; i++) {
      long cell = cell();
      if (cell >>> 32 != 0) {
        throw placed(place.child(i, line()))
            .expected(
                (kind == Kind.LDTK ? "a value" : "a tile id") + ", a whole number of 32 bits");
      }
      if (i % 4096 == 0) {
        SizeLimits.checkTotal("the list", 4L * i, 2);
      }
      cells.add((int) cell);
    }
    return DataValue.of(place, cells.build().toArray());
  }

  /** Returns the whole number that the parser stands at, or else one that is past 32 bits. */
  private long cell() throws IOException {
    if (parser.isExpectedNumberIntToken()) {
      return parser.getNumberType() == JsonParser.NumberType.BIG_INTEGER
          ? -1
          : parser.getLongValue();
    }
    double number = parser.currentToken().isNumeric() ? parser.getDoubleValue() : -1;
    return number == Math.rint(number) ? (long) number : -1;
  }
}
