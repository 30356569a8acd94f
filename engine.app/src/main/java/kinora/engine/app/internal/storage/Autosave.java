package kinora.engine.app.internal.storage;

import static java.util.Objects.requireNonNull;

import java.util.function.Supplier;
import kinora.engine.app.internal.platform.AppLog;
import kinora.engine.app.save.SaveSlot;
import kinora.engine.assets.internal.data.TooLarge;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a value in a slot. When the game deletes the slot, or saves something else in it, the value
 * that this had then is stale, and is not written back.
 */
public final class Autosave {
  final SaveSlot<?> slot;
  private final SaveStore store;
  private final Supplier<? extends Record> value;
  private @Nullable Overruling overruling;

  /** What is known since the game wrote something else. */
  private static final class Overruling {
    final boolean deleted;

    /** The checksum of the value at that moment. */
    final String stale;

    /** The checksum at the end of a deletion's frame, by when a dead run has its last changes. */
    String staleAfterFrame = "";

    /** Whether that frame, or the fade out that it began, is still going on. */
    boolean recent = true;

    Overruling(boolean deleted, String stale) {
      this.deleted = deleted;
      this.stale = stale;
    }
  }

  Autosave(SaveStore store, SaveSlot<?> slot, Supplier<? extends Record> value) {
    this.store = store;
    this.slot = slot;
    this.value = value;
  }

  /** Hears of another's write to the slot, which is null for a deletion. */
  void overruledBy(@Nullable Record written) {
    Record own = valueIfAny();
    if (own != null && own.equals(written)) {
      overruling = null;
      return;
    }
    // Records compare their arrays by identity.
    String checksum = checksumOf(own);
    boolean same = !checksum.isEmpty() && checksum.equals(checksumOf(written));
    overruling = same ? null : new Overruling(written == null, checksum);
  }

  /** Ends a frame. */
  public void endFrame(boolean fadingOut) {
    Overruling last = overruling;
    if (last != null && last.recent && !fadingOut) {
      last.recent = false;
      last.staleAfterFrame = last.deleted ? checksumOf(valueIfAny()) : "";
    }
  }

  /** Writes for the timer. Each call is one piece of the inbox's work, even with nothing to do. */
  public void writeOnTime() {
    Record now = store.hasFailed() ? null : get();
    if (now == null || isStale(now, false)) {
      store.number(SaveStore.DONE);
    } else {
      overruling = null;
      store.number(store.write(this, now));
    }
  }

  /** Writes from under another scene, unless a later autosave has taken the slot over. */
  public void writeCovered(boolean leaving) {
    if (store.isLatest(this)) {
      writeAside(leaving);
    }
  }

  /** Writes as the scene leaves. */
  public void writeLast() {
    writeAside(true);
  }

  /** Trouble here must not keep other slots from being saved. */
  private void writeAside(boolean leaving) {
    if (store.hasFailed() || (overruling != null && overruling.recent)) {
      return;
    }
    try {
      Record now = get();
      if (!isStale(now, leaving)) {
        overruling = null;
        store.include(store.write(this, now));
      }
    } catch (RuntimeException e) {
      AppLog.warn("The autosave of slot '" + slot + "' failed: " + e);
    }
  }

  /** Stops hearing of the slot. */
  public void end() {
    store.forget(this);
  }

  private boolean isStale(Record now, boolean leaving) {
    Overruling last = overruling;
    if (last == null || last.recent) {
      return last != null;
    }
    String checksum = checksumOf(now);
    return !checksum.isEmpty()
        && (checksum.equals(last.stale) || (leaving && checksum.equals(last.staleAfterFrame)));
  }

  private Record get() {
    return requireNonNull(value.get(), () -> "The autosave of slot '" + slot + "' was given null");
  }

  /** In the middle of a step, such as one that ends a run, the game may have no value to give. */
  private @Nullable Record valueIfAny() {
    try {
      return get();
    } catch (RuntimeException e) {
      return null;
    }
  }

  /** Returns nothing for a value that cannot be saved. Writing that one says why. */
  private String checksumOf(@Nullable Record record) {
    try {
      return record == null ? "" : store.checksumOf(slot, record);
    } catch (TooLarge | IllegalArgumentException e) {
      return "";
    }
  }
}
