package kinora.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kinora.bench.harness.Build;
import kinora.bench.harness.JmhRow;
import kinora.bench.harness.Options;
import kinora.bench.harness.Work;
import kinora.bench.harness.Yardstick;
import kinora.bench.launch.CrowdWork;
import kinora.bench.launch.LaunchWork;
import kinora.bench.warmup.WarmupWork;
import kinora.bench.web.BrowserWork;

/** Runs the rows that match a pattern, and reports the median time of each beside its peers'. */
public final class Main {
  private Main() {}

  /** Takes the arguments of {@code ./run bench}. */
  public static void main(String[] args) throws IOException {
    if (List.of(args).contains("--help")) {
      System.out.println(Options.USAGE);
      return;
    }
    Options options;
    List<Work> chosen;
    try {
      options = Options.parse(List.of(args));
      chosen = choose(options);
    } catch (IllegalArgumentException e) {
      System.err.println(e.getMessage());
      System.exit(2);
      return;
    }
    if (options.list()) {
      chosen.forEach(work -> options.rowsOf(work).forEach(System.out::println));
    } else {
      Path root = Path.of(System.getProperty("kinora.bench.root", "")).toAbsolutePath();
      new Comparison(options, Build.ours(root)).run(chosen);
    }
  }

  private static List<Work> choose(Options options) {
    List<Work> all = new ArrayList<>(JmhRow.all());
    Yardstick.pair(all, "lights.shadows", "draw.overdraw");
    all.addAll(WarmupWork.all());
    all.addAll(LaunchWork.all());
    all.add(new CrowdWork());
    all.add(new BrowserWork());
    all.removeIf(work -> options.rowsOf(work).isEmpty());
    if (all.isEmpty()) {
      throw new IllegalArgumentException(
          "No benchmark matches '" + options.pattern() + "'; --list and 'more --list' name them.");
    }
    return all;
  }
}
