package kinora.engine.loop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import kinora.engine.api.Bounds;
import kinora.engine.api.Host;
import kinora.engine.api.backend.WindowEvents;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Key;
import kinora.engine.api.internal.hosting.GamepadService;
import kinora.engine.api.internal.hosting.GamepadService.GamepadEvents;
import kinora.engine.api.window.Monitor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The loop as it runs in a window: on the wall clock, with worlds built on another thread. */
@Timeout(30)
class WindowedTest {
  private final ScriptedBackend.Window window = ScriptedBackend.prepare();
  private final List<Probe> worlds = new CopyOnWriteArrayList<>();

  private Game<Probe> game(Consumer<Probe> setUp) {
    return Game.<Probe>of(
            host -> {
              var world = new Probe(host);
              worlds.add(world);
              setUp.accept(world);
              return world;
            })
        .backend("scripted");
  }

  private void awaitPolls(int count) {
    window.polls.drainPermits();
    window.polls.acquireUninterruptibly(count);
  }

  @Test
  void theWindowOpensHiddenAndIsSizedAndShownOnceTheWorldExists() {
    game(world -> window.calls.add("built")).title("T").run("--frames", "1");
    assertEquals(
        List.of("title T", "built", "size 960x720", "show", "render 960x720", "close"),
        window.calls);
    assertFalse(worlds.get(0).host.isHeadless());
  }

  @ParameterizedTest
  @CsvSource({"800, 600, 800x600", "320, 180, 1280x720", "1.6, 1, 1152x720", "1e6, 1e6, 972x972"})
  void theWindowOpensAtTheBoundsOrAtASensibleSizeOfTheirShape(double w, double h, String size) {
    game(world -> world.bounds = Bounds.of(w, h)).run("--frames", "1");
    assertTrue(window.calls.contains("render " + size), window.calls::toString);
  }

  @ParameterizedTest
  @CsvSource({"0, 2, 1296x729", "1, 1, 1152x648"})
  void theWindowFitsTheMonitorThatItOpensOn(int index, double scale, String size) {
    window.monitors =
        List.of(Monitor.of(0, "Retina", 2880, 1800, 60), Monitor.of(1, "Beamer", 1280, 720, 60));
    window.monitorIndex = index;
    rescale(scale);
    game(world -> world.bounds = Bounds.of(1920, 1080)).run("--frames", "3");
    assertEquals(List.of("size " + size), sizes());
  }

  /** A Wayland monitor at 125% calls its scale 2, and a window on it learns better. */
  @ParameterizedTest
  @CsvSource({"false, 1280x720", "true, 500x400"})
  void theFirstSizeFollowsAScaleThatComesLateUnlessTheGameHasChosen(boolean chooses, String size) {
    window.monitors = List.of(Monitor.of(0, "Laptop", 1920, 1080, 60));
    rescale(2);
    game(world -> {
          world.bounds = Bounds.of(1280, 720);
          world.onFrame =
              () -> {
                if (window.displayScale == 2) {
                  rescale(1.25);
                  assertTrue(!chooses || world.host.window().setSize(500, 400));
                }
              };
        })
        .run("--frames", "4");
    assertEquals(List.of("size 864x486", "size " + size), sizes());
  }

  private void rescale(double scale) {
    window.displayScale = scale;
    window.events.add(events -> events.resized(640, 480, scale));
  }

  private List<String> sizes() {
    return window.calls.stream().filter(call -> call.startsWith("size")).toList();
  }

  @Test
  void framesGoOnAtTheirPaceWhileTheWindowIsDragged() {
    window.dragged = true;
    game(world -> {}).size(8, 6).frameCap(100).maxFrameTime(60).run("--frames", "3");
    assertEquals(
        List.of("drag", "render 8x6", "render 8x6", "render 8x6", "drop", "close"),
        window.calls.subList(3, 9));
    assertTrue(worlds.get(0).seconds() >= 0.0199, () -> worlds.get(0).dts().toString());
  }

  @Test
  void aRestartEndsTheDragBeforeTheNextWorldIsBuilt() {
    window.dragged = true;
    window.events.add(events -> events.key(Key.R, true));
    game(world -> window.calls.add("built")).size(8, 6).run("--frames", "2");
    assertEquals(
        List.of("drag", "drop", "built", "render 8x6", "close"), window.calls.subList(4, 9));
  }

  @Test
  void whatIsThrownDuringADragLeavesRunOnceTheSystemHasLetGo() {
    window.dragged = true;
    var mine = new ArithmeticException("mine");
    Game<Probe> game =
        game(
            world ->
                world.onStep =
                    input -> {
                      throw mine;
                    });
    assertSame(mine, assertThrows(ArithmeticException.class, game::run));
    assertEquals(List.of("drag", "drop", "close"), window.calls.subList(3, 6));
  }

  @Test
  void aSizeThatIsSetOverridesTheScenesOwn() {
    game(world -> {}).size(300, 200).run("--frames", "1");
    assertTrue(window.calls.contains("render 300x200"), window.calls::toString);
  }

