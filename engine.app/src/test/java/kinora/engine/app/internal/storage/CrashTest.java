package kinora.engine.app.internal.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import kinora.engine.app.Apps;
import kinora.engine.app.ChildJvm;
import kinora.engine.app.save.LoadStatus;
import kinora.engine.app.save.Loaded;
import kinora.engine.app.save.SaveResult;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class CrashTest {
  private static final int ENDLESS = -1;
  @TempDir Path data;

  private static long count(Path data) {
    try (var game = Apps.start(Saver.CONFIG.withDataPath(data))) {
      Loaded<Saver.Run> loaded = game.world().context().saves().load(Saver.RUN);
      assertEquals(LoadStatus.LOADED, loaded.status(), loaded.message());
      return loaded.value().orElseThrow().count();
    }
  }

  /** Kills by SIGKILL and SIGTERM in turn, at a random moment after the first report. */
  private static void kill(Path data, int times, long seed) {
    var random = new Random(seed);
    for (int i = 0; i < times; i++) {
      boolean gently = i % 2 == 1;
      String last = lastWords(data, random.nextInt(40_000_000), gently);
      long found = count(data);
      if (gently) {
        assertEquals("left " + found, last);
      } else {
        long saved = Long.parseLong(last.split(" ", 2)[1]);
        assertTrue(found >= saved, last + ", but found " + found);
      }
    }
  }

  private static String lastWords(Path data, long nanos, boolean gently) {
    Process child = ChildJvm.of(Saver.class, 2000, ENDLESS, data).start();
    try (BufferedReader out = child.inputReader()) {
      String first = out.readLine();
      LockSupport.parkNanos(nanos);
      assertTrue(gently ? child.toHandle().destroy() : child.toHandle().destroyForcibly());
      List<String> said = Stream.concat(Stream.of(first), out.lines()).toList();
      assertEquals(gently ? 143 : 137, child.onExit().join().exitValue());
      said.forEach(line -> assertTrue(line.matches("(saved|left) \\d+"), line));
      return said.get(said.size() - 1);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      child.destroyForcibly();
    }
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void aKillLosesNothingThatWasReportedAndATerminationNothingAtAll() {
    kill(data, 2, 1);
  }

  @Test
  @Tag("soak")
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void twoHundredKillsLoseNothingThatWasReported() {
    var other = CompletableFuture.runAsync(() -> kill(data.resolve("a"), 100, 2));
    kill(data.resolve("b"), 100, 3);
    other.join();
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void aWriteThatFailsHalfWayLosesNothing() throws IOException {
    try (var game = Apps.start(Saver.CONFIG.withDataPath(data))) {
      for (long count : List.of(1L, 2L)) {
        game.world().context().saves().save(Saver.RUN, new Saver.Run(count, ""));
        game.awaitWork();
      }
    }
    // A limit on the size of files stops the write part of the way through, as a full disk does.
    List<String> said = ChildJvm.of(Saver.class, 100_000, 1, data).after("ulimit -f 8").lines();
    Apps.assertSays("The slot 'run' was not saved", said.get(0));
    assertEquals(2, count(data));
    Apps.assertSays("\"count\" : 1", Files.readString(data.resolve("saves/run.previous.json")));
  }

  @Test
  @Tag("soak")
  void twoProcessesOnOneSlotBothSaveEveryTime() throws IOException {
    Process child = ChildJvm.of(Saver.class, 2000, 200, data).start();
    try (var game = Apps.start(Saver.CONFIG.withDataPath(data));
        BufferedReader out = child.inputReader()) {
      Apps.assertSays("saved", out.readLine());
      List<SaveResult> results = new ArrayList<>();
      long count = 0;
      do {
        game.world().context().saves().save(Saver.RUN, new Saver.Run(--count, ""), results::add);
        game.awaitWork();
        Apps.steps(game, 1);
        LockSupport.parkNanos(1_000_000);
      } while (child.isAlive());
      out.lines().forEach(line -> assertTrue(line.matches("(saved|left) \\d+"), line));
      assertEquals(List.of(true), results.stream().map(SaveResult::isOk).distinct().toList());
      assertTrue(count(data) != 0);
    } finally {
      child.destroyForcibly();
    }
  }
}
