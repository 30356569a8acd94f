package kinora.engine.loop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import kinora.engine.api.Host;
import kinora.engine.api.World;
import kinora.engine.api.backend.WindowEvents;
import kinora.engine.api.input.Key;
import kinora.engine.api.scene.Image;
import kinora.engine.loop.internal.LoopSeam;
import kinora.engine.loop.internal.launch.GameRun;
import kinora.engine.loop.internal.launch.Launcher;
import kinora.engine.loop.internal.platform.FrameThread;
import kinora.engine.loop.internal.platform.LoopPlatform;
import kinora.engine.loop.internal.settings.GameSettings;
import kinora.engine.loop.internal.settings.Stepping;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A run driven as a browser will drive it: on one thread, by another's clock, with no waiting. */
@Timeout(30)
class HandDrivenTest {
  private static final long FRAME = 1_000_000_000 / 60;

  private final OneThread platform = new OneThread();
  private final List<String> story = new ArrayList<>();
  private final Set<Thread> threads = new HashSet<>();
  private final ArithmeticException crash = new ArithmeticException("mine");
  private final ByteArrayOutputStream said = new ByteArrayOutputStream();
  private ScriptedBackend.Window window;

  /** What happens to the second world, after the first has restarted. */
  enum Ending {
    QUITS,
    CLOSE_BUTTON,
    STEP_THROWS,
    BUILDER_THROWS
  }

  @ParameterizedTest
  @EnumSource
  void theStatesAreThoseOfTheDesktopsDriver(Ending ending) {
    play(ending, LoopSeam.PLATFORM, LoopSeam::drive);
    List<String> onTheDesktop = List.copyOf(story);
    story.clear();
    threads.clear();
    play(ending, platform, this::byHand);
    assertEquals(onTheDesktop, story);
    assertTrue(story.containsAll(List.of("built 0", "closed 0", "built 1")), story::toString);
    assertEquals(ending.name().endsWith("THROWS"), story.contains("threw"));
    assertEquals(Set.of(Thread.currentThread()), threads);
    assertEquals("close", window.calls.get(window.calls.size() - 1));
  }

  @Test
  void theLaunchCanReturnAtOnceAndTimeIsThePlatformsAlone() {
    List<Probe> worlds = new ArrayList<>();
    List<GameRun> runs = new ArrayList<>();
    var settings = new GameSettings();
    settings.frameCap = 10;
    Function<Host, World> builder =
        host -> {
          worlds.add(new Probe(host));
          return worlds.get(0);
        };
    assertEquals(0, launch(platform, builder, settings, run -> runs.add(run) ? 0 : 1));
    assertEquals(List.of(), worlds);
    GameRun run = runs.get(0);
    run.start();
    platform.now += 20_000_000;
    assertTrue(run.frame());
    assertEquals(0.02, worlds.get(0).seconds(), 1e-12);
    assertEquals(80_000_000, run.nanosUntilDue());
    run.stop();
    assertFalse(run.frame());
    assertFalse(worlds.get(0).calls.contains("close"));
    assertEquals(0, run.finish());
    assertTrue(worlds.get(0).calls.contains("close"));
  }

  @Test
  void aRecordingPlaysOnEitherPlatformWhicheverMadeIt(@TempDir Path folder) throws IOException {
    Function<Host, World> builder =
        host -> {
          window.events.add(events -> events.key(host.restarts() == 0 ? Key.R : Key.RIGHT, true));
          return new Drift(host, "", CompletableFuture.completedFuture("loaded"));
        };
    var settings = new GameSettings();
    Path file = folder.resolve("run.krec");
    String name = file.toString();
    launch(platform, builder, settings, this::byHand, "--record", name, "--frames", "9");
    assertFalse(Files.exists(file));
    Files.write(file, platform.recording.toByteArray());
    launch(LoopSeam.PLATFORM, builder, settings, LoopSeam::drive, "--replay", name);

    launch(
        LoopSeam.PLATFORM, builder, settings, LoopSeam::drive, "--record", name, "--frames", "5");
    platform.writeRecording(file).write(Files.readAllBytes(file));
    Files.delete(file);
    launch(platform, builder, settings, this::byHand, "--replay", name);
    assertEquals(
        List.of(
            "Replayed 9 of 9 frames, with every state hash equal",
            "Replayed 5 of 5 frames, with every state hash equal"),
        said.toString(UTF_8).lines().toList());
  }

  private int byHand(GameRun run) {
    run.start();
    do {
      platform.now += FRAME;
    } while (run.frame());
    return run.finish();
  }

  /** With one fixed step in a frame at most, the steps are the same by any clock. */
  private void play(Ending ending, LoopPlatform on, ToIntFunction<GameRun> driver) {
    var settings = new GameSettings();
    settings.stepping = new Stepping(500, 0.25, true, null);
    try {
      story.add("status " + launch(on, host -> build(host, ending), settings, driver));
    } catch (ArithmeticException e) {
      assertSame(crash, e);
      story.add("threw");
    }
  }

  private World build(Host host, Ending ending) {
    threads.add(Thread.currentThread());
    int number = host.restarts();
    story.add("built " + number);
    if (number == 1 && ending == Ending.BUILDER_THROWS) {
      throw crash;
    }
    var world = new Probe(host);
    world.onClose = () -> story.add("closed " + number);
    world.onStep =
        input -> {
          int step = world.steps.size();
          if (step <= 3) {
            story.add("step " + world.dts() + " " + input.key(Key.A) + " " + host.visibleBounds());
          }
          if (step == 1) {
            window.events.add(events -> events.key(Key.A, number == 0));
          } else if (step == 3 && number == 0) {
            window.events.add(events -> events.key(Key.R, true));
          } else if (step == 3) {
            switch (ending) {
              case QUITS -> host.quit();
              case CLOSE_BUTTON -> window.events.add(WindowEvents::closeRequested);
              default -> throw crash;
            }
          }
        };
    return world;
  }

  private int launch(
      LoopPlatform on,
      Function<Host, World> builder,
      GameSettings settings,
      ToIntFunction<GameRun> driver,
      String... flags) {
    window = ScriptedBackend.prepare();
    settings.backend = "scripted";
    var out = new PrintStream(said, true, UTF_8);
    return new Launcher(on, out, out).launch(builder, settings, List.of(flags), driver);
  }

  /** Has a clock that the test turns, and one recording, in memory. */
  private static final class OneThread implements LoopPlatform {
    final ByteArrayOutputStream recording = new ByteArrayOutputStream();
    long now;

    @Override
    public long nanos() {
      return now;
    }

    @Override
    public FrameThread claimThread() {
      return FrameThread.ANY;
    }

    @Override
    public boolean isInterrupted() {
      return false;
    }

    @Override
    public <T> T await(CompletableFuture<T> work, int seconds, T late) {
      return work.getNow(late);
    }

    @Override
    public boolean isFolder(Path path) {
      return !path.toString().endsWith(".krec");
    }

    @Override
    public InputStream readRecording(Path file) {
      return new ByteArrayInputStream(recording.toByteArray());
    }

    @Override
    public OutputStream writeRecording(Path file) {
      recording.reset();
      return recording;
    }

    @Override
    public void writeScreenshot(Image picture, Path file) {
      fail();
    }

    @Override
    public void exit(int status) {
      fail();
    }
  }
}
