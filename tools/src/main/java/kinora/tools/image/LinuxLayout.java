package kinora.tools.image;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A folder with the launcher in {@code bin}, and a script that starts it under any locale. */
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
    Files.write(launcher, jdk.launcherFile("jpackageapplauncher"));
    return Files.writeString(
        root.resolve(name + ".sh"),
        """
        #!/bin/sh
        # Under the C locale, which Steam may set, Java cannot start from a folder whose name is not ASCII.
        case $(locale charmap 2>/dev/null) in ANSI_X3.4-1968 | "") export LC_ALL=C.UTF-8 ;; esac
        exec "$(dirname "$(readlink -f "$0")")/bin/%s" "$@"
        """
            .formatted(name));
  }
}
