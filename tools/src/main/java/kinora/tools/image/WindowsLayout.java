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
    ExeResources resources = ExeResources.of(game, icon);
    // It shows the dialog of a crash, and needs the manifest to start from any folder.
    Path java = runtime().resolve("bin/java.exe");
    Files.write(java, new ExeFile(Files.readAllBytes(java)).with(resources));
    var launcher = new ExeFile(jdk.launcherFile("jpackageapplauncherw.exe"));
    return Files.write(root.resolve(game.fileName() + ".exe"), launcher.with(resources));
  }
}
