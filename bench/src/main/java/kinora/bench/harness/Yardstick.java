package kinora.bench.harness;

import java.io.IOException;
import java.util.List;

/** A row that the last release cannot run, measured by that release's time for another. */
public record Yardstick(JmhRow row, JmhRow measure) implements Work {
  /** Puts the row of one name beside the release's time for the row of another. */
  public static void pair(List<Work> all, String name, String measureName) {
    JmhRow row = find(all, name);
    JmhRow measure = find(all, measureName);
    var renamed = new JmhRow(name, measure.className(), measure.parameters());
    all.set(all.indexOf(row), new Yardstick(row, renamed));
  }

  @Override
  public List<String> rows() {
    return row.rows();
  }

  @Override
  public void prepare(Build build) throws IOException, CannotRun {
    on(build).prepare(build);
  }

  @Override
  public void time(Build build, Trial trial) throws IOException {
    on(build).time(build, trial);
    trial.show(build, Pictures.NONE); // The two scenes are not meant to look alike.
  }

  private JmhRow on(Build build) {
    return build.isRelease() ? measure : row;
  }

  private static JmhRow find(List<Work> all, String name) {
    return (JmhRow) all.stream().filter(work -> work.rows().contains(name)).findAny().orElseThrow();
  }
}
