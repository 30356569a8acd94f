package kinora.tools.image;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import kinora.tools.image.windows.ExeFile;
import kinora.tools.image.windows.ExeResources;
import kinora.tools.project.GameIcon;
import kinora.tools.project.GameProject;

/** A folder with an {@code .exe} that opens no console. */
record WindowsLayout(Path root, GameProject game, Optional<GameIcon> icon, TargetJdk jdk)
    implements ImageLayout {
  @Override
  public Path app() {
    return root.resolve("app");
  }

  @Override
  public Path runtime() {
    return root.resolve("runtime");
  }

  @Override
  public Path writeLauncher() throws IOException {
    var launcher = new ExeFile(jdk.launcherFile("jpackageapplauncherw.exe"));
    return Files.write(
        root.resolve(game.fileName() + ".exe"), launcher.with(ExeResources.of(game, icon)));
  }
}
