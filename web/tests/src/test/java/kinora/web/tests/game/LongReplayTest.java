package kinora.web.tests.game;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import kinora.engine.api.input.PointerButton;
import kinora.examples.Main;
import kinora.examples.sandbox.Sandbox;
import kinora.web.tests.Desktop;
import kinora.web.tests.Tab;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LongReplayTest {
  private static final int FRAMES = 3_600 * Integer.getInteger("kinora.test.minutes", 2);
  private static final String EQUAL =
      "The game has ended.\nReplayed %d of %d frames, with every state hash equal"
          .formatted(FRAMES, FRAMES);

  @TempDir Path folder;

  /** The two go side by side, since each keeps a core busy. */
  @Test
  void minutesOnTheDesktopReplayInTheBrowser() {
    Path survivors = folder.resolve("survivors.krec");
    Path sandbox = folder.resolve("sandbox.krec");
    var other =
        CompletableFuture.runAsync(
            () ->
                Desktop.java(
                    Main.class,
                    "survivors",
                    "--headless",
                    "--size",
                    "320x180",
                    "--frames",
                    FRAMES,
                    "--record",
                    survivors));
    recordSandbox(sandbox);
    other.join();
    try (var first = new Tab();
        var second = new Tab()) {
      replay(first, "survivors", survivors);
      replay(second, "sandbox", sandbox);
      assertAll(
          () -> assertEquals(EQUAL, first.awaitMessage(), "survivors"),
          () -> assertEquals(EQUAL, second.awaitMessage(), "sandbox"));
    }
  }

  private static void recordSandbox(Path recording) {
    var random = new Random(1);
    try (var game = Sandbox.game().backend("software").recordTo(recording).headless(320, 180)) {
      for (int frame = 0; frame < FRAMES; frame++) {
        game.movePointer(
            160 + 150 * StrictMath.sin(frame / 70.0), 120 + 50 * StrictMath.cos(frame / 45.0));
        switch (random.nextInt(200)) {
          case 0 -> game.press(PointerButton.PRIMARY);
          case 1, 2 -> game.release(PointerButton.PRIMARY);
          case 3 -> game.tap(PointerButton.SECONDARY);
          default -> {}
        }
        game.frameWithoutDrawing(1 / random.nextDouble(55, 65));
      }
    }
  }

  private static void replay(Tab tab, String example, Path recording) {
    Player.of(tab, example, "--headless", "--backend", "software", "--replay", "run.krec")
        .choose(recording);
  }
}
