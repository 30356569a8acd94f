package kinora.web.tests.page;

import static org.junit.jupiter.api.Assertions.assertEquals;

import kinora.web.tests.Sites;
import kinora.web.tests.Tab;
import org.junit.jupiter.api.Test;

class PageTest {
  @Test
  void theAddressGivesTheCommandLine() {
    try (var tab = new Tab().visit(Sites.of(PageProbe.class), "echo", "é")) {
      assertEquals("[echo, é]", tab.awaitLine("echo "));
    }
  }

  @Test
  void anExceptionIsShownAsText() {
    try (var tab = new Tab().visit(Sites.of(PageProbe.class), "throw")) {
      assertEquals(
          """
          The game stopped because of an error.
          java.lang.IllegalStateException: <b>bold</b>
          Caused by: java.lang.Error: the cause""",
          tab.awaitMessage());
    }
  }
}
