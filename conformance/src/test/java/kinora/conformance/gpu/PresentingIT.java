package kinora.conformance.gpu;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import kinora.conformance.process.Child;
import kinora.conformance.process.Desktop;
import kinora.conformance.process.Jvm;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** A real window under its API's checks, which must say nothing. */
@ParameterizedClass
@MethodSource("kinora.conformance.scene.Stage#gpuBackends")
class PresentingIT {
  @Parameter private String backend;
  @TempDir private Path home;

  @Test
  void resizingMinimisingAndReopeningAreValid() {
    assertSilent(20, 1, 2);
  }

  @Test
  @Tag("soak")
  void fiveHundredResizesAndFiftyWindowsAreValid() {
    assertSilent(500, 10, 50);
  }

  private void assertSilent(int resizes, int restores, int windows) {
    Drivers.assume(backend);
    List<String> options =
        List.of("-XX:TieredStopAtLevel=1", "-Dkinora." + backend + ".validate=true");
    String[] counts = {"" + resizes, "" + restores, "" + windows, backend};
    try (Desktop desktop = Desktop.start(home)) {
      Child trial =
          desktop.launch(Map.of(), Jvm.main(Jvm.jars(), options, WindowTrial.class, counts));
      for (int i = 0; i < resizes; i++) {
        trial.await("resized");
      }
      for (int i = 0; i < restores; i++) {
        trial.await("minimised");
        desktop.run("wmctrl", "-F", "-a", "Trial");
      }
      String stages = "resized\n".repeat(resizes) + "minimised\n".repeat(restores) + "done";
      assertEquals(stages, trial.awaitSuccess());
    }
  }
}
