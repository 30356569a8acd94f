package kinora.engine.app.internal.storage;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;
import kinora.engine.app.internal.platform.AppLog;
import kinora.engine.app.internal.storage.PendingWrite.Reason;
import kinora.engine.app.internal.storage.SlotFiles.Content;
import kinora.engine.app.save.LoadStatus;
import kinora.engine.app.save.SaveSlot;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what the game has seen of a slot, and keeps its writes from destroying what it has not.
 * Only the worker's jobs use it.
 */
final class SlotKeeper {
  private final SlotFiles files;
  private final long appStarted;

  /** The checksum of what the game last read or wrote, or null before that. */
  private @Nullable String seen;

  /**
   * What it had seen before a load found another copy's save, until it writes. It may have only
   * looked at that save, as a menu does, and still play its own.
   */
  private @Nullable String ownBeforeLook;

  /** Whether the game's last load failed, so that it plays on without the save. */
  private boolean unread;

  /** What the three fields above were after each write that the storage has yet to keep. */
  private final Queue<Memory> unsettled = new ArrayDeque<>();

  /** What they were before those writes. */
  private Memory settled = new Memory(null, null, false);

  private record Memory(@Nullable String seen, @Nullable String ownBeforeLook, boolean unread) {}

  /** What matters of a sound save that is about to be replaced. Its values may be many. */
  private record Old(String checksum, boolean emptied, @Nullable String newer) {
    static @Nullable Old of(byte @Nullable [] bytes, SaveSlot<?> slot) throws IOException {
      SaveFile file = bytes == null ? null : SaveFile.parse(bytes).orElse(null);
      return file == null
          ? null
          : new Old(file.checksum(), file.isEmptied(), file.newerThan(slot).orElse(null));
    }
  }

  SlotKeeper(SlotFiles files, long appStarted) {
    this.files = files;
    this.appStarted = appStarted;
  }

  Content read() throws IOException {
    unread = true;
    Content content = files.read();
    unread = false;
    if (ownBeforeLook == null
        && content.status() == LoadStatus.LOADED
        && !content.checksum().equals(seen)) {
      ownBeforeLook = seen;
    }
    seen = content.checksum();
    return content;
  }

  Content readConflict() throws IOException {
    return files
        .readSound(files.conflict)
        .orElse(Content.none(LoadStatus.DAMAGED, files.conflict + " is damaged"));
  }

  /** Notes that the game got no value from what was last read. */
  void markUnread() {
    unread = true;
    seen = null;
  }

  /** Keeps a copy of a save that does not fit the game's record, which may then write over it. */
  void keepUnfit() {
    try {
      files.locked(
          () -> files.setAside(files.bytesOf(files.current).orElse(new byte[0]), "unread"));
    } catch (IOException e) {
      AppLog.warn("No copy of " + files.current + " can be kept: " + e);
      markUnread();
    }
  }

  /**
   * Writes the slot, and returns false for an autosave that has nothing to add. Any other write
   * must be {@linkplain #settle settled}.
   */
  boolean write(PendingWrite write) throws IOException {
    Content content = write.encode();
    if (unsettled.isEmpty()) {
      settled = memory();
    }
    return files.locked(() -> replace(write, content)) && unsettled.add(memory());
  }

  /**
   * Hears whether the storage has kept the earliest write that was in doubt. If the slot has gone
   * back to what it held, that must not pass for the save of another copy.
   */
  void settle(boolean kept) {
    Memory written = unsettled.remove();
    if (kept) {
      settled = written;
    } else if (unsettled.isEmpty()) {
      seen = settled.seen;
      ownBeforeLook = settled.ownBeforeLook;
      unread = settled.unread;
    }
  }

  private Memory memory() {
    return new Memory(seen, ownBeforeLook, unread);
  }

  private boolean replace(PendingWrite write, Content content) throws IOException {
    byte[] bytes = files.bytesOf(files.current).orElse(null);
    Old old = Old.of(bytes, write.slot);
    if (old != null && old.newer != null) {
      throw refusal(write, content, files.current + " " + old.newer);
    }
    if (bytes != null && old != null && !old.checksum.equals(seen)) {
      if (content.checksum().equals(seen) && !write.clears()) {
        return standBack(write);
      }
      if (!old.emptied && !old.checksum.equals(content.checksum())) {
        protect(bytes, write, content);
      }
    } else if (bytes != null && old != null && ownBeforeLook != null) {
      if (content.checksum().equals(ownBeforeLook) && write.reason() == Reason.AUTOSAVE) {
        return false;
      }
      if (!old.emptied && !old.checksum.equals(content.checksum())) {
        files.setAside(bytes, "replaced");
      }
    }
    byte[] remote = write.reason() == Reason.RESOLVES_CONFLICT ? giveUp(write) : null;
    files.write(content.bytes(), bytes, old != null);
    seen = content.checksum();
    ownBeforeLook = null;
    unread = false;
    if (remote != null) {
      SyncState.agree(files, remote);
      files.storage.delete(files.conflict);
    }
    return true;
  }

  /** This copy of the game has stood still, while another has gone on. */
  private boolean standBack(PendingWrite write) throws IOException {
    if (write.reason() == Reason.AUTOSAVE) {
      return false;
    }
    throw new IOException(
        "another running copy of the game has saved %s since, and this one has nothing new; load the slot again"
            .formatted(files.current));
  }

  /** Keeps a save that the game has not seen, or refuses to replace it. */
  private void protect(byte[] bytes, PendingWrite write, Content content) throws IOException {
    if (unread && !write.clears()) {
      String why = " holds a save that could not be read; load it again, or delete it";
      throw refusal(write, content, files.current + why);
    }
    if (unread) {
      files.setAside(bytes, "unread");
    } else if (seen != null || files.isWrittenAfter(appStarted)) {
      AppLog.warn(
          "%s was saved by another copy of the game, and has been set aside as %s"
              .formatted(files.current, files.setAside(bytes, "replaced")));
    }
  }

  /** Sets the remote copy in conflict aside and returns it, if there is one. */
  private byte @Nullable [] giveUp(PendingWrite write) throws IOException {
    byte[] remote = files.bytesOf(files.conflict).orElse(null);
    Old old = Old.of(remote, write.slot);
    if (old != null && old.newer != null) {
      throw new IOException("the remote copy " + old.newer);
    }
    if (remote != null) {
      files.setAside(remote, old == null ? "damaged" : "replaced");
    }
    return remote;
  }

  /** Keeps the value that cannot go in the slot, since it is the player's progress too. */
  private IOException refusal(PendingWrite write, Content content, String why) throws IOException {
    if (write.deletion) {
      return new IOException(why);
    }
    files.storage.replace(files.refused, content.bytes());
    return new IOException(why + ". The value is in " + files.refused.getFileName());
  }
}
