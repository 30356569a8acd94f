package kinora.engine.app.internal.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import kinora.engine.app.save.SaveSlot;
import kinora.engine.assets.internal.data.Json;
import kinora.engine.assets.internal.data.JsonWriter;
import kinora.engine.assets.internal.data.TooLarge;
import kinora.engine.assets.internal.record.Additions;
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
    return new SaveFile(FORMAT, version, SaveChecksum.of(FORMAT, version, data), data);
  }

  static Optional<SaveFile> parse(byte[] bytes) throws TooLarge {
    return parse(ByteBuffer.wrap(bytes));
  }

  /** Returns nothing for a damaged file. Of a newer format, only the number is read. */
  static Optional<SaveFile> parse(ByteBuffer bytes) throws TooLarge {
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
    var file = new SaveFile(format, version, SaveChecksum.of(FORMAT, version, data), data);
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
}
