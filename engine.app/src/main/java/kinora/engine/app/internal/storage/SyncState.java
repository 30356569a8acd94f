package kinora.engine.app.internal.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import kinora.engine.core.hash.Digest;

/**
 * What is known of a slot's remote copy. A local copy whose id is not {@code agreed} is a write
 * that is still queued, so the queue needs no file of its own.
 *
 * @param agreed the id of the last content that both sides are known to have had
 * @param sent the ids of later content that was sent, and may have arrived though no answer did
 */
record SyncState(String agreed, List<String> sent) {
  private static final String HEADER = "kinora-sync 1";

  /** A server that refuses every write must not make the file grow. */
  private static final int MOST_SENT = 100;

  static String idOf(byte[] content) {
    return Digest.ofBytes(content).hex();
  }

  /** A file that is missing or damaged knows nothing, which at worst shows as a conflict. */
  static SyncState of(SlotFiles files) throws IOException {
    List<String> lines =
        new String(files.bytesOf(files.syncState).orElse(new byte[0]), UTF_8).lines().toList();
    return lines.size() < 2 || !lines.get(0).equals(HEADER)
        ? new SyncState("", List.of())
        : new SyncState(lines.get(1), lines.subList(2, lines.size()));
  }

  static void agree(SlotFiles files, byte[] content) throws IOException {
    var state = new SyncState(idOf(content), List.of());
    if (!state.equals(of(files))) {
      state.store(files);
    }
  }

  boolean isOurs(byte[] content) {
    String id = idOf(content);
    return agreed.equals(id) || sent.contains(id);
  }

  void noteSent(SlotFiles files, byte[] content) throws IOException {
    Stream<String> recent = sent.stream().skip(Math.max(0, sent.size() - MOST_SENT + 1));
    new SyncState(agreed, Stream.concat(recent, Stream.of(idOf(content))).distinct().toList())
        .store(files);
  }

  private void store(SlotFiles files) throws IOException {
    files.storage.replace(
        files.syncState, (HEADER + "\n" + agreed + "\n" + String.join("\n", sent)).getBytes(UTF_8));
  }
}
