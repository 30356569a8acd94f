package kinora.engine.app.stage;

import java.nio.file.Path;
import kinora.engine.api.Host;
import kinora.engine.app.binding.BindingTable;
import kinora.engine.app.clock.Clocks;
import kinora.engine.app.clock.ModeMachine;
import kinora.engine.app.dispatch.Mail;
import kinora.engine.app.storage.DataPaths;
import kinora.engine.app.storage.SaveStore;
import kinora.engine.app.storage.ScratchFolder;

/** What all the scenes of an app have in common. */
final class Shared implements AutoCloseable {
  final Host host;
  final Options options;
  final Mail mail = new Mail();
  final Clocks clocks = new Clocks();
  final ModeMachine modes;
  final Screen screen;
  final Tracker tracker;
  final SaveStore saves;
  final BindingTable bindings;

  Shared(Host host, Options options) {
    this.host = host;
    this.options = options;
    modes = new ModeMachine(options.modes, mail::emit);
    screen = new Screen(host);
    var sink = options.analytics;
    tracker = new Tracker(sink == null || host.isReplaying() ? null : () -> sink.apply(dataPath()));
    saves =
        new SaveStore(
            host, options.lookup, () -> dataPath().resolve("saves"), options.remote, mail::emit);
    bindings = new BindingTable(options.buttons, saves);
  }

  Path dataPath() {
    Path given = options.dataPath;
    if (host.isReplaying() || (given == null && host.isHeadless())) {
      return ScratchFolder.of(host);
    }
    return given != null
        ? given
        : DataPaths.of(
            options.bundleId,
            System.getProperty("os.name"),
            System.getProperty("user.home"),
            System.getenv());
  }

  @Override
  public void close() {
    try (saves) {
      tracker.close();
    }
  }
}
