package kinora.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import kinora.bench.harness.Build;
import kinora.bench.harness.Trial;

/** The results, printed and written to a CSV file as they come. */
final class Table {
  private static final String COLUMNS = "%-32s %-12s %12s %12s %9s%s%n";

  private final Path file;
  private final List<String> csv =
      new ArrayList<>(List.of("benchmark,peer,ours_ms,peer_ms,speedup"));

  Table(Path file) throws IOException {
    this.file = file;
    Files.write(file, csv);
    System.out.printf(COLUMNS, "benchmark", "peer", "ours ms", "peer ms", "speedup", "");
  }

  /** Adds a line for each peer of each row, or one with no peer. */
  void add(List<String> rows, Trial trial) throws IOException {
    for (String row : rows) {
      Map<String, Double> sides = trial.medians(row);
      double ours = Objects.requireNonNull(sides.remove(Build.OURS), row + " did not time Kinora");
      String bytes =
          trial.allocated().map(count -> String.format(Locale.ROOT, " %10.0f B", count)).orElse("");
      if (sides.isEmpty()) {
        line(row, "", figure(ours), "", "", bytes);
      }
      sides.forEach(
          (peer, theirs) -> {
            String speedup = String.format(Locale.ROOT, "%.2f", theirs / ours);
            line(row, peer, figure(ours), figure(theirs), speedup, bytes);
          });
    }
    Files.write(file, csv);
  }

  void finish() {
    System.out.println("Written to " + file);
  }

  private void line(
      String row, String peer, String ours, String theirs, String speedup, String bytes) {
    System.out.printf(COLUMNS, row, peer, ours, theirs, speedup, bytes);
    csv.add(String.join(",", row, peer, ours, theirs, speedup));
  }

  private static String figure(double milliseconds) {
    return String.format(Locale.ROOT, milliseconds < 0.1 ? "%.7f" : "%.3f", milliseconds);
  }
}
