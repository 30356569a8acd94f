package kinora.engine.loop.internal.launch;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import kinora.engine.api.AssetException;
import kinora.engine.api.Host;
import kinora.engine.api.World;
import kinora.engine.api.backend.BackendException;
import kinora.engine.api.internal.hosting.BackendChooser;
import kinora.engine.loop.ReplayException;
import kinora.engine.loop.internal.frame.Session;
import kinora.engine.loop.internal.journal.RecordingSummary;
import kinora.engine.loop.internal.platform.LoopPlatform;
import kinora.engine.loop.internal.platform.RunWatch;
import kinora.engine.loop.internal.settings.GameSettings;
import kinora.engine.loop.internal.settings.RunConditions;

/** Runs a game from a command line, turning the player's mistakes into one line and a status. */
public record Launcher(LoopPlatform platform, PrintStream out, PrintStream err) {
  private static final int BAD_USAGE = 2;

  /** The frames that a headless run takes a screenshot after, when nothing else would end it. */
  private static final int SCREENSHOT_FRAMES = 60;

  /** Hands any run that opens to a driver. Returns the exit status, or throws as the game does. */
  public int launch(
      Function<? super Host, ? extends World> builder,
      GameSettings game,
      List<String> commandLine,
      ToIntFunction<GameRun> driver) {
    List<String> words = new ArrayList<>(platform.presetFlags());
    words.addAll(commandLine);
    return platform.watch(builder, words, watch -> launch(builder, game, words, driver, watch));
  }

  private int launch(
      Function<? super Host, ? extends World> builder,
      GameSettings game,
      List<String> commandLine,
      ToIntFunction<GameRun> driver,
      RunWatch watch) {
    CommandLine flags;
    try {
      flags = new CommandLine(platform, commandLine);
    } catch (IllegalArgumentException e) {
      refuse(e, watch);
      return BAD_USAGE;
    }
    if (flags.help) {
      out.print(CommandLine.HELP);
      return 0;
    }
    if (flags.listBackends) {
      List<String> lines = Session.backends(RunWatch.NONE).describe();
      (lines.isEmpty() ? List.of("No backend is on the module path") : lines).forEach(out::println);
      return 0;
    }
    platform.preload(builder.getClass());
    GameSettings settings = merged(game, flags);
    RecordingSummary replay;
    Session<World> session;
    try {
      replay = flags.replay == null ? null : RecordingSummary.of(platform, flags.replay);
      RunConditions conditions = replay == null ? conditions(settings, flags) : replay.conditions();
      session =
          new Session<>(platform, builder, settings, conditions, !flags.headless, replay, watch);
    } catch (BackendException | ReplayException | AssetException e) {
      refuse(e, watch);
      return RunReport.FAILED;
    }
    boolean endless = flags.headless && replay == null && flags.frames == Long.MAX_VALUE;
    long frames = endless && flags.screenshot != null ? SCREENSHOT_FRAMES : flags.frames;
    var report = new RunReport(out, err, flags.screenshot, replay);
    return driver.applyAsInt(new GameRun(session, frames, report));
  }

  private void refuse(RuntimeException e, RunWatch watch) {
    err.println(e.getMessage());
    watch.refused(String.valueOf(e.getMessage()), e);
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

  private static RunConditions conditions(GameSettings settings, CommandLine flags) {
    return settings.width > 0
        ? settings.conditions(flags.headless, settings.width, settings.height)
        : settings.conditions(flags.headless, 800, 600);
  }
}
