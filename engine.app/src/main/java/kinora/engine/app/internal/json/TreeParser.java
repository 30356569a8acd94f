package kinora.engine.app.internal.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads JSON into a {@linkplain Trees tree}. */
public final class TreeParser {
  /** Any text that fits in the bytes is read. */
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxStringLength(Integer.MAX_VALUE)
                  .maxNameLength(Integer.MAX_VALUE)
                  .build())
          .build();

  private final JsonParser parser;
  private int valuesLeft;

  private TreeParser(JsonParser parser, int mostValues) {
    this.parser = parser;
    valuesLeft = mostValues;
  }

  /**
   * Parses an object, and stops with {@link TooLarge} past so many values inside it.
   *
   * @param json a buffer that wraps an array, and is left as it is
   */
  @SuppressWarnings("ByteBufferBackingArray") // The offset is added.
  public static Map<String, Object> parse(ByteBuffer json, int mostValues) throws IOException {
    int start = json.arrayOffset() + json.position();
    try (JsonParser parser = FACTORY.createParser(json.array(), start, json.remaining())) {
      if (parser.nextToken() != JsonToken.START_OBJECT) {
        throw new IOException("it is not a JSON object");
      }
      Map<String, Object> root = new TreeParser(parser, mostValues).object();
      if (parser.nextToken() != null) {
        throw new IOException("more text follows the end of the JSON");
      }
      return root;
    } catch (NumberFormatException e) {
      throw new IOException("a number is out of range", e);
    }
  }

  private Map<String, Object> object() throws IOException {
    Map<String, Object> fields = new LinkedHashMap<>(Trees.FEW_FIELDS);
    while (parser.nextToken() != JsonToken.END_OBJECT) {
      String name = parser.currentName();
      parser.nextToken();
      fields.put(name, value());
    }
    return fields;
  }

  private List<Object> list() throws IOException {
    var items = new ArrayList<Object>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      items.add(value());
    }
    items.trimToSize();
    return items;
  }

  @SuppressWarnings("NullAway") // JSON's null stays null inside the tree.
  private Object value() throws IOException {
    if (--valuesLeft < 0) {
      throw Trees.tooManyValues();
    }
    return switch (parser.currentToken()) {
      case START_OBJECT -> object();
      case START_ARRAY -> list();
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number();
      case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
      case VALUE_NULL -> null;
      default -> parser.getText();
    };
  }

  /** Returns a Long or a Double, or a BigDecimal where either might lose a digit of a long. */
  private Number number() throws IOException {
    if (parser.isExpectedNumberIntToken()
        && parser.getNumberType() != JsonParser.NumberType.BIG_INTEGER) {
      return parser.getLongValue();
    }
    String text = parser.getText();
    double near = Double.parseDouble(text);
    return Math.abs(near) < 0x1p53 ? Double.valueOf(near) : parser.getDecimalValue();
  }
}
