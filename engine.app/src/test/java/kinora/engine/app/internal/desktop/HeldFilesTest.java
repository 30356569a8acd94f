package kinora.engine.app.internal.desktop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import kinora.engine.app.Apps;
import kinora.engine.app.internal.platform.SaveStorage;
import kinora.engine.app.internal.storage.Saver;
import kinora.engine.app.save.SaveResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HeldFilesTest {
  private final AtomicInteger attempts = new AtomicInteger();
  @TempDir Path folder;

  private int refuseUntil(int attempt) throws IOException {
    if (attempts.incrementAndGet() < attempt) {
      throw new AccessDeniedException("held");
    }
    return attempts.get();
  }

  @Test
  void aJobIsRepeatedWhileItsFileIsThereAndNotForEver() throws IOException {
    assertEquals(4, HeldFiles.retry(folder, Duration.ofMinutes(1), () -> refuseUntil(4)));
    assertThrows(
        AccessDeniedException.class,
        () -> HeldFiles.retry(folder, Duration.ofMillis(5), () -> refuseUntil(1000)));
    assertThrows(
        AccessDeniedException.class,
        () -> HeldFiles.retry(folder.resolve("no"), Duration.ofDays(1), () -> refuseUntil(1000)));
  }

  @Test
  void aJobIsRepeatedIfItsFileGoesJustAfterItFailed() throws IOException {
    Path held = Files.createFile(folder.resolve("held"));
    SaveStorage.Job<Integer> job =
        () -> {
          Files.deleteIfExists(held);
          return refuseUntil(2);
        };
    assertEquals(2, HeldFiles.retry(held, Duration.ofMinutes(1), job));
  }

  /** A folder in a file's place can be neither opened nor replaced, like a file that is held. */
  @ParameterizedTest
  @ValueSource(strings = {"run.lock", "run.new", "run.json"})
  void aSaveWaitsForAFileThatIsHeld(String name) throws Exception {
    Path held = Files.createDirectories(folder.resolve("saves").resolve(name));
    List<SaveResult> results = new ArrayList<>();
    try (var game = Apps.start(Saver.CONFIG.withDataPath(folder))) {
      game.world().context().saves().save(Saver.RUN, new Saver.Run(1, ""), results::add);
      Thread.sleep(100);
      Files.delete(held);
      game.awaitWork();
      Apps.steps(game, 1);
    }
    assertEquals(SaveResult.Outcome.SAVED, results.get(0).outcome());
  }
}
