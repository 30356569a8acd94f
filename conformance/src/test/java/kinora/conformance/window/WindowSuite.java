package kinora.conformance.window;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import kinora.conformance.process.Desktop;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/**
 * What every backend's window must do, checked with real events from a real X server. A backend
 * joins by a subclass. The tests share one running {@link EchoGame}, and leave it as they found it.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class WindowSuite implements KeyboardTests, PointerTests, WindowStateTests {
  private final String backend;
  private final List<String> options;
  private Desktop desktop;
  private EchoWindow echo;

  WindowSuite(String backend, String... jvmOptions) {
    this.backend = backend;
    options = List.of(jvmOptions);
  }

  @BeforeAll
  void start(@TempDir Path home) {
    desktop = Desktop.start(home);
    echo = new EchoWindow(desktop, backend, options);
    echo.launch(Map.of());
  }

  @AfterAll
  void stop() {
    if (desktop != null) {
      desktop.close();
    }
  }

  @BeforeEach
  void reset() {
    echo.reset();
  }

  @Override
  public EchoWindow echo() {
    return echo;
  }

  @Override
  public Desktop desktop() {
    return desktop;
  }
}
