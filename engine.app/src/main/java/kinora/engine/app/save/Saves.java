package kinora.engine.app.save;

import java.util.List;
import java.util.function.Consumer;
import kinora.engine.app.internal.storage.SaveStore;

/**
 * The player's saves. A write happens off the frame thread and keeps the previous copy; a crash at
 * any instant leaves the old value or the new one, and quitting waits for it. A replay sees what
 * the recorded run saw, and touches no save.
 */
public sealed interface Saves permits SaveStore {
  /** Reads a slot, after the writes that were asked for. Trouble with the file never throws. */
  <T extends Record> Loaded<T> load(SaveSlot<T> slot);

  /**
   * Takes a copy of a value and starts to write it. The result is a {@link SaveResult} event. Of
   * several values that wait for one slot, only the last is written. The write is read back first,
   * so the record's constructor also runs on another thread.
   *
   * @throws IllegalArgumentException if the value holds null, NaN or a type that cannot be saved
   */
  default <T extends Record> void save(SaveSlot<T> slot, T value) {
    save(slot, value, result -> {});
  }

  /** Saves a value, and also calls back before a frame's steps once it is saved or has failed. */
  <T extends Record> void save(SaveSlot<T> slot, T value, Consumer<SaveResult> done);

  /**
   * Empties a slot. This is a write like any other, so the last value is the previous copy. An
   * autosave leaves the slot empty until its value changes.
   */
  void delete(SaveSlot<?> slot);

  /** Returns the sorted names of the slots that are not empty. */
  List<String> names();

  /** Reads the remote copy that conflicts with a slot, which is missing if there is no conflict. */
  <T extends Record> Loaded<T> loadConflict(SaveSlot<T> slot);

  /** Ends a slot's conflict by saving a value in place of both copies: one of them, or a blend. */
  <T extends Record> void resolve(SaveSlot<T> slot, T value);
}
