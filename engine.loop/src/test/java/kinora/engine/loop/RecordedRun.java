package kinora.engine.loop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import kinora.engine.api.input.GamepadAxis;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.Key;
import kinora.engine.api.input.PointerButton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a fresh recording of {@link Drift} that holds every kind of input. */
abstract class RecordedRun {
  static final int FRAMES = 40;
  static final int JUMP_FRAME = 31;
  static final int HEADER = "KINORA-REC".length() + 4;

  @TempDir Path folder;
  Path file;
  String story;
  final List<Double> positions = new ArrayList<>();
  int[] picture;

  /** The game as a replay meets it: another save, work that ends at once, and default options. */
  static Game<Drift> later(Consumer<Drift> change) {
    return Game.<Drift>of(
            host -> {
              var world = new Drift(host, "other", CompletableFuture.completedFuture("loaded"));
              world.server.send(new byte[] {'!'});
              change.accept(world);
              return world;
            })
        .title("Drift")
        .backend("scripted");
  }

  static Game<Drift> later() {
    return later(world -> {});
  }

  @BeforeEach
  void record() {
    file = folder.resolve("run.krec");
    var work = new CompletableFuture<String>();
    Game<Drift> original =
        Game.<Drift>of(host -> new Drift(host, "saved", work))
            .title("Drift")
            .backend("software")
            .seed(42)
            .arguments("hard", "né")
            .tickRate(90)
            .fit(Fit.EXPAND)
            .deadZone(0.3)
            .recordTo(file);
    var random = new Random(1);
    try (var game = original.headless(100, 60)) {
      for (int frame = 1; frame <= FRAMES; frame++) {
        switch (frame) {
          case 2 -> game.press(Key.RIGHT);
          case 4, 20 -> game.world().server.send("reply".getBytes(UTF_8));
          case 6 -> game.tap(Key.R);
          case 8 -> game.movePointer(70.5, 10);
          case 10 -> game.resize(200, 90);
          case 12 -> game.press(PointerButton.MIDDLE);
          case 14 -> work.complete("loaded");
          case 16 -> game.type("é😀");
          case 18 -> game.scroll(1, -2);
          case 22 -> {
            game.connectGamepad(2, "pad");
            game.press(2, GamepadButton.EAST);
            game.moveAxis(2, GamepadAxis.LEFT_Y, 0.7);
          }
          case 24 -> {
            game.host().window().setClipboard("copied");
            game.tap(Key.V);
          }
          case 26 -> game.setFocused(false);
          case 28 -> game.setFocused(true);
          case JUMP_FRAME -> game.tap(Key.SPACE);
          case 33 -> game.disconnectGamepad(2);
          case 35 -> game.removePointer(0);
          case 36, 37 -> game.setMinimized(frame == 36);
          default -> {}
        }
        game.frame(random.nextDouble() * 0.05);
        positions.add(game.world().x);
      }
      story = game.world().story.toString();
      picture = game.screenshot().toArgb();
    }
  }

  void assertRefused(String expected, Game<?> game) {
    var thrown = assertThrows(ReplayException.class, () -> game.replay(file));
    assertTrue(thrown.getMessage().contains(expected), thrown.getMessage());
    assertTrue(thrown.getMessage().contains("run.krec"), thrown.getMessage());
    assertEquals(OptionalLong.empty(), thrown.firstDifferingFrame());
  }
}
