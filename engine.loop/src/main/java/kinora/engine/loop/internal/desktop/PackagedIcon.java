package kinora.engine.loop.internal.desktop;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import kinora.engine.api.window.WindowControls;
import kinora.engine.assets.AssetSource;
import kinora.engine.assets.internal.library.AssetLibrary;

/** Gives the window of a packaged game the image's icon, until the game sets another. */
final class PackagedIcon {
  private PackagedIcon() {}

  static void show(WindowControls window) {
    Path file = Path.of(System.getProperty("kinora.game.icon", ""));
    if (Files.isRegularFile(file)) {
      try (var folder = AssetLibrary.open(List.of(AssetSource.folder(file.resolveSibling(""))))) {
        window.setIcon(folder.root().image(String.valueOf(file.getFileName())));
      }
    }
  }
}