  @Test
  void theBuilderRunsOffTheFrameThreadWhileEventsFlowAndTheWindowStaysOnIt() {
    List<Thread> builders = new ArrayList<>();
    List<Thread> closers = new ArrayList<>();
    game(world -> {
          builders.add(Thread.currentThread());
          world.onClose = () -> closers.add(Thread.currentThread());
          world.host.window().setTitle("loading");
          window.events.add(events -> events.key(Key.A, true));
          awaitPolls(3);
        })
        .run("--frames", "1");
    assertNotSame(Thread.currentThread(), builders.get(0));
    assertEquals(List.of(Thread.currentThread()), closers);
    assertEquals(Set.of(Thread.currentThread()), window.threads);
    assertTrue(window.calls.contains("title loading"));
    assertTrue(worlds.get(0).steps.get(0).input().key(Key.A).wasPressed());
  }

  @Test
  void nothingDrawsDuringARebuildAndItsSecondsAreNeverSimulated() {
    long[] built = {0};
    double[] sinceBuilt = {0};
    game(world -> {
          if (worlds.size() == 1) {
            window.events.add(events -> events.key(Key.R, true));
          } else {
            awaitPolls(10);
            window.calls.add("rebuilt");
            world.onFrame = () -> sinceBuilt[0] = (System.nanoTime() - built[0]) / 1e9;
            built[0] = System.nanoTime();
          }
        })
        .size(8, 6)
        .run("--frames", "2");
    assertEquals(List.of("show", "rebuilt", "render 8x6", "close"), window.calls.subList(2, 6));
    assertTrue(worlds.get(1).seconds() <= sinceBuilt[0]);
  }

  @Test
  void whatTheBuilderThrowsLeavesRunUnchangedAfterTheWindowIsReleased() {
    var mine = new AssertionError("mine");
    Game<Probe> game =
        game(
            world -> {
              throw mine;
            });
    assertSame(mine, assertThrows(AssertionError.class, game::run));
    assertEquals(List.of("title Kinora", "close"), window.calls);
  }

  @Test
  void whatUpdateThrowsLeavesRunUnchangedEvenIfClosingFailsToo() {
    var mine = new ArithmeticException("mine");
    Game<Probe> game =
        game(
            world -> {
              world.onStep =
                  input -> {
                    throw mine;
                  };
              world.onClose = () -> fail("close");
            });
    assertSame(mine, assertThrows(ArithmeticException.class, game::run));
    assertEquals("close", mine.getSuppressed()[0].getMessage());
    assertEquals("close", window.calls.get(window.calls.size() - 1));
  }

  @Test
  void theCloseButtonInterruptsABuilderThatIsTakingItsTime() {
    game(world -> {
          window.events.add(WindowEvents::closeRequested);
          assertThrows(InterruptedException.class, () -> Thread.sleep(60_000));
        })
        .run();
    assertEquals(List.of("close"), worlds.get(0).calls);
  }

  @Test
  void quittingCompletesTheFrame() {
    game(world -> world.onFrame = world.host::quit).run();
    List<String> calls = worlds.get(0).calls;
    assertEquals(List.of("after", "root", "close"), calls.subList(calls.size() - 3, calls.size()));
  }

  // A busy machine makes frames later and never sooner, so only the lower bound is checked.
  @ParameterizedTest
  @CsvSource({"true, 0, false, 100", "false, 50, false, 50", "false, 0, true, 10"})
  void framesArePacedByTheDisplayTheCapAndMinimising(
      boolean vsync, double cap, boolean minimised, double rate) {
    window.refreshRate = 100;
    window.events.add(events -> events.minimized(minimised));
    game(world -> {}).vsync(vsync).frameCap(cap).maxFrameTime(60).run("--frames", "4");
    assertTrue(worlds.get(0).seconds() >= 2.99 / rate, () -> worlds.get(0).dts().toString());
    assertEquals(!minimised, worlds.get(0).calls.contains("root"));
  }

  @Test
  void theGamepadServiceStartsWhenTheGameFirstAsks() {
    List<Integer> pads = new ArrayList<>();
    GamepadService service = events -> events.connected(9, "pad");
    game(world -> world.onStep = input -> pads.add(input.gamepads().size()))
        .service(service)
        .run("--frames", "2");
    assertEquals(0, pads.get(0));
    assertEquals(9, worlds.get(0).last().gamepad().orElseThrow().id());
  }

  @Test
  void aGamepadServiceThatCannotStartIsDoneWithout() {
    var service =
        new GamepadService() {
          @Override
          public void start(Host host) {
            throw new UnsatisfiedLinkError("no natives");
          }

          @Override
          public void poll(GamepadEvents events) {
            fail();
          }
        };
    game(world -> world.onStep = Input::gamepads).service(service).run("--frames", "3");
    assertEquals(3, Collections.frequency(worlds.get(0).calls, "root"));
  }
}
