package kinora.engine.app.internal.storage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import kinora.engine.app.internal.platform.AppLog;
import kinora.engine.app.internal.platform.SaveStorage;
import kinora.engine.app.save.LoadStatus;
import kinora.engine.core.hash.Digest;
import org.jspecify.annotations.Nullable;

/** The files of one slot, and the rules that keep a sound copy among them. */
public final class SlotFiles {
  private static final Pattern NAME =
      Pattern.compile("(?!(con|prn|aux|nul|com\\d|lpt\\d)$)[a-z0-9_-]{1,64}");

  /** A slot that has been emptied takes far fewer bytes, however it has been reformatted. */
  private static final int LARGEST_EMPTY_SLOT = 4096;

  /** What a slot holds, and what had to be done to get it. */
  @SuppressWarnings("ArrayRecordComponent") // Contents are never compared.
  record Content(LoadStatus status, byte[] bytes, String checksum, String message) {
    static Content none(LoadStatus status, String message) {
      return new Content(status, new byte[0], "", message);
    }

    /** Returns nothing if the bytes are damaged. */
    static Optional<Content> of(LoadStatus status, byte[] bytes, String message)
        throws IOException {
      return SaveFile.parse(bytes)
          .map(file -> new Content(status, bytes, file.checksum(), message));
    }
  }

  final String name;
  final Path current;
  final Path conflict;
  final Path syncState;
  final Path refused;

  /** Changes are made only under the {@linkplain #locked lock}. */
  final SaveStorage storage;

  private final Path folder;
  private final Path previous;

  SlotFiles(SaveStorage storage, Path folder, String name) {
    this.storage = storage;
    this.folder = folder;
    this.name = name;
    current = folder.resolve(name + ".json");
    previous = folder.resolve(name + ".previous.json");
    conflict = folder.resolve(name + ".remote.json");
    syncState = folder.resolve(name + ".sync");
    refused = folder.resolve(name + ".refused.json");
  }

  public static boolean isName(String name) {
    return NAME.matcher(name).matches();
  }

  Optional<byte[]> bytesOf(Path file) throws IOException {
    if (storage.size(file).orElse(0L) > SaveFile.MOST_BYTES) {
      throw new IOException(file + " is past the limit of 32 MiB");
    }
    return storage.read(file);
  }

  boolean hasConflict() throws IOException {
    return storage.size(conflict).isPresent();
  }

  boolean isWrittenAfter(long millis) throws IOException {
    return storage.lastWritten(current) > millis;
  }

  boolean isEmptied() {
    try {
      return storage.size(current).orElse(0L) <= LARGEST_EMPTY_SLOT
          && SaveFile.parse(storage.read(current).orElse(new byte[0]))
              .filter(SaveFile::isEmptied)
              .isPresent();
    } catch (IOException e) {
      return false;
    }
  }

  /** Reads the slot, and repairs it if it is damaged. */
  Content read() throws IOException {
    Content content = readSound(current).orElse(null);
    if (content != null) {
      return content;
    }
    try {
      return locked(this::repair);
    } catch (IOException e) {
      // On a disk that is full, the next write does the repair.
      return recovered(current + " is damaged, and cannot be set aside (" + e + ")")
          .orElseThrow(() -> e);
    }
  }

  /** Returns nothing if the file is damaged. */
  Optional<Content> readSound(Path file) throws IOException {
    byte[] bytes = bytesOf(file).orElse(null);
    return bytes == null
        ? Optional.of(Content.none(LoadStatus.MISSING, ""))
        : Content.of(LoadStatus.LOADED, bytes, "");
  }

  private Optional<Content> recovered(String why) throws IOException {
    byte[] older = bytesOf(previous).orElse(new byte[0]);
    return Content.of(LoadStatus.RECOVERED, older, why + "; the previous copy is used");
  }

  private Content repair() throws IOException {
    Content mended = readSound(current).orElse(null);
    if (mended != null) {
      return mended;
    }
    String message = setAsideDamaged(bytesOf(current).orElse(new byte[0]));
    // The remote copy may now be the later one, so the two no longer have a common past.
    storage.delete(syncState);
    Content older = recovered(message).orElse(null);
    if (older == null) {
      storage.delete(current);
      return Content.none(LoadStatus.DAMAGED, message + "; there is no previous copy");
    }
    storage.replace(current, older.bytes);
    return older;
  }

  /**
   * Writes the slot, under its lock.
   *
   * @param old what it holds, or null
   * @param sound whether that is undamaged, and so fit to be the previous copy
   */
  void write(byte[] bytes, byte @Nullable [] old, boolean sound) throws IOException {
    // The new content is written first, so that a full disk costs neither of the old copies.
    storage.replace(
        current, bytes, old != null && sound ? () -> keepAsPrevious(old) : () -> startAfresh(old));
  }

  /** What follows a lost or damaged save does not descend from the previous or the remote copy. */
  private void startAfresh(byte @Nullable [] damaged) throws IOException {
    if (damaged != null) {
      AppLog.warn(setAsideDamaged(damaged));
    }
    byte[] older = bytesOf(previous).orElse(null);
    if (older != null && SaveFile.parse(older).isPresent()) {
      setAside(older, "unread");
    }
    storage.delete(syncState);
  }

  /** Keeps the damaged content of the slot, and returns a message that says why and where. */
  private String setAsideDamaged(byte[] bytes) throws IOException {
    return "%s is damaged (%s) and has been set aside as %s"
        .formatted(current, SaveFile.damageOf(bytes), setAside(bytes, "damaged"));
  }

  private void keepAsPrevious(byte[] bytes) throws IOException {
    byte[] older = bytesOf(previous).orElse(null);
    if (older != null && SaveFile.parse(older).isEmpty()) {
      setAside(older, "damaged");
    }
    storage.replace(previous, bytes);
  }

  /** Keeps bytes under a name that follows from them, and returns that name. */
  String setAside(byte[] bytes, String why) throws IOException {
    String aside = name + "." + why + "-" + Digest.ofBytes(bytes).hex().substring(0, 12) + ".json";
    storage.replace(folder.resolve(aside), bytes);
    return aside;
  }

  <T> T locked(SaveStorage.Job<T> job) throws IOException {
    return storage.locked(current, job);
  }
}
