package kinora.web.tests.game;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.Random;
import kinora.engine.api.input.PointerButton;
import kinora.examples.Main;
import kinora.examples.sandbox.Sandbox;
import kinora.web.tests.Desktop;
import kinora.web.tests.Tab;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Ten minutes on the desktop, replayed in the browser. */
class LongReplayTest {
  private static final int FRAMES = 36_000;

  @TempDir Path folder;

  @Test
  void survivors() {
    Path recording = folder.resolve("run.krec");
    Desktop.java(
        Main.class,
        "survivors",
        "--headless",
        "--size",
        "320x180",
        "--frames",
        FRAMES,
        "--record",
        recording);
    assertReplays("survivors", recording);
  }

  @Test
  void sandbox() {
    Path recording = folder.resolve("run.krec");
    var random = new Random(18);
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
    assertReplays("sandbox", recording);
  }

  private static void assertReplays(String example, Path recording) {
    try (var tab = new Tab()) {
      assertEquals(
          "The game has ended.\nReplayed 36000 of 36000 frames, with every state hash equal",
          Player.of(tab, example, "--headless", "--backend", "software", "--replay", "run.krec")
              .replay(recording));
    }
  }
}
