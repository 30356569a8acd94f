package kinora.engine.loop.internal.launch;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import kinora.engine.api.AssetException;
import kinora.engine.api.Host;
import kinora.engine.api.World;
import kinora.engine.api.backend.BackendException;
import kinora.engine.api.internal.hosting.BackendChooser;
import kinora.engine.assets.Png;
import kinora.engine.loop.ReplayException;
import kinora.engine.loop.internal.frame.GameSettings;
import kinora.engine.loop.internal.frame.RunConditions;
import kinora.engine.loop.internal.frame.Session;
import kinora.engine.loop.internal.journal.RecordingSummary;
import org.jspecify.annotations.Nullable;

/** Runs a game from a command line, turning the player's mistakes into one line and a status. */
public final class Launcher {
  private static final int FAILED = 1;
  private static final int BAD_USAGE = 2;

  /** The frames that a headless run takes a screenshot after, when nothing else would end it. */
  private static final int SCREENSHOT_FRAMES = 60;

  private final PrintStream out;
  private final PrintStream err;

  public Launcher(PrintStream out, PrintStream err) {
    this.out = out;
    this.err = err;
  }

  /** Returns the exit status. What the game throws is thrown. */
  public <W extends World> int launch(
      Function<? super Host, ? extends W> builder, GameSettings game, List<String> commandLine) {
    CommandLine flags;
    try {
      flags = CommandLine.parse(commandLine);
    } catch (IllegalArgumentException e) {
      err.println(e.getMessage());
      return BAD_USAGE;
    }
    if (flags.help) {
      out.print(CommandLine.HELP);
      return 0;
    }
    if (flags.listBackends) {
      List<String> lines = RunOpener.chooser().describe();
      (lines.isEmpty() ? List.of("No backend is on the module path") : lines).forEach(out::println);
      return 0;
    }
    GameSettings settings = merged(game, flags);
    RecordingSummary replay;
    Session<W> session;
    try {
      replay = flags.replay == null ? null : RecordingSummary.of(flags.replay);
      RunConditions terms = replay == null ? terms(settings, flags) : replay.terms();
      session = RunOpener.open(builder, settings, terms, !flags.headless, replay);
    } catch (BackendException | ReplayException | AssetException e) {
      err.println(e.getMessage());
      return FAILED;
    }
    var run = new GameRun<>(session);
    var exit = new ExitWatch(session, run);
    try (exit) {
      return playAndClose(session, run, settings, flags, replay);
    } catch (ReplayException e) {
      err.println(e.getMessage());
      return FAILED;
    }
  }

  private <W extends World> int playAndClose(
      Session<W> session,
      GameRun<W> run,
      GameSettings settings,
      CommandLine flags,
      @Nullable RecordingSummary replay) {
    int status = 0;
    try {
      if (settings.width > 0) {
        session.host().window().setSize(settings.width, settings.height);
      }
      boolean endless = flags.headless && replay == null && flags.frames == Long.MAX_VALUE;
      run.play(endless && flags.screenshot != null ? SCREENSHOT_FRAMES : flags.frames);
      if (flags.screenshot != null) {
        if (!session.hasDrawn() && run.hasWorld()) {
          session.drawAnyway();
        }
        status = save(session, flags.screenshot);
      }
    } catch (Throwable e) {
      throw session.closeAfter(e);
    }
    session.close();
    if (replay != null) {
      report(replay, Math.min(run.frames(), replay.frames()));
    }
    return status;
  }

  private int save(Session<?> session, Path file) {
    if (!session.hasDrawn()) {
      err.println("Cannot write the screenshot " + file + ": the game ended before it drew");
      return FAILED;
    }
    try {
      Png.write(session.screenshot(), file);
      return 0;
    } catch (IOException e) {
      err.println("Cannot write the screenshot " + file + ": " + e);
      return FAILED;
    }
  }

  private void report(RecordingSummary replay, long frames) {
    out.println(
        "Replayed %d of %d frames".formatted(frames, replay.frames())
            + (replay.hashes() > 0 ? ", with every state hash equal" : "; it has no state hashes")
            + (replay.isFromOtherRelease() ? " (made by Kinora " + replay.release() + ")" : "")
            + (replay.cutShort() ? " (the recording was cut short)" : ""));
  }

  private static GameSettings merged(GameSettings game, CommandLine flags) {
    GameSettings settings = game.copy();
    String named = flags.backend != null ? flags.backend : BackendChooser.configuredName();
    if (named != null) {
      settings.backend = named;
    }
    if (flags.width > 0) {
      settings.width = flags.width;
      settings.height = flags.height;
    }
    if (flags.record != null) {
      settings.recordTo = flags.record;
    }
    if (!flags.arguments.isEmpty()) {
      settings.arguments = flags.arguments;
    }
    return settings;
  }

  private static RunConditions terms(GameSettings settings, CommandLine flags) {
    return settings.width > 0
        ? settings.terms(flags.headless, settings.width, settings.height)
        : settings.terms(flags.headless, 800, 600);
  }
}
