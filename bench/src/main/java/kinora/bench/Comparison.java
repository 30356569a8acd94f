package kinora.bench;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import kinora.bench.harness.Build;
import kinora.bench.harness.CannotRun;
import kinora.bench.harness.Options;
import kinora.bench.harness.Release;
import kinora.bench.harness.Trial;
import kinora.bench.harness.Work;

/** Has this build, the release and the other peers take turns at each piece of work. */
final class Comparison {
  private final Options options;
  private final Build ours;

  Comparison(Options options, Build ours) {
    this.options = options;
    this.ours = ours;
  }

  void run(List<Work> chosen) throws IOException {
    Optional<Build> release =
        chosen.stream().anyMatch(options::wantsRelease) ? findRelease() : Optional.empty();
    var table = new Table(ours.root().resolve("bench/target/ratios.csv"));
    for (Work work : chosen) {
      if (canRun(work, ours)) {
        boolean beside =
            options.wantsRelease(work) && release.isPresent() && canRun(work, release.get());
        table.add(options.rowsOf(work), measure(work, beside ? release : Optional.empty()));
      }
    }
    table.finish();
  }

  private Trial measure(Work work, Optional<Build> release) throws IOException {
    var trial = new Trial(options, release.isPresent());
    for (int turn = 0; turn < options.rounds() * work.turns(options.length()); turn++) {
      work.time(ours, trial);
      if (release.isPresent()) {
        work.time(release.get(), trial);
        trial.checkSameScene(work, release.get());
      }
      if (options.wantsOtherPeers()) {
        work.timePeers(ours, trial);
      }
    }
    return trial;
  }

  private Optional<Build> findRelease() throws IOException {
    try {
      return Optional.of(Release.of(ours.root()));
    } catch (CannotRun e) {
      System.err.println("The last release is left out: " + e.getMessage());
      return Optional.empty();
    }
  }

  private boolean canRun(Work work, Build build) throws IOException {
    try {
      work.prepare(build);
      return true;
    } catch (CannotRun e) {
      String rows = String.join(", ", options.rowsOf(work));
      String side = build.isRelease() ? " for " + build.name() : "";
      System.err.println("Skipping " + rows + side + ": " + e.getMessage());
      return false;
    }
  }
}
