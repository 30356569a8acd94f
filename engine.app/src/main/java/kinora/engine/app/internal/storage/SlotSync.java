package kinora.engine.app.internal.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import kinora.engine.app.save.RemoteCopy;
import kinora.engine.app.save.RemotePolicy;
import kinora.engine.app.save.RemoteRefusedException;
import kinora.engine.app.save.SaveResult;
import kinora.engine.assets.internal.data.TooLarge;
import org.jspecify.annotations.Nullable;

/** One attempt to make a slot and its remote copy equal. It never replaces what it has not seen. */
final class SlotSync {
  private final SaveFolder disk;
  private final RemotePolicy policy;
  private final SlotFiles files;

  /** What a comparison comes to: an outcome, or content to send first. */
  private static final class Plan {
    final SaveResult.Outcome outcome;
    final byte @Nullable [] toSend;

    Plan(SaveResult.Outcome outcome, byte @Nullable [] toSend) {
      this.outcome = outcome;
      this.toSend = toSend;
    }
  }

  SlotSync(SaveFolder disk, RemotePolicy policy, String slot) {
    this.disk = disk;
    this.policy = policy;
    files = disk.files(slot);
  }

  /** Returns SYNCED or CONFLICT. */
  SaveResult.Outcome run() throws IOException, InterruptedException {
    // The copy in conflict stays as the game saw it until the game has resolved it.
    if (disk.locked(files, () -> Files.exists(files.conflict))) {
      return SaveResult.Outcome.CONFLICT;
    }
    Optional<RemoteCopy> remote = timed(() -> policy.provider().read(files.name));
    byte[] theirs = remote.map(RemoteCopy::content).orElse(null);
    if (theirs != null && theirs.length > SaveFile.MOST_BYTES) {
      throw new RemoteRefusedException("the remote copy is past the limit of 32 MiB");
    }
    Plan plan;
    try {
      plan = disk.locked(files, () -> compare(theirs));
    } catch (TooLarge e) {
      throw new RemoteRefusedException("a copy cannot be read, since " + e.getMessage());
    }
    byte[] ours = plan.toSend;
    if (ours != null) {
      if (!timed(
          () ->
              policy
                  .provider()
                  .write(files.name, ours.clone(), remote.map(RemoteCopy::revision)))) {
        throw new IOException("the remote copy changed during the write");
      }
      disk.locked(files, () -> agree(ours));
    }
    return plan.outcome;
  }

  private Plan compare(byte @Nullable [] theirs) throws IOException {
    byte[] ours = SlotFiles.bytesOf(files.current).orElse(null);
    boolean sound = ours != null && SaveFile.parse(ours).isPresent();
    SyncState state = SyncState.of(files);
    if (ours != null && sound) {
      if (Arrays.equals(ours, theirs)) {
        return agree(ours);
      }
      if (theirs == null || state.isOurs(theirs)) {
        state.noteSent(files, ours);
        return new Plan(SaveResult.Outcome.SYNCED, ours);
      }
    }
    if (theirs == null) {
      return new Plan(SaveResult.Outcome.SYNCED, null);
    }
    boolean unsent = ours != null && sound && !state.agreed().equals(SyncState.idOf(ours));
    if (unsent || disk.isKnownToGame(files.name) || SaveFile.parse(theirs).isEmpty()) {
      files.replace(files.conflict, theirs);
      return new Plan(SaveResult.Outcome.CONFLICT, null);
    }
    files.write(theirs, ours, sound);
    return agree(theirs);
  }

  private Plan agree(byte[] content) throws IOException {
    SyncState.agree(files, content);
    return new Plan(SaveResult.Outcome.SYNCED, null);
  }

  /** Each call has a thread of its own, so that one which never returns holds nothing up. */
  private <T> T timed(Callable<T> call) throws IOException, InterruptedException {
    var task = new FutureTask<>(call);
    BackgroundWorker.daemon("kinora-remote-call", task).start();
    try {
      return task.get((long) (policy.attemptTimeout() * 1e9), TimeUnit.NANOSECONDS);
    } catch (TimeoutException e) {
      throw new IOException("no answer came in " + policy.attemptTimeout() + " seconds", e);
    } catch (ExecutionException e) {
      throw e.getCause() instanceof IOException cause ? cause : new IOException(e.getCause());
    } finally {
      task.cancel(true);
    }
  }
}
