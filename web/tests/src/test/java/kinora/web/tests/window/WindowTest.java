package kinora.web.tests.window;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class WindowTest {
  private static final String CURSOR = "getComputedStyle(document.querySelector('canvas')).cursor";

  @Test
  void theCanvasFollowsItsContainerAtThePixelRatio() {
    for (String backend : List.of("webgl", "software")) {
      try (var echo =
          new Echo(options -> options.setDeviceScaleFactor(2)).play("--backend", backend)) {
        assertSize(echo, 512, 384, 2);
        echo.page.setViewportSize(300, 100);
        assertSize(echo, 600, 200, 2);
        echo.page.evaluate("kinora.stage.style.cssText = 'width: 0'");
        echo.awaitState("size", "0 200 2.0");
        echo.page.evaluate("kinora.stage.style.cssText = 'left: 40px; width: 128px; height: 96px'");
        assertSize(echo, 256, 192, 2);
        echo.page.mouse().move(50, 10);
        echo.awaitState("at 0", "-108 76");
        echo.send(
            "Emulation.setDeviceMetricsOverride",
            "{width: 300, height: 100, deviceScaleFactor: 1.5, mobile: false}");
        assertSize(echo, 192, 144, 1.5);
      }
    }
  }

  @Test
  void theSafeAreaLeavesOutWhatCoversTheContainer() {
    try (var echo = new Echo(options -> options.setDeviceScaleFactor(2)).play()) {
      echo.awaitState("safe", "[-128.0, -96.0, 128.0, 96.0]");
      echo.send("Emulation.setSafeAreaInsetsOverride", "{insets: {left: 30, bottom: 10}}");
      echo.awaitState("safe", "[-98.0, -86.0, 128.0, 96.0]");
      echo.page.evaluate("kinora.stage.style.cssText = 'left: 20px; width: 256px'");
      echo.page.setViewportSize(300, 192);
      echo.awaitState("safe", "[-118.0, -86.0, 128.0, 96.0]");
    }
  }

  @Test
  void aHiddenTabIsMinimisedAndHoldsNoKey() {
    String setHidden =
        """
        value => {
          Object.defineProperty(document, 'hidden', {value, configurable: true});
          document.dispatchEvent(new Event('visibilitychange', {bubbles: true}));
        }
        """;
    try (var echo = new Echo().play()) {
      echo.page.keyboard().down("d");
      assertEquals(
          List.of("key D cancelled", "focused false", "minimized true"),
          echo.heard(() -> echo.page.evaluate(setHidden, true), "key", "focused", "minimized"));
      assertEquals(
          List.of("focused true", "minimized false"),
          echo.heard(() -> echo.page.evaluate(setHidden, false), "key", "focused", "minimized"));
    }
  }

  @Test
  void theTitleIconCursorAndMonitorAreThePages() {
    try (var echo = new Echo(options -> options.setDeviceScaleFactor(2)).play()) {
      assertEquals("Echo <b>", echo.page.title());
      assertEquals("512 384", echo.order("monitor"));
      assertEquals("true", echo.order("icon"));
      String icon = echo.page.getAttribute("link[rel=icon]", "href");
      String read =
          """
          async src => {
            const image = Object.assign(new Image(), {src});
            await image.decode();
            const context = new OffscreenCanvas(2, 1).getContext('2d');
            context.drawImage(image, 0, 0);
            return context.getImageData(0, 0, 2, 1).data.join();
          }
          """;
      assertEquals("255,0,0,255,0,0,255,255", echo.page.evaluate(read, icon));
      echo.order("cursorImage");
      assertEquals("url(\"" + icon + "\") 1 0, auto", echo.page.evaluate(CURSOR));
      echo.order("cursor false");
      assertEquals("none", echo.page.evaluate(CURSOR));
    }
  }

  @Test
  void fullScreenWaitsForAGesture() {
    try (var echo = new Echo()) {
      // To the browser, a script that a test runs is a gesture too.
      echo.page.addInitScript(
          """
          globalThis.orders = ['mode FULLSCREEN'];
          Object.defineProperty(navigator, 'userActivation', {value: undefined});
          """);
      assertEquals("true", echo.play().tab.awaitLine("done "));
      assertEquals(null, echo.page.evaluate("document.fullscreenElement"));
      echo.page.mouse().click(20, 20);
      echo.page.waitForFunction("document.fullscreenElement === kinora.stage");
      echo.order("mode WINDOWED");
      echo.page.waitForFunction("!document.fullscreenElement");
    }
  }

  @Test
  void aConfinedCursorStopsAtTheEdgeAndIsStillDrawn() {
    try (var echo = new Echo().play()) {
      echo.order("cursorImage");
      assertEquals("true", echo.order("confine true"));
      echo.page.mouse().click(128, 96);
      echo.page.waitForFunction("document.pointerLockElement");
      echo.page.dispatchEvent(
          "canvas",
          "pointermove",
          Map.of("pointerType", "mouse", "movementX", 5000, "movementY", -5000));
      echo.awaitState("at 0", "127 96");
      assertEquals(254, echo.page.locator("#kinora-stage img").boundingBox().x);
      echo.order("confine false");
      echo.page.waitForFunction("!document.pointerLockElement");
    }
  }

  private static void assertSize(Echo echo, int width, int height, double scale) {
    echo.awaitState("size", width + " " + height + " " + scale);
    echo.order("catch up");
    assertEquals(
        width + "x" + height,
        echo.page.locator("canvas").evaluate("canvas => `${canvas.width}x${canvas.height}`"));
  }
}
