package kinora.engine.app.internal.storage;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import kinora.engine.app.save.LoadStatus;
import kinora.engine.app.save.SaveResult;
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

  final SaveSlot<?> slot;
  final boolean deletion;

  /** All who wait for the result, the earliest first. */
  List<Consumer<SaveResult>> listeners = new ArrayList<>();

  private final SaveRecords records;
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

  /** Returns whether the game has given up what the slot holds, unseen or not. */
  boolean clears() {
    return clears;
  }

  /** Takes the place of a write that has not begun. */
  PendingWrite superseding(PendingWrite earlier) {
    reason = reason.compareTo(earlier.reason) < 0 ? earlier.reason : reason;
    clears |= earlier.clears;
    earlier.listeners.addAll(listeners);
    listeners = earlier.listeners;
    return this;
  }

  /** Makes the file's content, once, and does all the work of loading it. */
  SlotFiles.Content encode() throws IOException {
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
    return new SlotFiles.Content(LoadStatus.LOADED, bytes, loaded.checksum(), "");
  }

  /** Lets go of the fields, so that checking the write takes no more memory than a load. */
  private SaveFile takeFile() {
    SaveFile file = SaveFile.of(slot.version(), fields);
    fields = null;
    return file;
  }
}
