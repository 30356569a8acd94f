package kinora.tools.run;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Notices the files that are saved, added or deleted. It polls, because the JDK's watch service
 * takes seconds on macOS and misses changes on shared folders.
 */
final class WatchedFiles {
  /** What editors and file managers keep beside a file. */
  private static final Pattern SCRATCH =
      Pattern.compile("[.#].*|.*(~|___|\\.tmp|\\.bak)|Thumbs\\.db");

  private record Version(Instant modified, long size) {}

  private final List<Path> roots;
  private final List<Path> skipped;
  private Map<Path, Version> known;
  private Map<Path, Version> latest;

  /** Watches files and folders, less some folders below them, for the changes after a time. */
  WatchedFiles(List<Path> roots, List<Path> skipped, Instant since) throws IOException {
    this.roots = roots;
    this.skipped = skipped;
    latest = scan();
    known = new HashMap<>(latest);
    Instant now = Instant.now();
    known.values().removeIf(file -> file.modified.isAfter(since) && file.modified.isBefore(now));
  }

  /** Returns the files that have changed since the last were returned, once two looks agree. */
  List<Path> poll() throws IOException {
    Map<Path, Version> earlier = latest;
    latest = scan();
    if (!latest.equals(earlier) || latest.equals(known)) {
      return List.of();
    }
    Map<Path, Version> before = known;
    known = latest;
    return Stream.concat(missingFrom(before, latest), missingFrom(latest, before))
        .distinct()
        .sorted()
        .toList();
  }

  private static Stream<Path> missingFrom(Map<Path, Version> some, Map<Path, Version> all) {
    return all.entrySet().stream()
        .filter(file -> !file.getValue().equals(some.get(file.getKey())))
        .map(Map.Entry::getKey);
  }

  private Map<Path, Version> scan() throws IOException {
    Map<Path, Version> found = new HashMap<>();
    for (Path root : roots) {
      FileListing.of(root, this::counts, FileVisitOption.FOLLOW_LINKS)
          .forEach(
              (file, facts) ->
                  found.put(file, new Version(facts.lastModifiedTime().toInstant(), facts.size())));
    }
    return found;
  }

  private boolean counts(Path path) {
    return !skipped.contains(path)
        && (roots.contains(path) || !SCRATCH.matcher(String.valueOf(path.getFileName())).matches());
  }
}
