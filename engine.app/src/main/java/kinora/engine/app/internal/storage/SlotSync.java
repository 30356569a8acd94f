package kinora.engine.app.internal.storage;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import kinora.engine.app.internal.platform.RemoteLink;
import kinora.engine.app.save.RemoteCopy;
import kinora.engine.app.save.RemoteRefusedException;
import kinora.engine.app.save.SaveResult.Outcome;
import kinora.engine.assets.internal.data.TooLarge;
import org.jspecify.annotations.Nullable;

/** One attempt to make a slot and its remote copy equal. It never replaces what it has not seen. */
record SlotSync(SaveFolder disk, RemoteLink link, SlotFiles files) {
  /** What a comparison comes to: an outcome, or content to send first. */
  @SuppressWarnings("ArrayRecordComponent") // Plans are never compared.
  private record Plan(Outcome outcome, byte @Nullable [] toSend) {}

  /** Comes to SYNCED or CONFLICT. */
  CompletableFuture<Outcome> run() {
    // The copy in conflict stays as the game saw it until the game has resolved it.
    return disk.locked(files, files::hasConflict)
        .thenCompose(
            conflict ->
                conflict
                    ? completedFuture(Outcome.CONFLICT)
                    : link.read(files.name).thenCompose(this::follow));
  }

  private CompletableFuture<Outcome> follow(Optional<RemoteCopy> remote) {
    return disk.locked(files, () -> plan(remote.map(RemoteCopy::content).orElse(null)))
        .thenCompose(
            plan ->
                plan.toSend == null
                    ? completedFuture(plan)
                    : send(plan.toSend, remote.map(RemoteCopy::revision)))
        .thenApply(Plan::outcome);
  }

  private CompletableFuture<Plan> send(byte[] ours, Optional<String> revision) {
    return link.write(files.name, ours.clone(), revision)
        .thenCompose(
            written ->
                written
                    ? disk.locked(files, () -> agree(ours))
                    : failedFuture(new IOException("the remote copy changed during the write")));
  }

  private Plan plan(byte @Nullable [] theirs) throws IOException {
    if (theirs != null && theirs.length > SaveFile.MOST_BYTES) {
      throw new RemoteRefusedException("the remote copy is past the limit of 32 MiB");
    }
    try {
      return compare(theirs);
    } catch (TooLarge e) {
      throw new RemoteRefusedException("a copy cannot be read, since " + e.getMessage());
    }
  }

  private Plan compare(byte @Nullable [] theirs) throws IOException {
    byte[] ours = files.bytesOf(files.current).orElse(null);
    boolean sound = ours != null && SaveFile.parse(ours).isPresent();
    SyncState state = SyncState.of(files);
    if (ours != null && sound) {
      if (Arrays.equals(ours, theirs)) {
        return agree(ours);
      }
      if (theirs == null || state.isOurs(theirs)) {
        state.noteSent(files, ours);
        return new Plan(Outcome.SYNCED, ours);
      }
    }
    if (theirs == null) {
      return new Plan(Outcome.SYNCED, null);
    }
    boolean unsent = ours != null && sound && !state.agreed().equals(SyncState.idOf(ours));
    if (unsent || disk.isKnownToGame(files.name) || SaveFile.parse(theirs).isEmpty()) {
      files.storage.replace(files.conflict, theirs);
      return new Plan(Outcome.CONFLICT, null);
    }
    files.write(theirs, ours, sound);
    return agree(theirs);
  }

  private Plan agree(byte[] content) throws IOException {
    SyncState.agree(files, content);
    return new Plan(Outcome.SYNCED, null);
  }
}
