package kinora.engine.app.internal.desktop;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;
import kinora.engine.api.backend.Service;
import kinora.engine.api.internal.desktop.TemporaryFiles;
import kinora.engine.api.internal.hosting.HostInterfaces.OpenHost;
import kinora.engine.app.internal.platform.AppLog;

/** The data folder of a run that has no player. As a service, it outlives restarts. */
final class ScratchFolder implements Service {
  private final Path folder;

  private ScratchFolder() {
    try {
      folder = TemporaryFiles.folder("kinora-data");
    } catch (IOException e) {
      throw new UncheckedIOException(
          "No temporary folder can be made; use AppConfig.withDataPath", e);
    }
  }

  static Path of(OpenHost host) {
    ScratchFolder scratch = host.findService(ScratchFolder.class).orElse(null);
    if (scratch == null) {
      scratch = new ScratchFolder();
      host.adopt(scratch);
    }
    return scratch.folder;
  }

  @Override
  public void close() {
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path path : all.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    } catch (IOException e) {
      AppLog.warn("The temporary folder " + folder + " cannot be deleted: " + e);
    }
  }
}
