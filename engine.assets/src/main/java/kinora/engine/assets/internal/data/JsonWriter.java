package kinora.engine.assets.internal.data;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes {@linkplain DataValue#plain plain values} as JSON. */
public final class JsonWriter {
  private JsonWriter() {}

  /** Returns a value as one line. */
  public static String line(Object value) {
    var text = new StringWriter();
    try (JsonGenerator out = Json.FACTORY.createGenerator(text)) {
      write(value, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  /** Writes a value as indented lines, and closes the writer. */
  public static void writeIndented(Object value, Writer text) throws IOException {
    try (JsonGenerator out = Json.FACTORY.createGenerator(text)) {
      write(value, out.useDefaultPrettyPrinter());
      out.writeRaw('\n');
    }
  }

  private static void write(@Nullable Object value, JsonGenerator out) throws IOException {
    if (value instanceof Map<?, ?> fields) {
      out.writeStartObject();
      for (Map.Entry<?, ?> field : fields.entrySet()) {
        String name = String.valueOf(field.getKey());
        escapingFor(name, out).writeFieldName(name);
        write(field.getValue(), out);
      }
      out.writeEndObject();
    } else if (value instanceof Collection<?> items) {
      out.writeStartArray();
      for (Object item : items) {
        write(item, out);
      }
      out.writeEndArray();
    } else if (value instanceof String text) {
      escapingFor(text, out).writeString(text);
    } else {
      out.writeObject(value);
    }
  }

  /** UTF-8 cannot hold half a surrogate pair, such as one char of an emoji, but an escape can. */
  private static JsonGenerator escapingFor(String text, JsonGenerator out) {
    boolean halves = text.codePoints().anyMatch(c -> Character.getType(c) == Character.SURROGATE);
    return out.setHighestNonEscapedChar(halves ? Byte.MAX_VALUE : 0);
  }
}
