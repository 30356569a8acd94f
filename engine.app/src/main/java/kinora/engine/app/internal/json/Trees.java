package kinora.engine.app.internal.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import kinora.engine.core.hash.StateHasher;
import org.jspecify.annotations.Nullable;

/** JSON as mutable maps and lists of String, Number, Boolean and null. */
public final class Trees {
  /** The most values in a tree that is saved, counting each map and list too. */
  public static final int MOST_VALUES = 1_000_000;

  /** The first capacity of a map. A large tree is mostly small records. */
  static final int FEW_FIELDS = 4;

  private static final JsonFactory FACTORY = new JsonFactory();

  private Trees() {}

  static TooLarge tooManyValues() {
    return new TooLarge("it holds more than the limit of a million values");
  }

  /** Returns a tree as one line. */
  public static String line(Object tree) {
    var text = new StringWriter();
    try (JsonGenerator out = FACTORY.createGenerator(text)) {
      write(tree, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  /** Writes a tree as indented lines, and closes the writer. */
  public static void writeIndented(Object tree, Writer text) throws IOException {
    try (JsonGenerator out = FACTORY.createGenerator(text)) {
      write(tree, out.useDefaultPrettyPrinter());
      out.writeRaw('\n');
    }
  }

  private static void write(@Nullable Object tree, JsonGenerator out) throws IOException {
    if (tree instanceof Map<?, ?> fields) {
      out.writeStartObject();
      for (Map.Entry<?, ?> field : fields.entrySet()) {
        String name = String.valueOf(field.getKey());
        escapingFor(name, out).writeFieldName(name);
        write(field.getValue(), out);
      }
      out.writeEndObject();
    } else if (tree instanceof Collection<?> items) {
      out.writeStartArray();
      for (Object item : items) {
        write(item, out);
      }
      out.writeEndArray();
    } else if (tree instanceof String text) {
      escapingFor(text, out).writeString(text);
    } else {
      out.writeObject(tree);
    }
  }

  /**
   * UTF-8 cannot hold half of a surrogate pair, such as one char of an emoji, but an escape can.
   */
  private static JsonGenerator escapingFor(String text, JsonGenerator out) {
    boolean halves = text.codePoints().anyMatch(c -> Character.getType(c) == Character.SURROGATE);
    return out.setHighestNonEscapedChar(halves ? Byte.MAX_VALUE : 0);
  }

  /** Hashes what a tree says, whatever the order of its keys and the spelling of its numbers. */
  public static void hash(@Nullable Object tree, StateHasher hasher) {
    if (tree instanceof Map<?, ?> fields) {
      hasher.u8('{').u32(fields.size());
      new TreeMap<>(fields)
          .forEach((name, value) -> hash(value, hasher.string(String.valueOf(name))));
    } else if (tree instanceof List<?> items) {
      hasher.u8('[').u32(items.size());
      items.forEach(item -> hash(item, hasher));
    } else if (tree instanceof Number number) {
      hashNumber(number, hasher);
    } else {
      hasher.u8(tree instanceof String ? '"' : '?').string(String.valueOf(tree));
    }
  }

  /** Every digit counts of what could be a long, and only the nearest double of anything else. */
  private static void hashNumber(Number number, StateHasher hasher) {
    double near = number.doubleValue();
    if (near != Math.rint(near) || Math.abs(near) > 0x1p63) {
      hasher.u8('.').f64(near);
    } else if (Math.abs(near) < 0x1p53) {
      hasher.u8('0').i64((long) near);
    } else {
      hasher.u8('0').i64(new BigDecimal(number.toString()).longValue());
    }
  }
}
