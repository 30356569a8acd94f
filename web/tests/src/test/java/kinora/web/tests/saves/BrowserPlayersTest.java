package kinora.web.tests.saves;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import java.nio.file.Path;
import kinora.web.tests.Chromium;
import org.junit.jupiter.api.Test;

class BrowserPlayersTest {
  private static final Path SITE = ProbeTab.site("saves", "default");

  private static BrowserContext profile(boolean phone) {
    return Chromium.newProfile(
        new Browser.NewContextOptions()
            .setViewportSize(256, 144)
            .setIsMobile(phone)
            .setHasTouch(phone));
  }

  @Test
  void aPhoneStartsWithTouchAndAFingerPlaysBesideAReboundKey() {
    try (BrowserContext phone = profile(true)) {
      ProbeTab game = new ProbeTab(phone).visit(SITE, "players");
      assertEquals("TOUCH", game.tab.awaitLine("device "));
      game.tab.awaitFirstFrame();
      game.page.keyboard().press("k");
      game.tab.awaitLine("rebound");
      game.page.touchscreen().tap(128, 72);
      assertEquals("0", game.tab.awaitLine("joined "));
      game.page.keyboard().press("k");
      assertEquals("1", game.tab.awaitLine("joined "));
      game.page.touchscreen().tap(128, 72);
      assertEquals("0 Hop", game.tab.awaitLine("jump "));
      game.page.keyboard().press("k");
      assertEquals("1 K", game.tab.awaitLine("jump "));
    }
  }

  @Test
  void aDesktopStartsWithTheKeyboard() {
    try (BrowserContext desktop = profile(false)) {
      assertEquals(
          "KEYBOARD", new ProbeTab(desktop).visit(SITE, "players").tab.awaitLine("device "));
    }
  }
}
