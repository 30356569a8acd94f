package kinora.web.saves;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.backend.Service;
import kinora.engine.api.internal.hosting.HostInterfaces.OpenHost;
import org.jspecify.annotations.Nullable;

/** The data folders of runs that have no player, which exist only in memory. */
final class ScratchMirrors {
  private final SavesPart part;
  private final List<ScratchMirror> open = new ArrayList<>();
  private int made;

  /** As a service, it outlives restarts. */
  private final class ScratchMirror implements Service {
    /** No bundle id has a space. */
    final Path folder = Path.of("/scratch " + made++);

    final SaveMirror files = part.scratch();

    @Override
    public void close() {
      open.remove(this);
    }
  }

  ScratchMirrors(SavesPart part) {
    this.part = part;
  }

  Path folderOf(OpenHost host) {
    ScratchMirror scratch = host.findService(ScratchMirror.class).orElse(null);
    if (scratch == null) {
      scratch = new ScratchMirror();
      open.add(scratch);
      host.adopt(scratch);
    }
    return scratch.folder;
  }

  /** Returns the files of the scratch folder that a path is in, if there is one. */
  @Nullable SaveMirror find(Path path) {
    for (ScratchMirror scratch : open) {
      if (path.startsWith(scratch.folder)) {
        return scratch.files;
      }
    }
    return null;
  }
}
