package kinora.web.compiler.site;

import java.util.List;
import kinora.web.compiler.link.BuildFailure;

/**
 * What a page is told of its game.
 *
 * @param title the tab's title until the game sets its own
 * @param portal the site whose SDK the game talks to, or {@code capacitor} for a phone's app
 * @param files what it has besides the game's resources, and what it defers
 */
public record PageSettings(String title, String portal, FileChoice files) {
  private static final String CAPACITOR = "capacitor";
  private static final List<String> PORTALS = List.of("default", "playgama", "youtube", CAPACITOR);

  public PageSettings {
    if (!PORTALS.contains(portal)) {
      throw new BuildFailure(
          "There is no portal \"%s\"; choose from %s"
              .formatted(portal, String.join(", ", PORTALS)));
    }
  }

  public static PageSettings titled(String title) {
    return new PageSettings(title, "default", FileChoice.RESOURCES);
  }

  boolean isForApp() {
    return portal.equals(CAPACITOR);
  }

  public PageSettings withPortal(String name) {
    return new PageSettings(title, name, files);
  }

  public PageSettings withFiles(FileChoice choice) {
    return new PageSettings(title, portal, choice);
  }
}
