package kinora.bench.launch;

import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kinora.bench.harness.Build;
import kinora.bench.harness.Trial;
import kinora.bench.harness.Work;

/** The frames that {@code ./run survivors --benchmark} times, with 2,000 enemies. */
public final class CrowdWork implements Work {
  private static final String MEDIAN = "survivors.median";
  private static final String P99 = "survivors.p99";
  private static final Pattern REPORT =
      Pattern.compile("(.+): median ([0-9.]+) ms, 99th percentile ([0-9.]+) ms");

  /** The counts of enemies and frames in the first run, which every other must repeat. */
  private String scene = "";

  @Override
  public List<String> rows() {
    return List.of(MEDIAN, P99);
  }

  @Override
  public void time(Build build, Trial trial) throws IOException {
    String output = Examples.asRunStarts(build, "survivors", "--benchmark", "--headless").run();
    Matcher report = REPORT.matcher(output);
    if (!report.find()) {
      throw new IllegalStateException("There are no frame times in:\n" + output);
    }
    if (scene.isEmpty()) {
      scene = report.group(1);
    } else if (!scene.equals(report.group(1))) {
      throw new IllegalStateException(
          "%s plays another scene: %s, not %s".formatted(build.name(), report.group(1), scene));
    }
    trial.add(MEDIAN, build.name(), Double.parseDouble(report.group(2)));
    trial.add(P99, build.name(), Double.parseDouble(report.group(3)));
  }
}
