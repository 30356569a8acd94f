package kinora.engine.app;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import kinora.engine.api.input.Key;
import kinora.engine.app.analytics.AnalyticsEvent;
import kinora.engine.app.analytics.AnalyticsSink;
import kinora.engine.app.intent.AxisIntent;
import kinora.engine.app.intent.Control;
import kinora.engine.app.intent.Intents;
import kinora.engine.app.save.RemotePolicy;
import kinora.engine.app.save.SaveResult;
import kinora.engine.app.save.SaveSlot;
import kinora.engine.core.hash.CanonicalWrite;
import kinora.engine.core.hash.Digest;
import kinora.engine.core.hash.StateHasher;
import kinora.engine.loop.Game;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AppReplayTest {
  record Best(double x, int saves) {}

  private static final SaveSlot<Best> BEST = SaveSlot.of("best", Best.class);
  private static final AxisIntent RUN = AxisIntent.of("run").on(Key.A, Key.D);

  private static final class Runner implements Scene, CanonicalWrite {
    double x;
    int saved;

    Runner(Context context) {
      x = context.saves().load(BEST).orElse(new Best(0, 0)).x() + context.saves().names().size();
      assertEquals("en", context.language());
      context.events().on(SaveResult.class, result -> saved++);
      context.autosave(BEST, 0.1, () -> new Best(x, saved));
      context
          .timers()
          .after(0.2, () -> context.bindings().rebind(RUN.positive(), Control.of(Key.L)));
      context.analytics().track("start", Map.of("x", x, "who", "a \"b\"\n"));
    }

    @Override
    public void update(double dt, Intents intents) {
      x += dt * intents.axis(RUN);
    }

    @Override
    public void writeTo(StateHasher hasher) {
      hasher.f64(x).i32(saved);
    }
  }

  private static Map<Path, String> contents(Path folder) throws IOException {
    Map<Path, String> all = new TreeMap<>();
    try (var files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        all.put(file, Files.getLastModifiedTime(file) + Files.readString(file));
      }
    }
    return all;
  }

  @Test
  void anAnalyticsLineKeepsItsFirstFormat() throws IOException {
    var event =
        AnalyticsEvent.of(
            "wave cleared",
            Instant.parse("2026-01-02T03:04:05.678Z"),
            Map.of("wave", 3, "seconds", 1.5, "mode", Apps.Flow.PLAYING, "hurt", false));
    assertEquals(
        Files.readAllLines(Path.of("src/test/resources/analytics-1.jsonl")),
        List.of(event.toJson()));
  }

  @Test
  void anAppReplaysWithEqualHashesAndWritesNothing(@TempDir Path folder) throws IOException {
    Path data = folder.resolve("data");
    Path recording = folder.resolve("run.krec");
    var cloud = new Cloud();
    AppConfig config = Apps.CONFIG.withDataPath(data).withIntents(RUN);
    try (var earlier = Apps.start(config)) {
      earlier.world().context().saves().save(BEST, new Best(7, 0));
    }
    Game<App> game =
        App.game(
            config
                .withRemoteSaves(RemotePolicy.of(cloud, BEST))
                .withAnalytics(path -> AnalyticsSink.jsonLines(path.resolve("log.jsonl"))),
            Runner::new);
    Digest end;
    try (var live = game.recordTo(recording).headless(16, 16)) {
      Apps.until(live, live.world()::hasStarted);
      live.press(Key.D);
      for (int i = 0; i < 8; i++) {
        live.setMinimized(i == 3);
        live.frames(6);
        live.awaitWork();
      }
      assertEquals(8.2, live.world().scene(Runner.class).x, 0.01);
      assertTrue(live.world().scene(Runner.class).saved > 3);
      end = Digest.of(live.world());
    }
    Apps.assertSays(
        "\"properties\":{\"who\":\"a \\\"b\\\"\\n\",\"x\":8.0}}\n",
        Files.readString(data.resolve("log.jsonl")));
    Map<Path, String> before = contents(data);
    int calls = cloud.calls.get();
    try (var replay = game.replay(recording)) {
      replay.playToEnd();
      assertTrue(replay.hasStateHashes());
      assertEquals(end, Digest.of(replay.world()));
      assertNotEquals(data, replay.world().context().dataPath());
    }
    assertEquals(before, contents(data));
    assertEquals(calls, cloud.calls.get());
  }
}
