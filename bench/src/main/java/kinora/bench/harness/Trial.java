package kinora.bench.harness;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** One piece of work being measured: the times that its sides have given, and what they showed. */
public final class Trial {
  private final Options options;
  private final boolean hasRelease;
  private final Map<String, Map<String, List<Double>>> timesByRowAndSide = new HashMap<>();
  private final Map<String, Pictures> picturesBySide = new HashMap<>();
  private final List<Double> allocations = new ArrayList<>();

  public Trial(Options options, boolean hasRelease) {
    this.options = options;
    this.hasRelease = hasRelease;
  }

  public static double median(Collection<Double> values) {
    List<Double> sorted = values.stream().sorted().toList();
    return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
  }

  public Options options() {
    return options;
  }

  public boolean hasRelease() {
    return hasRelease;
  }

  public void add(String row, String side, double milliseconds) {
    timesByRowAndSide
        .computeIfAbsent(row, key -> new HashMap<>())
        .computeIfAbsent(side, key -> new ArrayList<>())
        .add(milliseconds);
  }

  /** Notes what a build drew, until {@link #checkSameScene}. */
  public void show(Build build, Pictures pictures) {
    picturesBySide.put(build.name(), pictures);
  }

  /** Throws if either build has shown pictures since the last check, and they are not alike. */
  public void checkSameScene(Work work, Build release) {
    Pictures ours = picturesBySide.getOrDefault(Build.OURS, Pictures.NONE);
    Pictures theirs = picturesBySide.getOrDefault(release.name(), Pictures.NONE);
    picturesBySide.clear();
    ours.checkAgainst(theirs, work.rows().get(0) + " on " + release.name());
  }

  /** Returns the median time of each side of a row, in the order of their names. */
  public Map<String, Double> medians(String row) {
    Map<String, Double> medians = new TreeMap<>();
    timesByRowAndSide
        .getOrDefault(row, Map.of())
        .forEach((side, times) -> medians.put(side, median(times)));
    return medians;
  }

  /** Returns the bytes that this build allocates for one operation, if they were counted. */
  public Optional<Double> allocated() {
    return allocations.isEmpty() ? Optional.empty() : Optional.of(median(allocations));
  }

  void addAllocation(double bytes) {
    allocations.add(bytes);
  }
}
