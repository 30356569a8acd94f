package kinora.engine.app.internal.storage;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import kinora.engine.app.save.LoadStatus;
import kinora.engine.core.hash.Digest;
import org.jspecify.annotations.Nullable;

/**
 * The files of one slot. Each is only ever replaced whole, by a rename, and only under a lock that
 * other processes respect, so a reader needs no lock.
 */
public final class SlotFiles {
  private static final Pattern NAME =
      Pattern.compile("(?!(con|prn|aux|nul|com\\d|lpt\\d)$)[a-z0-9_-]{1,64}");
  private static final long LOCK_PATIENCE = TimeUnit.SECONDS.toNanos(10);

  /** File locks belong to a whole process, and closing any channel to the file drops them. */
  private static final Object IN_THIS_PROCESS = new Object();

  /** Work on files. */
  interface Job<T> {
    T run() throws IOException;
  }

  /** What a slot holds, and what had to be done to get it. */
  @SuppressWarnings("ArrayRecordComponent") // Contents are never compared.
  record Content(LoadStatus status, byte[] bytes, String checksum, String message) {
    static Content none(LoadStatus status, String message) {
      return new Content(status, new byte[0], "", message);
    }
  }

  final String name;
  final Path current;
  final Path conflict;
  final Path syncState;
  final Path refused;
  private final Path folder;
  private final Path previous;

  SlotFiles(Path folder, String name) {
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

  static Optional<byte[]> bytesOf(Path file) throws IOException {
    try {
      if (HeldFiles.retry(file, HeldFiles.READING, () -> Files.size(file)) > SaveFile.MOST_BYTES) {
        throw new IOException(file + " is past the limit of 32 MiB");
      }
      return Optional.of(HeldFiles.retry(file, HeldFiles.READING, () -> Files.readAllBytes(file)));
    } catch (NoSuchFileException e) {
      return Optional.empty();
    }
  }

  /** Returns the checksum of a save, or nothing if it is damaged. */
  private static Optional<String> checksumOf(byte[] bytes) throws IOException {
    return SaveFile.parse(bytes).map(SaveFile::checksum);
  }

  /** Reads the slot, and repairs it if it is damaged. */
  Content read() throws IOException {
    Content content = readSound();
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

  /** Returns null if the slot is damaged. */
  private @Nullable Content readSound() throws IOException {
    byte[] bytes = bytesOf(current).orElse(null);
    return bytes == null
        ? Content.none(LoadStatus.MISSING, "")
        : checksumOf(bytes).map(sum -> new Content(LoadStatus.LOADED, bytes, sum, "")).orElse(null);
  }

  private Optional<Content> recovered(String why) throws IOException {
    byte[] older = bytesOf(previous).orElse(new byte[0]);
    return checksumOf(older)
        .map(
            sum ->
                new Content(LoadStatus.RECOVERED, older, sum, why + "; the previous copy is used"));
  }

  private Content repair() throws IOException {
    Content mended = readSound();
    if (mended != null) {
      return mended;
    }
    String message = setAsideDamaged(bytesOf(current).orElse(new byte[0]));
    // The remote copy may now be the later one, so the two no longer have a common past.
    delete(syncState);
    Content older = recovered(message).orElse(null);
    if (older == null) {
      delete(current);
      return Content.none(LoadStatus.DAMAGED, message + "; there is no previous copy");
    }
    replace(current, older.bytes);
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
    Path staged = folder.resolve(name + ".new");
    try {
      force(staged, bytes);
      if (old != null && sound) {
        keepAsPrevious(old);
      } else {
        startAfresh(old);
      }
      rename(staged, current);
    } catch (IOException e) {
      throw discarding(staged, e);
    }
  }

  /** What follows a lost or damaged save does not descend from the previous or the remote copy. */
  private void startAfresh(byte @Nullable [] damaged) throws IOException {
    if (damaged != null) {
      SaveLog.warn(setAsideDamaged(damaged));
    }
    byte[] older = bytesOf(previous).orElse(null);
    if (older != null && checksumOf(older).isPresent()) {
      setAside(older, "unread");
    }
    delete(syncState);
  }

  /** Keeps the damaged content of the slot, and returns a message that says why and where. */
  private String setAsideDamaged(byte[] bytes) throws IOException {
    return "%s is damaged (%s) and has been set aside as %s"
        .formatted(current, SaveFile.damageOf(bytes), setAside(bytes, "damaged"));
  }

  private void keepAsPrevious(byte[] bytes) throws IOException {
    byte[] older = bytesOf(previous).orElse(null);
    if (older != null && checksumOf(older).isEmpty()) {
      setAside(older, "damaged");
    }
    replace(previous, bytes);
  }

  /** Keeps bytes under a name that follows from them, and returns that name. */
  String setAside(byte[] bytes, String why) throws IOException {
    String aside = name + "." + why + "-" + Digest.ofBytes(bytes).hex().substring(0, 12) + ".json";
    replace(folder.resolve(aside), bytes);
    return aside;
  }

  /** Gives a file new content, under the lock: all of it, or else none. */
  void replace(Path file, byte[] bytes) throws IOException {
    Path temporary = folder.resolve(name + ".tmp");
    try {
      force(temporary, bytes);
      rename(temporary, file);
    } catch (IOException e) {
      throw discarding(temporary, e);
    }
  }

  static void delete(Path file) throws IOException {
    HeldFiles.retry(file, HeldFiles.WRITING, () -> Files.deleteIfExists(file));
  }

  /** Frees the space of a write that has failed, and returns its failure. */
  private static IOException discarding(Path file, IOException failure) {
    try {
      Files.deleteIfExists(file);
    } catch (IOException e) {
      failure.addSuppressed(e);
    }
    return failure;
  }

  private static FileChannel open(Path file) throws IOException {
    return HeldFiles.retry(
        file,
        HeldFiles.WRITING,
        () -> FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE));
  }

  private static void force(Path file, byte[] bytes) throws IOException {
    try (FileChannel out = open(file)) {
      out.truncate(0);
      for (var left = ByteBuffer.wrap(bytes); left.hasRemaining(); ) {
        out.write(left);
      }
      out.force(true);
    }
  }

  private void rename(Path from, Path to) throws IOException {
    HeldFiles.retry(
        from, HeldFiles.WRITING, () -> Files.move(from, to, StandardCopyOption.ATOMIC_MOVE));
    try (var directory = FileChannel.open(folder)) {
      directory.force(true);
    } catch (IOException e) {
      // Windows cannot open a folder, and its file system journals the rename anyway.
    }
  }

  <T> T locked(Job<T> job) throws IOException {
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    long start = System.nanoTime();
    do {
      synchronized (IN_THIS_PROCESS) {
        try (FileChannel channel = open(folder.resolve(name + ".lock"));
            FileLock lock = channel.tryLock()) {
          if (lock != null) {
            return job.run();
          }
        }
      }
      LockSupport.parkNanos(200_000);
    } while (System.nanoTime() - start < LOCK_PATIENCE);
    throw new IOException(
        "another copy of the game has held " + current + " for 10 seconds; close it");
  }
}
