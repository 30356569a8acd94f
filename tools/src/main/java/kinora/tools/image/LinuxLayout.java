package kinora.tools.image;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A folder with the launcher in {@code bin}. */
record LinuxLayout(Path root, String name, TargetJdk jdk) implements ImageLayout {
  @Override
  public Path app() {
    return root.resolve("lib/app");
  }

  @Override
  public Path runtime() {
    return root.resolve("lib/runtime");
  }

  @Override
  public Path writeLauncher() throws IOException {
    Files.write(
        root.resolve("lib/libapplauncher.so"), jdk.launcherFile("libjpackageapplauncheraux.so"));
    Path launcher = Files.createDirectories(root.resolve("bin")).resolve(name);
    return Files.write(launcher, jdk.launcherFile("jpackageapplauncher"));
  }
}
