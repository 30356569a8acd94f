package kinora.conformance.platformer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.abort;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import kinora.conformance.process.Child;
import kinora.conformance.process.Jvm;
import kinora.engine.api.backend.BackendException;
import kinora.engine.loop.Replay;
import kinora.engine.loop.ReplayException;
import kinora.examples.platformer.Platformer;
import kinora.examples.platformer.Tuning;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A long recording replays exactly on another JDK and another backend. The other JDK's home is the
 * system property {@code kinora.test.otherJava}; without it, this JDK stands in.
 */
@Tag("soak")
class ReplaySoakIT {
  @TempDir static Path folder;

  private static Path recording;
  private static LongRun.Outcome recorded;

  @BeforeAll
  static void recordOnThisJdk() {
    recording = folder.resolve("here.krec");
    recorded = LongRun.record(recording);
    assertTrue(recorded.rounds() > 0 && recorded.firstBounce() > 100, recorded::toString);
  }

  @Test
  void theOtherJdkFindsEveryHashEqual() {
    String file = recording.toString();
    assertEquals(
        "Replayed %1$s of %1$s frames, with every state hash equal".formatted(recorded.frames()),
        onOtherJdk(
            Jvm.example(
                "platformer",
                "--headless",
                "--backend",
                "software",
                "--size",
                "64x36",
                "--replay",
                file)));
  }

  @ParameterizedTest
  @MethodSource("kinora.conformance.scene.Stage#gpuBackends")
  void soDoesEachOfTheOtherBackendsThere(String backend) {
    try {
      LongRun.game(Tuning.STANDARD).backend(backend).headless(64, 36).close();
    } catch (BackendException e) {
      abort(e.getMessage());
    }
    assertEquals(
        recorded.frames() + " frames to " + recorded.finalState(),
        onOtherJdk(longRun("replay", recording.toString(), backend)));
  }

  @Test
  void theOtherJdksRecordingReplaysHere() {
    Path theirs = folder.resolve("there.krec");
    assertEquals(recorded.finalState().hex(), onOtherJdk(longRun("record", theirs.toString())));
    try (Replay<Platformer> replay = LongRun.game(Tuning.STANDARD).replay(theirs)) {
      replay.playToEnd();
      assertTrue(replay.hasStateHashes());
      assertEquals(recorded.frames(), replay.framesPlayed());
    }
  }

  @Test
  void aChangedRuleIsReportedAtTheFirstFrameThatUsesIt() {
    Tuning changed = Tuning.STANDARD.withSpringSpeed(Math.nextUp(Tuning.STANDARD.springSpeed()));
    try (Replay<Platformer> replay = LongRun.game(changed).replay(recording)) {
      ReplayException mismatch = assertThrows(ReplayException.class, replay::playToEnd);
      assertEquals(OptionalLong.of(recorded.firstBounce()), mismatch.firstDifferingFrame());
    }
  }

  private static List<String> longRun(String... arguments) {
    String export = "--add-exports=kinora.examples/kinora.examples.platformer=ALL-UNNAMED";
    return Jvm.main(Jvm.jars(), List.of(export), LongRun.class, arguments);
  }

  /** Runs a JVM's command line with the other JDK, and returns the last line that it prints. */
  private static String onOtherJdk(List<String> command) {
    String home = System.getProperty("kinora.test.otherJava", System.getProperty("java.home"));
    List<String> other = new ArrayList<>(command);
    other.set(0, Path.of(home, "bin", "java").toString());
    try (Child child = Child.start(Map.of(), other)) {
      String output = child.awaitSuccess();
      return output.substring(output.lastIndexOf('\n') + 1);
    }
  }
}
