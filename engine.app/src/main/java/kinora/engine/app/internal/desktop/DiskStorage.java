package kinora.engine.app.internal.desktop;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import kinora.engine.app.internal.platform.SaveStorage;

/** Files that are forced to the disk and renamed into place, under locks that processes respect. */
final class DiskStorage implements SaveStorage {
  private static final long LOCK_PATIENCE = TimeUnit.SECONDS.toNanos(10);

  /** File locks belong to a whole process, and closing any channel to the file drops them. */
  private static final Object IN_THIS_PROCESS = new Object();

  @Override
  public List<String> list(Path folder) throws IOException {
    if (!Files.exists(folder)) {
      return List.of();
    }
    try (Stream<Path> all = Files.list(folder)) {
      return all.map(file -> String.valueOf(file.getFileName())).toList();
    }
  }

  @Override
  public Optional<Long> size(Path file) throws IOException {
    return ifThere(file, () -> Files.size(file));
  }

  @Override
  public Optional<byte[]> read(Path file) throws IOException {
    return ifThere(file, () -> Files.readAllBytes(file));
  }

  private static <T> Optional<T> ifThere(Path file, Job<T> reading) throws IOException {
    try {
      return Optional.of(HeldFiles.retry(file, HeldFiles.READING, reading));
    } catch (NoSuchFileException e) {
      return Optional.empty();
    }
  }

  @Override
  public long lastWritten(Path file) throws IOException {
    return Files.getLastModifiedTime(file).toMillis();
  }

  @Override
  public void replace(Path file, byte[] bytes) throws IOException {
    replaceThrough(ofSlot(file, ".tmp"), file, bytes, () -> {});
  }

  @Override
  public void replace(Path file, byte[] bytes, Step before) throws IOException {
    replaceThrough(ofSlot(file, ".new"), file, bytes, before);
  }

  private static void replaceThrough(Path staged, Path file, byte[] bytes, Step before)
      throws IOException {
    try {
      force(staged, bytes);
      before.run();
      rename(staged, file);
    } catch (IOException e) {
      // Frees the space of the write that has failed.
      try {
        Files.deleteIfExists(staged);
      } catch (IOException also) {
        e.addSuppressed(also);
      }
      throw e;
    }
  }

  private static Path ofSlot(Path file, String ending) {
    return file.resolveSibling(String.valueOf(file.getFileName()).split("\\.", 2)[0] + ending);
  }

  @Override
  public void delete(Path file) throws IOException {
    HeldFiles.retry(file, HeldFiles.WRITING, () -> Files.deleteIfExists(file));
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

  private static void rename(Path from, Path to) throws IOException {
    HeldFiles.retry(
        from, HeldFiles.WRITING, () -> Files.move(from, to, StandardCopyOption.ATOMIC_MOVE));
    try (var directory = FileChannel.open(folderOf(to))) {
      directory.force(true);
    } catch (IOException e) {
      // Windows cannot open a folder, and its file system journals the rename anyway.
    }
  }

  private static Path folderOf(Path file) {
    return file.resolveSibling("");
  }

  @Override
  public <T> T locked(Path file, Job<T> job) throws IOException {
    Path folder = folderOf(file);
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    long start = System.nanoTime();
    do {
      synchronized (IN_THIS_PROCESS) {
        try (FileChannel channel = open(ofSlot(file, ".lock"));
            FileLock lock = channel.tryLock()) {
          if (lock != null) {
            return job.run();
          }
        }
      }
      LockSupport.parkNanos(200_000);
    } while (System.nanoTime() - start < LOCK_PATIENCE);
    throw new IOException(
        "another copy of the game has held " + file + " for 10 seconds; close it");
  }

  /** Each change has been forced to the disk as it was made. */
  @Override
  public CompletableFuture<?> whenKept() {
    return CompletableFuture.completedFuture(true);
  }
}
