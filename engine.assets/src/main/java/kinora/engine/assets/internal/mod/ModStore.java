package kinora.engine.assets.internal.mod;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import kinora.engine.assets.internal.source.AssetPaths;
import kinora.engine.assets.internal.source.PathIndex;
import kinora.engine.assets.internal.source.Store;
import org.jspecify.annotations.Nullable;

/**
 * A mod's files, in the letter case that the game uses: its {@code Art/Hero.png} replaces the
 * game's {@code art/hero.png}. The mod's own spelling works too, for references among its files.
 */
final class ModStore implements Store {
  private final String id;
  private final Store files;

  /** The mod's path for each of the game's, where the two differ. */
  private final Map<String, String> ownPaths = new HashMap<>();

  private final PathIndex respelled;
  private final Set<String> unlisted;

  /** {@code respell} gives the game's spelling of each of the {@code paths} that the mod has. */
  ModStore(String id, Store files, List<String> paths, UnaryOperator<String> respell) {
    this.id = id;
    this.files = files;
    Set<String> all = Set.copyOf(paths);
    for (String path : paths) {
      String known = respell.apply(path);
      if (!all.contains(known)) {
        ownPaths.putIfAbsent(known, path);
      }
    }
    respelled = new PathIndex(ownPaths.keySet());
    unlisted = Set.copyOf(ownPaths.values());
  }

  @Override
  public boolean has(String path) throws IOException {
    return files.has(own(path));
  }

  @Override
  public byte[] read(String path) throws IOException {
    return files.read(own(path));
  }

  @Override
  public List<String> list(String prefix) throws IOException {
    List<String> paths = new ArrayList<>(files.list(prefix));
    paths.removeIf(path -> unlisted.contains(AssetPaths.composed(path)));
    paths.addAll(respelled.list(prefix));
    return paths;
  }

  @Override
  public List<String> namesIn(String prefix, String ending) throws IOException {
    List<String> names = new ArrayList<>(files.namesIn(prefix, ending));
    // A file of the mod may look in its own folder, under the mod's spelling.
    List<String> known = respelled.namesIn(prefix, ending);
    if (!known.isEmpty()) {
      names.removeIf(name -> unlisted.contains(AssetPaths.composed(prefix + name)));
      names.addAll(known);
    }
    return names;
  }

  @Override
  public @Nullable String nearMatch(String path) throws IOException {
    String known = respelled.nearMatch(path);
    return known != null ? known : files.nearMatch(path);
  }

  @Override
  public FileStamp stamp(String path) throws IOException {
    return files.stamp(own(path));
  }

  private String own(String path) throws IOException {
    String own = ownPaths.get(path);
    return own == null ? path : Objects.requireNonNullElse(files.find(own), own);
  }

  @Override
  public void close() throws IOException {
    files.close();
  }

  @Override
  public String toString() {
    return "the mod \"" + id + "\" (" + files + ")";
  }
}
