package kinora.conformance.crash;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import kinora.conformance.process.Child;
import kinora.engine.loop.internal.journal.ChunkKind;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The launches that follow one whose JVM has died. */
@EnabledOnOs(OS.LINUX)
class DriverCrashIT {
  private Installation game;

  @BeforeEach
  void install(@TempDir Path folder) throws IOException {
    game = new Installation(folder);
  }

  @Test
  void aCrashInAProbeIsAvoidedUntilTheNextVersion() throws IOException {
    String fault = "-Dfault.probe=segv";
    die(fault);

    assertEquals("software", game.play(fault));
    assertEquals("software", game.play(fault));
    String log = game.log();
    for (String part : List.of("Backend: faulty", "avoided for 30 days", "SIGSEGV", "Faults.at")) {
      assertTrue(log.contains(part), () -> part + " is not in " + log);
    }
    try (Stream<Path> files = Files.list(game.home)) {
      assertEquals(List.of(), files.filter(file -> file.toString().contains("hs_err")).toList());
    }
    assertEquals("faulty", game.play("-Dkinora.game.version=1.2.4"));
  }

  @Test
  void anAbortIsAvoidedForSomeLaunchesAndThenForMore() throws IOException {
    String fault = "-Dfault.frame3=abort";
    die(fault);
    for (int launch = 0; launch < 3; launch++) {
      assertEquals("software", game.play(fault));
    }
    assertTrue(game.log().contains("Device: Faulty 9000"), game.log());

    die(fault);
    assertEquals("software", game.play(fault));
    String second = Files.readString(Installation.logs(game.data).get(1));
    assertTrue(second.contains("avoided for 12 launches"), second);
  }

  @Test
  void aNamedBackendWinsAndIsTrustedOnceItHasStarted() throws IOException {
    die("-Dfault.open=abort");

    assertEquals("faulty", game.play("--backend", "faulty"));
    assertEquals("faulty", game.play());
  }

  @Test
  void aLateCrashIsLoggedAndCostsNothing() throws IOException {
    die("-Dfault.frame35=segv");

    assertEquals("faulty", game.play());
    assertTrue(game.log().contains("SIGSEGV"), game.log());
  }

  @Test
  void otherEarlyEndsCostNothing() throws IOException {
    assertEquals(1, game.start("-Dfault.frame1=throw").awaitExit());
    try (Child loading = game.start("-Dfault.builder=hang")) {
      loading.await("on faulty");
      Installation.hung(loading).destroyForcibly();
    }
    try (Child opening = game.start("-Dfault.open=hang")) {
      ProcessHandle process = Installation.hung(opening);
      assertEquals("faulty", game.play(), "beside a copy that is starting");
      process.destroy();
    }

    assertEquals("faulty", game.play());
    assertTrue(game.log().contains("IllegalStateException"), game.log());
  }

  @Test
  void filesOfFormatOneAreReadAndExpire() throws IOException {
    restore("backends.properties", Duration.ofDays(29));
    assertEquals("software", game.play());

    restore("backends.properties", Duration.ofDays(31));
    Files.writeString(game.data.resolve("launch/running-damaged"), "1\n0\nx");
    assertEquals("faulty", game.play());

    restore("running-7-1", Duration.ZERO);
    assertEquals("software", game.play());
    assertTrue(game.log().startsWith("Game: Stored 1.2.3"), game.log());
  }

  private void die(String fault) throws IOException {
    Child child = game.start(fault);
    assertEquals(128 + 6, child.awaitExit(), child::output); // SIGABRT, with which a JVM ends too.
  }

  /** Copies a stored file into the data folder, as of this machine and of some time ago. */
  private void restore(String name, Duration age) throws IOException {
    String versions =
        String.join(
            " ",
            "1.2.3",
            ChunkKind.RELEASE,
            System.getProperty("java.version"),
            System.getProperty("os.version"));
    try (InputStream in = getClass().getResourceAsStream("format-1/" + name)) {
      Files.writeString(
          Files.createDirectories(game.data.resolve("launch")).resolve(name),
          new String(in.readAllBytes(), StandardCharsets.UTF_8)
              .replace("1.2.3 0.2.0 17.0.15 6.1.0", versions)
              .replace("1798761600000", "" + Instant.now().minus(age).toEpochMilli()));
    }
  }
}
