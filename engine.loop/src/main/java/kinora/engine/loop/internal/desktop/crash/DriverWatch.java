package kinora.engine.loop.internal.desktop.crash;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Set;
import java.util.function.Supplier;
import kinora.engine.api.backend.Device;
import kinora.engine.loop.internal.desktop.crash.RunMarker.Phase;
import kinora.engine.loop.internal.platform.RunWatch;
import org.jspecify.annotations.Nullable;

/**
 * Settles what earlier launches left when their JVM died, and leaves the same for this one. The
 * game plays on without this if its data folder cannot be used.
 */
class DriverWatch implements RunWatch, AutoCloseable {
  /** A backend that has drawn so many frames has started. */
  private static final int FIRST_FRAMES = 30;

  private final PackagedGame game;
  private final Supplier<Path> data;
  private boolean begun;
  private Set<String> avoided = Set.of();
  private @Nullable RunMarker marker;
  private String backend = "";
  private int frames;

  DriverWatch(PackagedGame game, Supplier<Path> data) {
    this.game = game;
    this.data = data;
  }

  @Override
  public boolean avoids(String backend) {
    begin();
    return avoided.contains(backend);
  }

  @Override
  public void trying(String backend, @Nullable Device device) {
    begin();
    this.backend = backend;
    if (marker != null) {
      marker.setBackend(backend, describe(backend, device));
    }
  }

  @Override
  public void chosen(String backend, @Nullable Device device) {
    trying(backend, device);
  }

  @Override
  public void inGame() {
    enter(Phase.GAME);
  }

  @Override
  public void inBackend() {
    enter(Phase.BACKEND);
  }

  @Override
  public void frameDrawn() {
    if (frames < FIRST_FRAMES && ++frames == FIRST_FRAMES && marker != null) {
      marker.setPhase(Phase.PLAYING);
      try (var record = new AvoidedBackends(folder(), game.versions())) {
        record.forgive(backend);
      } catch (IOException | RuntimeException e) {
        warn(e);
      }
    }
  }

  @Override
  public void close() {
    if (marker != null) {
      marker.close();
    }
  }

  /** Returns the lines that head a log of this launch. */
  final String describe(String backend, @Nullable Device device) {
    String lines = game.describe(backend, device);
    return avoided.isEmpty()
        ? lines
        : lines + "\nAvoided after a crash: " + String.join(", ", avoided);
  }

  private void enter(Phase phase) {
    if (frames < FIRST_FRAMES && marker != null) {
      marker.setPhase(phase);
    }
  }

  /** Waits until a backend is wanted, so that {@code --help} does not count as a launch. */
  private void begin() {
    if (begun) {
      return;
    }
    begun = true;
    // The record's lock keeps a copy that starts now from seeing a marker before it is held.
    try (var record = new AvoidedBackends(folder(), game.versions())) {
      for (DeadRun run : RunMarker.takeDead(folder())) {
        settle(run, record);
      }
      avoided = record.forThisLaunch();
      marker = new RunMarker(folder(), game.versions());
    } catch (IOException | RuntimeException e) {
      warn(e);
    }
  }

  /**
   * The JVM's report proves a crash. Without one the cause is an abort or a kill, which leave the
   * same traces; so that counts only inside a backend, and only for some launches.
   */
  private void settle(DeadRun run, AvoidedBackends record) {
    Path report = run.findJvmReport();
    if (report == null && run.phase() != Phase.BACKEND) {
      return;
    }
    String story =
        report != null
            ? "The JVM crashed in native code."
            : "The JVM died with no report: native code aborted, or the game was killed.";
    if (run.phase() != Phase.PLAYING) {
      story += "\nThe backend " + run.backend() + " was starting.";
      if (run.versions().equals(game.versions())) {
        if (!run.backend().equals("software")) {
          story += " It will be avoided " + record.blame(run.backend(), report != null) + ".";
        } else if (report != null) {
          record.forgiveAll(); // It has no driver, so theirs were not the cause either.
        }
      }
    }
    try {
      if (report != null) {
        story += "\n\nThe JVM's report, " + report.getFileName() + ":\n\n" + DeadRun.read(report);
      }
      CrashLogs.write(data.get(), Instant.ofEpochMilli(run.started()), run.heading(), story);
      if (report != null) {
        Files.delete(report);
      }
    } catch (IOException e) {
      warn(e);
    }
  }

  private Path folder() {
    return data.get().resolve("launch");
  }

  private static void warn(Exception e) {
    System.getLogger("kinora.loop")
        .log(System.Logger.Level.INFO, "Cannot keep track of drivers that crash: " + e);
  }
}
