package kinora.bench.web;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import kinora.bench.harness.Build;
import kinora.bench.harness.CannotRun;
import kinora.bench.harness.Command;
import kinora.bench.harness.Options;
import kinora.bench.harness.Trial;
import kinora.bench.harness.Work;
import org.jspecify.annotations.Nullable;

/**
 * The time that a page's thread takes to move 100,000 sprites and hand them to WebGL. Kinora draws
 * them as a batch in one row, and with a new node for each in the other.
 */
public final class BrowserWork implements Work {
  private static final String BATCH = "web.sprites";
  private static final String NODES = "web.nodes";

  /** In levels. The two differ by about 0.6, and by about 37 if one is a frame ahead. */
  private static final double TOLERANCE = 1;

  private @Nullable Path ourSite;
  private @Nullable Path theirSite;
  private List<PageRun> ourRuns = List.of();

  @Override
  public List<String> rows() {
    return List.of(BATCH, NODES);
  }

  @Override
  public boolean isBesideRelease() {
    return false;
  }

  @Override
  public void prepare(Build build) throws IOException, CannotRun {
    if (build.isRelease()) {
      throw new CannotRun("only this build is compiled for the browser");
    }
    for (String program : List.of(TimedPage.BROWSER, "npm")) {
      try {
        Command.of(program, "--version").run();
      } catch (IOException e) {
        throw new CannotRun("it needs " + program + " on the PATH");
      }
    }
    ourSite = KinoraSite.write(build, sites(build));
  }

  @Override
  public void time(Build build, Trial trial) throws IOException {
    List<PageRun> runs = new ArrayList<>();
    for (String row : trial.options().rowsOf(this)) {
      String query = row.equals(NODES) ? "args=nodes" : "";
      PageRun run = TimedPage.play(Objects.requireNonNull(ourSite), query, frames(trial));
      trial.add(row, Build.OURS, run.steadyMillis());
      runs.add(run);
    }
    ourRuns = runs;
  }

  @Override
  public void timePeers(Build ours, Trial trial) throws IOException {
    if (theirSite == null) {
      theirSite = PixiSite.write(sites(ours));
    }
    PageRun run = TimedPage.play(theirSite, "", frames(trial));
    ourRuns.forEach(
        own -> own.picture().checkAgainst(run.picture(), "PixiJS's picture", TOLERANCE));
    rows().forEach(row -> trial.add(row, "pixijs", run.steadyMillis()));
  }

  private static Path sites(Build build) {
    return build.root().resolve("bench/target/web");
  }

  private static int frames(Trial trial) {
    return trial.options().length() == Options.Length.FULL ? 120 : 40;
  }
}
