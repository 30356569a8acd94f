package kinora.tools.image;

import java.io.IOException;
import java.nio.file.Path;

/** The folders that jpackage's launcher expects on one system, and the files that only it has. */
interface ImageLayout {
  /** Returns the folder that a player gets. */
  Path root();

  /** Returns the folder of the launcher's settings and the game's loose files. */
  Path app();

  Path runtime();

  /** Returns the folder for the licences, and the files that the game opens by relative paths. */
  default Path documents() {
    return root();
  }

  /** Writes the launcher and what describes it, once the runtime is there, and returns its path. */
  Path writeLauncher() throws IOException;
}
