package kinora.bench.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import kinora.bench.paths.Scenarios;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * A JMH benchmark class with one value for each of its parameters.
 *
 * <p>The class {@code kinora.bench.ecs.SpawnBench} is the row {@code ecs.spawn}. A parameter called
 * {@code name} replaces the class's part of that, and any other's value is added after a dot. The
 * method {@code kinora} is the engine's, and each other one is a peer.
 */
public record JmhRow(String name, String className, Map<String, String> parameters)
    implements Work {
  public static List<JmhRow> all() {
    var silent = OutputFormatFactory.createFormatInstance(System.out, VerboseMode.SILENT);
    Map<String, Map<String, String[]>> classes = new TreeMap<>();
    for (BenchmarkListEntry entry : BenchmarkList.defaultList().getAll(silent, List.of())) {
      classes
          .computeIfAbsent(entry.getUserClassQName(), name -> new TreeMap<>())
          .putAll(entry.getParams().orElse(Collections.emptyMap()));
    }
    List<JmhRow> rows = new ArrayList<>();
    classes.forEach(
        (className, choices) -> {
          for (Map<String, String> values : combinations(choices)) {
            rows.add(new JmhRow(name(className, values), className, values));
          }
        });
    return rows;
  }

  @Override
  public List<String> rows() {
    return List.of(name);
  }

  @Override
  public boolean isBesideRelease() {
    return name.matches("(draw|still|widget)\\.\\w+");
  }

  @Override
  public void prepare(Build build) throws IOException, CannotRun {
    if (name.startsWith("paths.") && !Files.isDirectory(Scenarios.folder())) {
      throw new CannotRun("set KINORA_MAPS to a folder with Moving AI's arena and maze512-32-9");
    }
    build.compile(className);
  }

  @Override
  public void time(Build build, Trial trial) throws IOException {
    new JmhTurn(this, build, trial).timeEngine();
  }

  @Override
  public void timePeers(Build ours, Trial trial) throws IOException {
    // Only Linux has llvmpipe to hand.
    if (!name.startsWith("shader.") || System.getProperty("os.name").equals("Linux")) {
      new JmhTurn(this, ours, trial).timePeers();
    }
  }

  /** Returns whether the row needs neither a JVM option nor a native context of its own. */
  boolean canShareJvm() {
    return name.startsWith("draw.") && !name.contains(".lowering.");
  }

  private static List<Map<String, String>> combinations(Map<String, String[]> choices) {
    List<Map<String, String>> all = List.of(Map.of());
    for (Map.Entry<String, String[]> choice : choices.entrySet()) {
      List<Map<String, String>> longer = new ArrayList<>();
      for (Map<String, String> start : all) {
        for (String value : choice.getValue()) {
          Map<String, String> values = new LinkedHashMap<>(start);
          values.put(choice.getKey(), value);
          longer.add(values);
        }
      }
      all = longer;
    }
    return all;
  }

  private static String name(String className, Map<String, String> values) {
    String path = className.replaceAll("^kinora\\.bench\\.|Bench$", "");
    int at = path.lastIndexOf('.') + 1;
    String own = Character.toLowerCase(path.charAt(at)) + path.substring(at + 1);
    var name = new StringBuilder(path.substring(0, at)).append(values.getOrDefault("name", own));
    values.forEach((key, value) -> name.append(key.equals("name") ? "" : "." + value));
    return name.toString();
  }
}
