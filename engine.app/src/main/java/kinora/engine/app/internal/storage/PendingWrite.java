package kinora.engine.app.internal.storage;

import java.io.IOException;
import java.util.Map;
import kinora.engine.app.save.SaveSlot;
import org.jspecify.annotations.Nullable;

/** A value on its way to a slot. */
final class PendingWrite {
  /** Why it is written. Of two writes that become one, the later constant holds. */
  enum Reason {
    AUTOSAVE,
    ASKED,
    RESOLVES_CONFLICT
  }

  /** The content of a file that is known to load. */
  @SuppressWarnings("ArrayRecordComponent") // These are never compared.
  record Encoded(byte[] bytes, String checksum) {}

  final SaveSlot<?> slot;
  private final SaveRecords records;
  private final boolean deletion;
  private @Nullable Map<String, @Nullable Object> fields;
  private Reason reason;
  private boolean clears;

  /** No fields stand for a deletion. */
  PendingWrite(
      SaveSlot<?> slot,
      SaveRecords records,
      @Nullable Map<String, @Nullable Object> fields,
      Reason reason) {
    this.slot = slot;
    this.records = records;
    this.fields = fields;
    this.reason = reason;
    deletion = fields == null;
    clears = deletion;
  }

  Reason reason() {
    return reason;
  }

  boolean isDeletion() {
    return deletion;
  }

  /** Returns whether the game has given up what the slot holds, unseen or not. */
  boolean clears() {
    return clears;
  }

  /** Takes the place of a write that has not begun. */
  void supersede(PendingWrite earlier) {
    reason = reason.compareTo(earlier.reason) < 0 ? earlier.reason : reason;
    clears |= earlier.clears;
  }

  /** Makes the file's content, once, and does all the work of loading it. */
  Encoded encode() throws IOException {
    byte[] bytes = takeFile().toBytes();
    SaveFile loaded =
        SaveFile.parse(bytes)
            .orElseThrow(() -> new IOException("it would not load: " + SaveFile.damageOf(bytes)));
    if (loaded.data() instanceof Map<?, ?> data) {
      try {
        records.read(data, slot.type());
      } catch (RuntimeException e) {
        throw new IOException("it would not load: " + e.getMessage(), e);
      }
    }
    return new Encoded(bytes, loaded.checksum());
  }

  /** Lets go of the fields, so that checking the write takes no more memory than a load. */
  private SaveFile takeFile() {
    SaveFile file = SaveFile.of(slot.version(), fields);
    fields = null;
    return file;
  }
}
