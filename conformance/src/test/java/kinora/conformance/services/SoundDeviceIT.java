package kinora.conformance.services;

import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import kinora.conformance.process.Child;
import kinora.conformance.process.Desktop;
import kinora.conformance.process.Jvm;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Sound on a private PulseAudio with silent devices. The server is forbidden to move the game's
 * stream, so it behaves as Windows does, and any move is the engine's.
 */
@Tag("soak")
class SoundDeviceIT {
  @TempDir private Path home;
  private Desktop desktop;

  @Test
  void aLoopFollowsTheDefaultDeviceAndOutlivesAnUnpluggedOne() throws IOException {
    Child.assumeInstalled("pulseaudio", "pactl", "parec");
    Files.writeString(home.resolve("alsoft.conf"), "[pulse]\nallow-moves = false\n");
    try (Desktop started = Desktop.start(home)) {
      desktop = started;
      launch(
          List.of(
              "pulseaudio",
              "-n",
              "--exit-idle-time=-1",
              "--load=module-native-protocol-unix socket=" + home.resolve("sound")));
      Desktop.eventually(0, () -> launch(List.of("pactl", "info")).awaitExit());
      pactl("load-module module-null-sink sink_name=speakers");
      Child game = launch(Jvm.main(Hummer.class));
      Desktop.eventually(true, () -> isHeardOn("speakers"));

      String headphones = pactl("load-module module-null-sink sink_name=headphones");
      pactl("set-default-sink headphones");
      Desktop.eventually(true, () -> isHeardOn("headphones"));
      Desktop.eventually(false, () -> isHeardOn("speakers"));

      pactl("unload-module " + headphones);
      Desktop.eventually(true, () -> isHeardOn("speakers"));

      pactl("unload-module module-null-sink");
      game.await(".*no sound device.*");
      pactl("load-module module-null-sink sink_name=television");
      Desktop.eventually(true, () -> isHeardOn("television"));
      assertFalse(game.output().contains("the sound ended"), game::output);
    }
  }

  /** Listens for a tenth of a second. Silence is all 128, which {@code od} folds to one line. */
  private boolean isHeardOn(String device) {
    String script =
        "parec -d $0.monitor --format=u8 --rate=8000 --channels=1 --latency-msec=20 2>/dev/null"
            + " | head -c 800 | od -An -tu1";
    return launch(List.of("sh", "-c", script, device)).awaitSuccess().lines().count() > 10;
  }

  private String pactl(String words) {
    return launch(Stream.of(("pactl " + words).split(" ")).toList()).awaitSuccess().strip();
  }

  private Child launch(List<String> command) {
    return desktop.launch(
        Map.of(
            "HOME",
            home.toString(),
            "PULSE_SERVER",
            "unix:" + home.resolve("sound"),
            "DBUS_SESSION_BUS_ADDRESS",
            "disabled:",
            "ALSOFT_CONF",
            home.resolve("alsoft.conf").toString(),
            "ALSOFT_DRIVERS",
            "pulse"),
        command);
  }
}
