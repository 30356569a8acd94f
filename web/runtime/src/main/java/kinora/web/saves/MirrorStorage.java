package kinora.web.saves;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import kinora.engine.app.internal.platform.SaveStorage;
import kinora.engine.core.hash.Digest;
import kinora.web.page.Program;
import kinora.web.saves.SaveMirror.MirroredFile;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.typedarrays.Int8Array;

/** Files that change at once in memory. What one locked job changes is stored whole, or undone. */
final class MirrorStorage implements SaveStorage {
  /** As many as name a copy that is set aside. */
  private static final int ID_DIGITS = 12;

  private final SaveMirror mirror;
  private CompletableFuture<?> kept = CompletableFuture.completedFuture(true);

  MirrorStorage(SaveMirror mirror) {
    this.mirror = mirror;
  }

  /** Files that could not be read must not pass for missing, and be written over. */
  private SaveMirror known() throws IOException {
    String problem = mirror.getProblem();
    if (!problem.isEmpty()) {
      throw new IOException(problem);
    }
    return mirror;
  }

  private @Nullable MirroredFile find(Path file) throws IOException {
    return known().get(file.toString());
  }

  @Override
  public List<String> list(Path folder) throws IOException {
    String prefix = folder + "/";
    return Stream.of(known().paths())
        .filter(path -> path.startsWith(prefix) && path.indexOf('/', prefix.length()) < 0)
        .map(path -> path.substring(prefix.length()))
        .toList();
  }

  @Override
  public Optional<Long> size(Path file) throws IOException {
    MirroredFile found = find(file);
    return found == null ? Optional.empty() : Optional.of((long) found.getBytes().getLength());
  }

  @Override
  public Optional<byte[]> read(Path file) throws IOException {
    MirroredFile found = find(file);
    return found == null ? Optional.empty() : Optional.of(found.getBytes().copyToJavaArray());
  }

  @Override
  public long lastWritten(Path file) throws IOException {
    MirroredFile found = find(file);
    if (found == null) {
      throw new FileNotFoundException(file.toString());
    }
    return (long) found.getTime();
  }

  @Override
  public void replace(Path file, byte[] bytes) throws IOException {
    String id = Digest.ofBytes(bytes).hex().substring(0, ID_DIGITS);
    known().put(file.toString(), id, Int8Array.copyFromJavaArray(bytes));
  }

  @Override
  public void replace(Path file, byte[] bytes, Step before) throws IOException {
    before.run();
    replace(file, bytes);
  }

  @Override
  public void delete(Path file) throws IOException {
    known().remove(file.toString());
  }

  /** Takes no lock. The store sees whether another tab came between, and keeps both saves. */
  @Override
  public <T> T locked(Path file, Job<T> job) throws IOException {
    try {
      return job.run();
    } finally {
      var stored = new CompletableFuture<Boolean>();
      kept = stored;
      mirror.commit(problem -> Program.guard(() -> settle(stored, problem)));
    }
  }

  private static void settle(CompletableFuture<Boolean> stored, String problem) {
    if (problem.isEmpty()) {
      stored.complete(true);
    } else {
      stored.completeExceptionally(new IOException(problem));
    }
  }

  @Override
  public CompletableFuture<?> whenKept() {
    return kept;
  }
}
