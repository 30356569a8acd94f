package kinora.engine.loop;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import kinora.engine.api.input.Key;
import kinora.engine.core.time.CatchUp;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The files that are written, and those that earlier releases wrote. */
class RecordingFileTest extends RecordedRun {
  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void theFixtureOfEachFormatStillPlays(int format) {
    try (var replay = later().replay(fixture(format))) {
      replay.playToEnd();
      assertEquals(FRAMES, replay.framesPlayed());
      assertEquals(story, replay.world().story.toString());
    }
  }

  @Test
  void theSameRunIsStillWrittenAsTheNewestFixtureWas() throws IOException {
    assertEquals(chunksAfterTheHeader(fixture(2)), chunksAfterTheHeader(file));
  }

  @Test
  void aDifferenceNamesTheReleaseThatMadeTheRecordingIfThatIsAnother() {
    Game<Drift> changed = later(world -> world.jump = 6);
    try (var old = changed.replay(fixture(1));
        var own = changed.replay(file)) {
      String message = assertThrows(ReplayException.class, old::playToEnd).getMessage();
      assertTrue(message.contains("recorded with Kinora 0.1.0 and this is "), message);
      message = assertThrows(ReplayException.class, own::playToEnd).getMessage();
      assertFalse(message.contains("Kinora"), message);
    }
  }

  @Test
  void laterRunsKeepTheRecordingsOfCrashesAndOfTheLastTenRuns() throws IOException {
    Game<Drift> rules = later().recordTo(file);
    try (var game = rules.headless(8, 6)) {
      game.tap(Key.X);
      assertThrows(ArithmeticException.class, () -> game.frame(0.1));
    }
    byte[] killed;
    try (var game = rules.headless(8, 6)) {
      game.frames(2);
      killed = Files.readAllBytes(file);
    }
    Files.write(file, killed);
    for (int frames = 1; frames <= 13; frames++) {
      try (var game = rules.headless(8, 6)) {
        game.frames(frames);
      }
    }
    try (var crash = later().replay(folder.resolve("run.crashed-1.krec"));
        var previous = later().replay(folder.resolve("run.earlier-13.krec"));
        var files = Files.list(folder)) {
      assertThrows(ArithmeticException.class, crash::playToEnd);
      assertEquals(12, previous.frameCount());
      assertEquals(1 + 2 + 10, files.count());
    }
    assertArrayEquals(killed, Files.readAllBytes(folder.resolve("run.crashed-2.krec")));
  }

  @Test
  void aRecordingOfACrashIsOnDiskAtOnceAndRepeatsIt() throws IOException {
    Path copy = folder.resolve("killed.krec");
    String crash;
    try (var game = later().fixedStep(50, CatchUp.of(3, 1)).recordTo(file).headless(8, 6)) {
      game.frames(5);
      game.tap(Key.X);
      crash = assertThrows(ArithmeticException.class, () -> game.frame(0.1)).getMessage();
      Files.copy(file, copy);
    }
    for (Path recording : List.of(file, copy)) {
      try (var replay = later().replay(recording)) {
        assertEquals(recording.equals(copy), replay.isCutShort());
        assertEquals(
            crash, assertThrows(ArithmeticException.class, replay::playToEnd).getMessage());
      }
    }
  }

  @Test
  void aFullDiskEndsTheRecordingAndNotTheGame() {
    Path full = Path.of("/dev/full");
    assumeTrue(Files.isWritable(full), "needs /dev/full");
    Headless<Drift> game = later().recordTo(full).headless(8, 6);
    game.frames(3);
    String message = assertThrows(ReplayException.class, game::close).getMessage();
    assertTrue(message.contains("stops early"), message);
  }

  private static Path fixture(int format) {
    return Path.of("src/test/resources/drift-format-" + format + ".krec");
  }

  /** The first chunk names the release, and every checksum depends on it. */
  private static List<String> chunksAfterTheHeader(Path recording) throws IOException {
    ByteBuffer in = ByteBuffer.wrap(Files.readAllBytes(recording)).position(HEADER);
    List<String> chunks = new ArrayList<>();
    while (in.hasRemaining()) {
      byte kind = in.get();
      var payload = new byte[in.getInt()];
      in.position(in.position() + 4).get(payload).getInt();
      chunks.add(kind + " " + HexFormat.of().formatHex(payload));
    }
    return chunks.subList(1, chunks.size());
  }
}
