package kinora.web.tests.game;

import com.microsoft.playwright.Page;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import kinora.examples.Main;
import kinora.web.tests.Sites;
import kinora.web.tests.Tab;

/** Does in a tab what a player would. Time is counted in frames, which may be slow here. */
record Player(Tab tab) {
  /** Starts an example. All are compiled as one program. */
  static Player of(Tab tab, String example, String... flags) {
    tab.visit(
        Sites.of(Main.class),
        Stream.concat(Stream.of(example), Stream.of(flags)).toArray(String[]::new));
    return new Player(tab);
  }

  /** Waits for some frames and some milliseconds, whichever takes longer. */
  Player pass(int frames, int millis) {
    tab.page.evaluate(
        """
        async ([frames, millis]) => {
          const end = performance.now() + millis;
          while (frames-- > 0 || performance.now() < end) await new Promise(requestAnimationFrame);
        }""",
        List.of(frames, millis));
    return this;
  }

  Player tap(String... keys) {
    for (String key : keys) {
      tab.page.keyboard().press(key);
      pass(8, 700);
    }
    return this;
  }

  Player hold(String key, int millis) {
    tab.page.keyboard().down(key);
    pass(Math.max(2, millis / 100), millis);
    tab.page.keyboard().up(key);
    return this;
  }

  Player drag(int x, int y, int toX, int toY) {
    tab.page.mouse().move(x, y);
    tab.page.mouse().down();
    pass(2, 50);
    tab.page.mouse().move(toX, toY);
    pass(4, 200);
    tab.page.mouse().up();
    return pass(8, 700);
  }

  Path screenshot(Path file) {
    tab.page.screenshot(
        new Page.ScreenshotOptions().setPath(file).setStyle("#kinora-corner { display: none }"));
    return file;
  }

  /** Saves a file that the page offers, under its own name. */
  Path save(Path file) {
    tab.page
        .waitForDownload(
            () ->
                tab.page
                    .locator("button:visible:text-is('Save %s')".formatted(file.getFileName()))
                    .last()
                    .click())
        .saveAs(file);
    return file;
  }

  /** Hands the page the recording that it asks for, which may then take long to play. */
  Tab choose(Path recording) {
    tab.page.setInputFiles("input[type=file]", recording);
    tab.page.setDefaultTimeout(900_000);
    return tab;
  }
}
