package kinora.web.tests.window;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Frame;
import com.microsoft.playwright.Page;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import kinora.web.tests.Chromium;
import kinora.web.tests.Sites;
import kinora.web.tests.Tab;

/** A tab for the {@link WindowProbe}, of the size of its world unless the options say otherwise. */
final class Echo implements AutoCloseable {
  /** An emulated device would spend the test drawing each scene again and again. */
  private static final String RATION_FRAMES =
      """
      const request = requestAnimationFrame;
      globalThis.framesLeft = Infinity;
      globalThis.requestAnimationFrame = frame =>
          request(time => framesLeft > 0 ? (framesLeft--, frame(time)) : requestAnimationFrame(frame));
      """;

  final Tab tab;
  final Page page;
  private final BrowserContext profile;
  private final CDPSession devTools;

  Echo() {
    this(options -> {});
  }

  Echo(Consumer<Browser.NewContextOptions> change) {
    var options =
        new Browser.NewContextOptions().setViewportSize(EchoWorld.WIDTH, EchoWorld.HEIGHT);
    change.accept(options);
    profile = Chromium.newProfile(options);
    tab = new Tab(profile);
    page = tab.page;
    devTools = profile.newCDPSession(page);
  }

  Echo play(String... args) {
    tab.visit(Sites.of(WindowProbe.class), args).awaitFirstFrame();
    return this;
  }

  /** Has the world carry out an order and draw, and returns its answer. */
  String order(String order) {
    game().evaluate("order => (globalThis.orders ??= []).push(order)", order);
    return tab.awaitLine("done ");
  }

  /** Lets the game that is played next draw only the frames that {@link #pixelsAfter} needs. */
  void rationFrames() {
    page.addInitScript(RATION_FRAMES);
  }

  int[] pixelsAfter(String order) {
    page.evaluate("order => { globalThis.orders = [order]; globalThis.framesLeft = 2; }", order);
    tab.awaitLine("done ");
    return pixels();
  }

  void assertNoErrorOfWebGl() {
    assertEquals(List.of(), tab.lines.stream().filter(line -> line.contains("INVALID_")).toList());
  }

  /** Returns the lines with one of some first words that an action makes the world print. */
  List<String> heard(Runnable action, String... words) {
    order("catch up");
    int from = tab.lines.size();
    action.run();
    order("catch up");
    List<String> lines = new ArrayList<>(tab.lines.subList(from, tab.lines.size()));
    lines.removeIf(line -> !List.of(words).contains(line.split(" ", 2)[0]));
    return lines;
  }

  /** Waits until the last line that starts with a name gives a value. */
  void awaitState(String name, String value) {
    String prefix = name + " ";
    tab.await(
        prefix + value,
        () ->
            tab.lines.stream()
                .filter(line -> line.startsWith(prefix))
                .reduce("", (earlier, later) -> later)
                .equals(prefix + value));
  }

  /** Sends a command of the DevTools protocol, whose JSON may have single quotes. */
  JsonObject send(String command, String json) {
    return devTools.send(command, JsonParser.parseString(json).getAsJsonObject());
  }

  /** Returns what the tab shows, in device pixels. */
  int[] pixels() {
    try {
      BufferedImage image = ImageIO.read(new ByteArrayInputStream(page.screenshot()));
      return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the frame that holds the game, which is the innermost. */
  Frame game() {
    return page.frames().get(page.frames().size() - 1);
  }

  @Override
  public void close() {
    profile.close();
  }
}
