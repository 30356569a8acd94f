package kinora.engine.app.internal.scene;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.function.Supplier;
import kinora.engine.api.internal.hosting.HostInterfaces.OpenHost;
import kinora.engine.app.internal.AppSeam;
import kinora.engine.app.internal.clock.Clocks;
import kinora.engine.app.internal.clock.ModeMachine;
import kinora.engine.app.internal.dispatch.MessageQueues;
import kinora.engine.app.internal.player.Roster;
import kinora.engine.app.internal.storage.SaveStore;
import org.jspecify.annotations.Nullable;

/** What all the scenes of an app have in common. */
final class SharedParts implements AutoCloseable {
  private static final String ENGLISH = "en";

  final OpenHost host;
  final ConfigValues options;
  final MessageQueues messages = new MessageQueues();
  final Clocks clocks = new Clocks();
  final ModeMachine modes;
  final DisplaySettings display;
  final AnalyticsTracker tracker;
  final SaveStore saves;
  final Roster roster;
  private @Nullable String language;
  private @Nullable Boolean touchFirst;

  SharedParts(OpenHost host, ConfigValues options) {
    this.host = host;
    this.options = options;
    modes = new ModeMachine(options.modes, messages::emit);
    display = new DisplaySettings(host);
    var sink = options.analytics;
    tracker =
        new AnalyticsTracker(
            sink == null || host.isReplaying() ? null : () -> sink.apply(dataPath()));
    saves =
        new SaveStore(
            host, options.bundleId, options.lookup, this::dataPath, options.remote, messages::emit);
    roster =
        new Roster(
            options.places,
            options.buttons,
            new Roster.Surroundings(
                saves, messages::emit, () -> host.assets().defaultFont(), this::isTouchFirst));
  }

  /** Is read at its first use, as the language is. */
  private boolean isTouchFirst() {
    if (touchFirst == null) {
      Supplier<byte[]> ask =
          () -> new byte[] {(byte) (!host.isHeadless() && AppSeam.PLATFORM.isTouchFirst() ? 1 : 0)};
      byte[] answer = host.inbox().readPart("touch " + host.restarts(), ask);
      touchFirst = answer != null && answer.length > 0 && answer[0] != 0;
    }
    return touchFirst;
  }

  Path dataPath() {
    if (host.isReplaying() || (options.dataPath == null && host.isHeadless())) {
      return AppSeam.PLATFORM.scratchPath(host);
    }
    return options.playerDataPath();
  }

  /** Is read at its first use, so that the recordings of a game that never asks do not hold it. */
  String language() {
    if (language == null) {
      Supplier<byte[]> ask =
          () -> (host.isHeadless() ? ENGLISH : AppSeam.PLATFORM.language()).getBytes(UTF_8);
      byte[] tag = host.inbox().readPart("language " + host.restarts(), ask);
      language = tag == null ? ENGLISH : new String(tag, UTF_8);
    }
    return language;
  }

  @Override
  public void close() {
    try (saves) {
      tracker.close();
    }
  }
}
