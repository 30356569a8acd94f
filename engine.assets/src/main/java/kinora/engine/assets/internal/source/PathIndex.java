package kinora.engine.assets.internal.source;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A fixed set of paths, in which a folder or another spelling is found without a search. A {@link
 * Store} whose files never change extends it, and has only to read them.
 */
public class PathIndex {
  private final NavigableSet<String> files;

  /** Every file and folder under its folded path. Most games never need it. */
  private @Nullable Map<String, String> spellings;

  /** What {@link #namesIn} has answered. Each file of a large folder may ask the same. */
  private final Map<List<String>, List<String>> answers = new HashMap<>();

  public PathIndex(Collection<String> files) {
    this.files = new TreeSet<>(files);
  }

  /** Returns the files below a folder, from all the names in an archive. It closes the stream. */
  public static List<String> pathsBelow(String base, Stream<String> names) {
    try (names) {
      return names
          .filter(name -> name.startsWith(base) && !name.endsWith("/"))
          .map(name -> name.substring(base.length()))
          .toList();
    }
  }

  public boolean has(String path) {
    return files.contains(path);
  }

  public List<String> list(String prefix) {
    return files.tailSet(prefix).stream().takeWhile(path -> path.startsWith(prefix)).toList();
  }

  public synchronized List<String> namesIn(String prefix, String ending) {
    return answers.computeIfAbsent(List.of(prefix, ending), key -> seek(prefix, ending));
  }

  private List<String> seek(String prefix, String ending) {
    List<String> names = new ArrayList<>();
    for (String path = files.ceiling(prefix); path != null && path.startsWith(prefix); ) {
      int slash = path.indexOf('/', prefix.length());
      if (slash < 0 && path.toLowerCase(Locale.ROOT).endsWith(ending)) {
        names.add(path.substring(prefix.length()));
      }
      // The digit 0 is the next char after a slash.
      path = slash < 0 ? files.higher(path) : files.ceiling(path.substring(0, slash) + "0");
    }
    return List.copyOf(names);
  }

  public synchronized @Nullable String nearMatch(String path) {
    String below = files.ceiling(path + "/");
    if (has(path) || (below != null && below.startsWith(path + "/"))) {
      return path;
    }
    if (spellings == null) {
      spellings = new HashMap<>();
      for (String file : files) {
        for (int end = file.length(); end > 0; end = file.lastIndexOf('/', end - 1)) {
          String part = file.substring(0, end);
          spellings.putIfAbsent(AssetPaths.fold(part), part);
        }
      }
    }
    return spellings.get(AssetPaths.fold(path));
  }
}
