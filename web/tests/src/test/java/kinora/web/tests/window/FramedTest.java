package kinora.web.tests.window;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import kinora.web.tests.Chromium;
import kinora.web.tests.Sites;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** The game in a frame of a long page from another origin, as a portal shows it. */
class FramedTest {
  @AutoClose private final Echo echo = new Echo(options -> options.setViewportSize(400, 300));

  @Test
  void theOuterPageScrollsOnlyOnceTheGameHasLostTheFocus() throws IOException {
    frame();
    echo.page.mouse().click(100, 100);
    echo.awaitState("focused", "true");
    List.of("Space", "ArrowDown", "PageDown", "End").forEach(echo.page.keyboard()::press);
    echo.page.mouse().wheel(0, 100);
    assertEquals("0.0 -1.0", echo.tab.awaitLine("wheel "));
    echo.page.keyboard().down("d");
    assertEquals(
        List.of("key D cancelled", "focused false"),
        echo.heard(() -> echo.page.mouse().click(350, 250), "key", "focused"));
    assertEquals(0, echo.page.evaluate("scrollY"));
    echo.page.keyboard().press("ArrowDown");
    echo.page.waitForFunction("scrollY > 0");
  }

  @Test
  void aWheelThatIsNotConsumedScrollsTheOuterPage() throws IOException {
    frame("form");
    echo.page.mouse().click(20, 20);
    echo.page.mouse().wheel(0, 100);
    echo.page.waitForFunction("scrollY > 0");
  }

  @Test
  void aFrameWithNoPermissionsRefusesFullScreenAndStillCopies() throws IOException {
    frame();
    assertEquals("false", echo.order("mode FULLSCREEN"));
    echo.page.mouse().click(100, 100);
    echo.order("copy from the game");
    echo.page.click("input");
    echo.tab.await(
        "the copied text",
        () -> {
          echo.page.fill("input", "");
          echo.page.keyboard().press("Control+v");
          return echo.page.inputValue("input").equals("from the game");
        });
  }

  private void frame(String... args) throws IOException {
    String game =
        Chromium.address(Sites.of(WindowProbe.class), args).replace("127.0.0.1", "localhost");
    var outer = Files.createDirectories(Sites.FOLDER.resolve("window-portal"));
    Files.writeString(
        outer.resolve("index.html"),
        """
        <!doctype html><body style="margin: 0; height: 3000px">
        <iframe src="%s" width="256" height="192" style="border: 0"></iframe><input size="4">
        """
            .formatted(game));
    echo.tab.visit(outer);
    echo.game().waitForFunction("document.getElementById('kinora-cover')?.hidden");
  }
}
