package kinora.engine.app.internal.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import kinora.engine.app.save.SaveSlot;
import kinora.engine.assets.internal.data.Json;
import kinora.engine.assets.internal.data.JsonWriter;
import kinora.engine.assets.internal.data.TooLarge;
import kinora.engine.assets.internal.record.Additions;
import kinora.engine.core.hash.Digest;
import kinora.engine.core.hash.StateHasher;
import org.jspecify.annotations.Nullable;

/**
 * The content of a save.
 *
 * @param format the engine's version of the layout
 * @param version the game's version of the record
 * @param checksum the same for two saves if they hold the same values
 * @param data the record's fields, or null for a slot that has been emptied
 */
record SaveFile(long format, long version, String checksum, @Nullable Object data) {
  static final long FORMAT = 1;
  static final int MOST_BYTES = 32 << 20;

  /** The values that are not the game's: the file's own object, and each of its fields. */
  private static final int ENVELOPE = 5;

  static SaveFile of(long version, @Nullable Object data) {
    String checksum = Digest.of(hasher -> hash(data, hasher.i64(FORMAT).i64(version))).hex();
    return new SaveFile(FORMAT, version, checksum, data);
  }

  static Optional<SaveFile> parse(byte[] bytes) throws TooLarge {
    return parse(ByteBuffer.wrap(bytes));
  }

  /** Returns nothing for a damaged file. Of a newer format, only the number is read. */
  static Optional<SaveFile> parse(ByteBuffer bytes) throws TooLarge {
    if (!bytes.hasRemaining()) {
      return Optional.empty(); // A slot that was never written need not start the JSON parser.
    }
    Map<?, ?> fields;
    try {
      fields = Json.readSave(bytes, ENVELOPE);
    } catch (TooLarge e) {
      throw e;
    } catch (IOException e) {
      return Optional.empty();
    }
    long format = whole(fields.get("format"));
    long version = whole(fields.get("version"));
    Object data = fields.get("data");
    var file = new SaveFile(format, version, of(version, data).checksum, data);
    boolean ours = version > 0 && file.checksum.equals(fields.get("checksum"));
    // A checksum of this format beside another format's number means that the number is damaged.
    return (ours ? format == FORMAT : format > FORMAT) ? Optional.of(file) : Optional.empty();
  }

  /** Says what is wrong with a file that does not {@link #parse}. */
  static String damageOf(byte[] bytes) {
    try {
      Json.readSave(ByteBuffer.wrap(bytes), ENVELOPE);
      return "its values do not match its checksum";
    } catch (IOException e) {
      return String.valueOf(e.getMessage());
    }
  }

  private static long whole(@Nullable Object field) {
    double value = field instanceof Number number ? number.doubleValue() : 0;
    return value == Math.rint(value) ? (long) value : 0;
  }

  boolean isEmptied() {
    return format == FORMAT && data == null;
  }

  /** Says, as the rest of a sentence about the save, how it is too new for a slot, if it is. */
  Optional<String> newerThan(SaveSlot<?> slot) {
    if (format > FORMAT) {
      return Optional.of(
          "has format " + format + ", and this engine knows " + FORMAT + "; update the game");
    }
    if (version > slot.version()) {
      return Optional.of(
          "has version %s, and this game knows %s; update the game"
              .formatted(version, slot.version()));
    }
    if (version < slot.version() || !(data instanceof Map<?, ?> fields)) {
      return Optional.empty();
    }
    return Additions.in(fields, slot.type())
        .map(
            addition ->
                "holds %s, which this game lacks; update the game, or if it has dropped that, add a migration"
                    .formatted(addition));
  }

  byte[] toBytes() throws IOException {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("format", format);
    fields.put("version", version);
    fields.put("checksum", checksum);
    fields.put("data", data);
    var bytes = new ByteArrayOutputStream();
    var limited =
        new FilterOutputStream(bytes) {
          @Override
          public void write(byte[] more, int offset, int length) throws TooLarge {
            if (bytes.size() + length > MOST_BYTES) {
              throw new TooLarge("it takes more than the limit of 32 MiB");
            }
            bytes.write(more, offset, length);
          }
        };
    JsonWriter.writeIndented(fields, new OutputStreamWriter(limited, UTF_8));
    return bytes.toByteArray();
  }

  /** Hashes what a save says, whatever the order of its keys and the spelling of its numbers. */
  private static void hash(@Nullable Object value, StateHasher hasher) {
    if (value instanceof Map<?, ?> fields) {
      hasher.u8('{').u32(fields.size());
      new TreeMap<>(fields)
          .forEach((name, field) -> hash(field, hasher.string(String.valueOf(name))));
    } else if (value instanceof List<?> items) {
      hasher.u8('[').u32(items.size());
      items.forEach(item -> hash(item, hasher));
    } else if (value instanceof Number number) {
      hashNumber(number, hasher);
    } else {
      hasher.u8(value instanceof String ? '"' : '?').string(String.valueOf(value));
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
