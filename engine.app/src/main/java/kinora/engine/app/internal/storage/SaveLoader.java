package kinora.engine.app.internal.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import kinora.engine.app.internal.storage.SaveOutcomes.Found;
import kinora.engine.app.save.LoadStatus;
import kinora.engine.app.save.Loaded;
import kinora.engine.app.save.SaveSlot;
import kinora.engine.assets.internal.data.BadValue;

/**
 * Turns what was read from a slot into the game's record. On the way it crosses the inbox as bytes:
 * the file's length, the file, the status and the message.
 *
 * @param keeper passes news to the keeper of the slot
 */
record SaveLoader<T extends Record>(
    SaveSlot<T> slot, SaveRecords records, Consumer<Consumer<SlotKeeper>> keeper) {
  static byte[] pack(SlotFiles.Content content) {
    byte[] head = (content.status().name() + "\n" + content.message()).getBytes(UTF_8);
    byte[] bytes = content.bytes();
    return ByteBuffer.allocate(Integer.BYTES + bytes.length + head.length)
        .putInt(bytes.length)
        .put(bytes)
        .put(head)
        .array();
  }

  Loaded<T> load(byte[] packed) {
    int length = ByteBuffer.wrap(packed).getInt();
    int end = Integer.BYTES + length;
    String[] head = new String(packed, end, packed.length - end, UTF_8).split("\n", 2);
    try {
      return load(
          ByteBuffer.wrap(packed, Integer.BYTES, length), LoadStatus.valueOf(head[0]), head[1]);
    } catch (IOException | OutOfMemoryError e) {
      keeper.accept(SlotKeeper::markUnread);
      return without(LoadStatus.UNREADABLE, "cannot be read: " + SaveOutcomes.causeOf(e));
    }
  }

  private Loaded<T> load(ByteBuffer bytes, LoadStatus status, String message) throws IOException {
    SaveFile file = SaveFile.parse(bytes).orElse(null);
    String newer = file == null ? null : file.newerThan(slot).orElse(null);
    if (newer != null) {
      return without(LoadStatus.NEWER, newer);
    }
    if (file == null || !(file.data() instanceof Map<?, ?> fields)) {
      return new Found<>(
          status == LoadStatus.LOADED ? LoadStatus.MISSING : status, Optional.empty(), message);
    }
    try {
      return new Found<>(status, Optional.of(migrated(fields, file.version())), message);
    } catch (RuntimeException e) {
      keeper.accept(SlotKeeper::keepUnfit);
      Object why = e instanceof BadValue ? e.getMessage() : e;
      return without(
          LoadStatus.UNREADABLE,
          "at version %s does not fit %s; add or mend a migration: %s"
              .formatted(file.version(), slot.type().getSimpleName(), why));
    }
  }

  @SuppressWarnings("unchecked") // The keys of a JSON object are strings.
  private T migrated(Map<?, ?> fields, long version) {
    slot.migrations().stream()
        .skip(version - 1)
        .forEach(step -> step.accept((Map<String, Object>) fields));
    return records.read(fields, slot.type());
  }

  private Loaded<T> without(LoadStatus status, String why) {
    return new Found<>(status, Optional.empty(), "The save in slot '" + slot + "' " + why);
  }
}
