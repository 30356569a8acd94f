package kinora.engine.app.internal.storage;

import java.lang.invoke.MethodHandles;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.locks.LockSupport;
import kinora.engine.app.App;
import kinora.engine.app.AppConfig;
import kinora.engine.app.Context;
import kinora.engine.app.Scene;
import kinora.engine.app.intent.Intents;
import kinora.engine.app.save.SaveResult;
import kinora.engine.app.save.SaveSlot;

/**
 * A whole app for a JVM of its own. It counts its steps on from the saved count, autosaves in every
 * frame, and prints each count that is reported as saved, and the last count as it leaves.
 */
public final class Saver implements Scene {
  public record Run(long count, String filler) {}

  public static final SaveSlot<Run> RUN = SaveSlot.of("run", Run.class);
  public static final AppConfig CONFIG =
      AppConfig.of("test.app", MethodHandles.lookup()).withResolution(8, 8);

  private final Queue<Long> unreported = new ArrayDeque<>();
  private final Context context;
  private final int mostReports;
  private long count;
  private int reports;

  private Saver(Context context, String filler, int mostReports) {
    this.context = context;
    this.mostReports = mostReports;
    count = context.saves().load(RUN).orElse(new Run(0, "")).count();
    context.autosave(
        RUN,
        1.0 / 60,
        () -> {
          unreported.add(count);
          return new Run(count, filler);
        });
    context.events().on(SaveResult.class, this::report);
  }

  /** Takes the length of the filler, the results after which to quit, and the data path. */
  public static void main(String[] args) {
    String filler = "x".repeat(Integer.parseInt(args[0]));
    AppConfig config = CONFIG.withDataPath(Path.of(args[2]));
    App.game(config, context -> new Saver(context, filler, Integer.parseInt(args[1])))
        .size(8, 8)
        .run("--headless");
  }

  private void report(SaveResult result) {
    long saved = unreported.remove();
    System.out.println(result.isOk() ? "saved " + saved : result.message());
    if (++reports == mostReports) {
      context.host().quit();
    }
  }

  @Override
  public void update(double dt, Intents intents) {
    count++;
    LockSupport.parkNanos(500_000);
  }

  @Override
  public void leave() {
    System.out.println("left " + count);
  }
}
