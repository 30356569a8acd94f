package kinora.engine.loop.internal.launch;

import java.util.ServiceLoader;
import java.util.function.Function;
import kinora.engine.api.Host;
import kinora.engine.api.World;
import kinora.engine.api.backend.Backend;
import kinora.engine.api.backend.NativeWindow;
import kinora.engine.api.internal.hosting.BackendChooser;
import kinora.engine.api.internal.hosting.Closer;
import kinora.engine.loop.ReplayException;
import kinora.engine.loop.internal.frame.GameSettings;
import kinora.engine.loop.internal.frame.Presentation;
import kinora.engine.loop.internal.frame.RunConditions;
import kinora.engine.loop.internal.frame.Session;
import kinora.engine.loop.internal.host.FrameThread;
import kinora.engine.loop.internal.host.ImageRenderer;
import kinora.engine.loop.internal.journal.Journal;
import kinora.engine.loop.internal.journal.JournalRecorder;
import kinora.engine.loop.internal.journal.OutOfRecording;
import kinora.engine.loop.internal.journal.Playback;
import kinora.engine.loop.internal.journal.RecordingSummary;
import org.jspecify.annotations.Nullable;

/** Opens what a run needs, in order: the recording to play, the backend, the recording to make. */
public final class RunOpener {
  private RunOpener() {}

  /**
   * Opens a session that has no world yet.
   *
   * @param replay the recording to play, whose terms are {@code terms}, or null
   */
  static <W extends World> Session<W> open(
      Function<? super Host, ? extends W> builder,
      GameSettings settings,
      RunConditions terms,
      boolean onScreen,
      @Nullable RecordingSummary replay) {
    var closer = new Closer();
    try {
      Journal journal =
          replay == null ? Journal.LIVE : closer.add(new Playback(replay, settings.game()));
      BackendChooser.Opened<NativeWindow> opened =
          chooser().open(settings.backend, onScreen ? Backend::openWindow : RunOpener::offscreen);
      closer.add(opened.value());
      FrameThread thread = onScreen ? FrameThread.current() : FrameThread.any();
      closer.add(thread::stop);
      if (replay == null && settings.recordTo != null) {
        journal = closer.add(new JournalRecorder(settings.recordTo, terms));
      }
      var studio =
          closer.add(
              new ImageRenderer(
                  () -> chooser().open(opened.name(), Backend::openOffscreen).value(),
                  settings.filter));
      var stage = new Presentation(opened.name(), opened.value(), thread, onScreen, studio);
      return new Session<>(builder, settings, terms, stage, journal, closer);
    } catch (Throwable e) {
      throw closer.closeAfter(e);
    }
  }

  /** Opens a session to be turned by hand, with its first world built. The code's backend wins. */
  public static <W extends World> Session<W> byHand(
      Function<? super Host, ? extends W> builder,
      GameSettings settings,
      RunConditions terms,
      @Nullable RecordingSummary replay) {
    GameSettings chosen = settings.copy();
    if (chosen.backend == null) {
      chosen.backend = BackendChooser.configuredName();
    }
    Session<W> session = open(builder, chosen, terms, false, replay);
    try {
      session.install(session.build());
      return session;
    } catch (OutOfRecording e) {
      throw session.closeAfter(
          new ReplayException("The recording stops before its first world is built", null));
    } catch (Throwable e) {
      throw session.closeAfter(e);
    }
  }

  static BackendChooser chooser() {
    return new BackendChooser(ServiceLoader.load(Backend.class));
  }

  private static NativeWindow offscreen(Backend backend) {
    return new OffscreenWindow(backend.openOffscreen());
  }
}
