package kinora.conformance.scene;

import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The other backends against the software one, on seeded scenes that mix every kind of node. */
class ParityTest {
  @AutoClose private static final Stage STAGE = new Stage(256, 192);

  @ParameterizedTest
  @MethodSource("kinora.conformance.scene.Stage#gpuBackends")
  void aGpuDrawsWhatSoftwareDraws(String backend) {
    compare(backend, 40, Difference.BETWEEN_BACKENDS);
  }

  @ParameterizedTest
  @MethodSource("kinora.conformance.scene.Stage#gpuBackends")
  @Tag("soak")
  void aGpuDrawsWhatSoftwareDrawsInManyScenes(String backend) {
    compare(backend, 200, Difference.BETWEEN_BACKENDS);
  }

  /** It fills polygons where the others have closed forms, and each may be off by its own error. */
  @Test
  void aBackendWithOnlyTheRequiredOperationsDrawsTheSameScenes() {
    compare("plain", 20, new Difference(0.5, 10, 32, 0));
  }

  private static void compare(String backend, int scenes, Difference limit) {
    new Parity(STAGE)
        .compare(
            backend,
            scenes,
            limit,
            seed -> STAGE.draw(backend, new RandomScene(seed, STAGE.font()).scene()).toArgb());
  }
}
