package kinora.web.compiler.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import kinora.web.compiler.link.GameClasses;

/** What a portal asks of a game's site, besides the calls that the page makes. */
final class PortalFiles {
  private static final Map<String, String> SDKS =
      Map.of(
          "playgama", "https://bridge.playgama.com/v2/stable/playgama-bridge.js",
          "youtube", "https://www.youtube.com/game_api/v1");

  private static final String PLAYGAMA_CONFIG = "playgama-bridge-config.json";

  private PortalFiles() {}

  /** Returns the element that loads a portal's SDK, which must come before every other script. */
  static String script(String portal) {
    String address = SDKS.get(portal);
    return address == null ? "" : "<script src=\"" + address + "\"></script>";
  }

  /** Returns the files that go beside {@code index.html}, by name. */
  static Map<String, byte[]> beside(String portal, GameClasses classes) {
    return portal.equals("playgama")
        ? Map.of(PLAYGAMA_CONFIG, classes.read(PLAYGAMA_CONFIG).orElse("{}\n".getBytes(UTF_8)))
        : Map.of();
  }
}
