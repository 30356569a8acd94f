package kinora.engine.app;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import kinora.engine.app.save.LoadStatus;
import kinora.engine.app.save.Loaded;
import kinora.engine.app.save.RemoteCopy;
import kinora.engine.app.save.RemotePolicy;
import kinora.engine.app.save.RemoteRefusedException;
import kinora.engine.app.save.RemoteSaves;
import kinora.engine.app.save.SaveResult;
import kinora.engine.app.save.SaveSlot;
import kinora.engine.app.save.Saves;
import kinora.engine.loop.Headless;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RemoteSavesTest {
  record Purse(int gold) {}

  private static final SaveSlot<Purse> PURSE = SaveSlot.of("purse", Purse.class);
  private final Cloud cloud = new Cloud();
  private final List<SaveResult.Outcome> outcomes = new ArrayList<>();
  @TempDir Path folder;

  private Headless<App> open(String machine) {
    double patience = cloud.weather == Cloud.Weather.SLOW ? 0.2 : 60;
    AppConfig config =
        Apps.CONFIG
            .withDataPath(folder.resolve(machine))
            .withRemoteSaves(RemotePolicy.of(cloud, PURSE).withAttemptTimeout(patience));
    outcomes.clear();
    return App.game(
            config,
            context -> {
              context.events().on(SaveResult.class, result -> outcomes.add(result.outcome()));
              return new Scene() {};
            })
        .headless(16, 16);
  }

  private Saves started(Headless<App> game) {
    if (cloud.weather == Cloud.Weather.SLOW || cloud.weather == Cloud.Weather.DOWN) {
      game.frames(299);
      assertFalse(game.world().hasStarted());
      game.frames(1);
    } else {
      Apps.until(game, game.world()::hasStarted);
    }
    return game.world().context().saves();
  }

  private void saveOn(String machine, int gold) {
    try (var game = open(machine)) {
      started(game).save(PURSE, new Purse(gold));
      Apps.until(game, () -> cloud.holds(gold));
    }
  }

  private static int gold(Loaded<Purse> loaded) {
    return loaded.value().orElseThrow().gold();
  }

  @Test
  void anAsynchronousProviderIsGivenUpAtItsTimeoutAndCanRefuse() {
    var stalled = new CompletableFuture<Optional<RemoteCopy>>();
    var calls = new AtomicInteger();
    var provider =
        new RemoteSaves.Async() {
          @Override
          public CompletionStage<Optional<RemoteCopy>> readAsync(String slot) {
            return calls.getAndIncrement() == 0 ? stalled : completedFuture(Optional.empty());
          }

          @Override
          public CompletionStage<Boolean> writeAsync(
              String slot, byte[] content, Optional<String> revision) {
            return failedFuture(new RemoteRefusedException("the quota is used up"));
          }
        };
    var policy = RemotePolicy.of(provider, PURSE).withAttemptTimeout(0.2);
    try (var game = Apps.start(Apps.CONFIG.withRemoteSaves(policy))) {
      Saves saves = started(game);
      game.world().context().events().on(SaveResult.class, r -> outcomes.add(r.outcome()));
      saves.save(PURSE, new Purse(1));
      Apps.until(game, () -> outcomes.contains(SaveResult.Outcome.REFUSED));
      Apps.until(game, stalled::isCancelled);
    }
  }

  @Test
  void theFirstSceneSeesWhatAnotherMachineSaved() {
    saveOn("here", 1);
    saveOn("there", 2);
    try (var game = open("here")) {
      assertEquals(2, gold(started(game).load(PURSE)));
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"SLOW", "DOWN"})
  void theGameStartsAtTheTimeoutAndItsWriteArrivesLater(Cloud.Weather weather) {
    cloud.weather = weather;
    try (var game = open("here")) {
      started(game).save(PURSE, new Purse(1));
      Apps.until(game, () -> outcomes.contains(SaveResult.Outcome.SAVED) && cloud.calls.get() > 0);
      cloud.weather = Cloud.Weather.FINE;
      Apps.until(game, () -> cloud.holds(1) && outcomes.contains(SaveResult.Outcome.SYNCED));
    }
  }

  @Test
  void aWriteStaysQueuedAcrossRuns() {
    cloud.weather = Cloud.Weather.DOWN;
    try (var game = open("here")) {
      started(game).save(PURSE, new Purse(1));
    }
    cloud.weather = Cloud.Weather.FINE;
    try (var game = open("here")) {
      started(game);
      assertTrue(cloud.holds(1));
    }
  }

  @Test
  void quittingCutsShortACallThatGetsNoAnswer() throws InterruptedException {
    var interrupted = new CountDownLatch(1);
    RemoteSaves silent =
        new RemoteSaves() {
          @Override
          public Optional<RemoteCopy> read(String slot) throws InterruptedException {
            try {
              Thread.sleep(Long.MAX_VALUE);
              return Optional.empty();
            } finally {
              interrupted.countDown();
            }
          }

          @Override
          public boolean write(String slot, byte[] content, Optional<String> revision) {
            return false;
          }
        };
    var policy = RemotePolicy.of(silent, PURSE).withAttemptTimeout(3600);
    Apps.start(Apps.CONFIG.withDataPath(folder).withRemoteSaves(policy)).close();
    assertTrue(interrupted.await(1, TimeUnit.MINUTES));
  }

  @Test
  void aWriteJustBeforeQuittingIsSent() {
    try (var game = open("here")) {
      started(game).save(PURSE, new Purse(7));
    }
    assertTrue(cloud.holds(7));
  }

  @Test
  void aWriteWhoseAnswerWasLostIsNoConflict() {
    cloud.weather = Cloud.Weather.FLAKY;
    try (var game = open("here")) {
      Saves saves = started(game);
      for (int gold : List.of(1, 2, 3)) {
        saves.save(PURSE, new Purse(gold));
        Apps.until(game, () -> cloud.holds(gold));
      }
      assertEquals(LoadStatus.MISSING, saves.loadConflict(PURSE).status());
    }
  }

  @Test
  void aChangeFromElsewhereIsKeptUntilTheGameResolvesIt() {
    saveOn("here", 1);
    try (var game = open("here")) {
      Saves saves = started(game);
      saveOn("there", 2);
      saves.save(PURSE, new Purse(3));
      Apps.until(game, () -> outcomes.contains(SaveResult.Outcome.CONFLICT));
    }
    try (var game = open("here")) {
      Saves saves = started(game);
      assertTrue(cloud.holds(2));
      assertEquals(
          List.of(3, 2), List.of(gold(saves.load(PURSE)), gold(saves.loadConflict(PURSE))));
      saves.resolve(PURSE, new Purse(5));
      Apps.until(game, () -> cloud.holds(5));
      assertEquals(
          1,
          Stream.of(folder.resolve("here/saves").toFile().list())
              .filter(name -> name.startsWith("purse.replaced-"))
              .count());
      assertEquals(LoadStatus.MISSING, saves.loadConflict(PURSE).status());
    }
  }

  @Test
  void aChangeBetweenTheReadAndTheWriteIsAConflict() {
    saveOn("there", 2);
    cloud.rival = cloud.copies.remove("purse");
    try (var game = open("here")) {
      Saves saves = started(game);
      saves.save(PURSE, new Purse(1));
      Apps.until(game, () -> outcomes.contains(SaveResult.Outcome.CONFLICT));
      assertTrue(cloud.holds(2));
      assertEquals(
          List.of(1, 2), List.of(gold(saves.load(PURSE)), gold(saves.loadConflict(PURSE))));
    }
  }

  @Test
  void aCopyThatArrivesAfterTheGameHasLoadedIsAConflict() {
    saveOn("here", 1);
    saveOn("there", 2);
    cloud.weather = Cloud.Weather.DOWN;
    try (var game = open("here")) {
      Saves saves = started(game);
      assertEquals(1, gold(saves.load(PURSE)));
      cloud.weather = Cloud.Weather.FINE;
      Apps.until(game, () -> outcomes.contains(SaveResult.Outcome.CONFLICT));
      assertEquals(2, gold(saves.loadConflict(PURSE)));
    }
  }

  @Test
  void aNewGameBegunOfflineAfterTheFileWasLostIsAConflict() {
    saveOn("here", 1);
    assertTrue(folder.resolve("here/saves/purse.json").toFile().delete());
    cloud.weather = Cloud.Weather.DOWN;
    try (var game = open("here")) {
      Saves saves = started(game);
      saves.save(PURSE, new Purse(0));
      cloud.weather = Cloud.Weather.FINE;
      Apps.until(game, () -> outcomes.contains(SaveResult.Outcome.CONFLICT));
      assertTrue(cloud.holds(1));
    }
  }

  @Test
  void aRefusalIsReportedAndTheLocalSaveWorks() {
    cloud.weather = Cloud.Weather.REFUSING;
    try (var game = open("here")) {
      Saves saves = started(game);
      saves.save(PURSE, new Purse(1));
      Apps.until(game, () -> outcomes.contains(SaveResult.Outcome.REFUSED));
      assertEquals(1, gold(saves.load(PURSE)));
    }
  }
}
