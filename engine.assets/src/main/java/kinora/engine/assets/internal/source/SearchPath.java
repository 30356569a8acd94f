package kinora.engine.assets.internal.source;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.System.Logger.Level;
import java.nio.file.InvalidPathException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import kinora.engine.api.AssetException;
import kinora.engine.assets.internal.source.Store.FileStamp;
import org.jspecify.annotations.Nullable;

/** A game's open stores in the order in which they are searched, seen as one tree of files. */
public final class SearchPath implements AutoCloseable {
  /**
   * A file in one store.
   *
   * @param stored the path as the store has it
   */
  public record Copy(String path, Store store, String stored, boolean inMod) {
    public byte[] read() {
      return guarded(path, () -> store.read(stored));
    }
  }

  private record Mounted(SourceKind.Rank rank, Store store) {}

  private interface Access<T extends @Nullable Object> {
    T run() throws IOException;
  }

  private final List<Mounted> mounted = new CopyOnWriteArrayList<>();

  /** Puts a store before all others of its rank. */
  public synchronized void add(SourceKind.Rank rank, Store store) {
    int at = 0;
    while (at < mounted.size() && mounted.get(at).rank.compareTo(rank) < 0) {
      at++;
    }
    mounted.add(at, new Mounted(rank, store));
  }

  /** Returns the first copy of a file, or throws an exception that says where it looked. */
  public Copy require(String path, boolean withMods) {
    Copy copy = find(path, withMods, null);
    if (copy == null) {
      throw new AssetException(path, guarded(path, () -> whyMissing(path)));
    }
    return copy;
  }

  /** Returns the first copy of a file that lies beneath a given one, or the first of all. */
  public @Nullable Copy find(String path, boolean withMods, @Nullable Copy above) {
    AssetPaths.check(path);
    boolean beneath = above == null;
    for (Mounted each : mounted) {
      boolean mod = each.rank == SourceKind.Rank.MOD;
      if (beneath && (withMods || !mod)) {
        String stored = SearchPath.<@Nullable String>guarded(path, () -> each.store.find(path));
        if (stored != null) {
          return new Copy(path, each.store, stored, mod);
        }
      }
      beneath |= above != null && above.store.equals(each.store);
    }
    return null;
  }

  /** Returns the stamp of the first copy of a file, and never fails. */
  public FileStamp stamp(String path) {
    try {
      Copy copy = find(path, true, null);
      return copy == null ? FileStamp.NONE : guarded(path, () -> copy.store.stamp(copy.stored));
    } catch (AssetException e) {
      return FileStamp.NONE;
    }
  }

  /** Returns the sorted paths below a folder in any store, with their accents composed. */
  public List<String> list(String folder) {
    String prefix = AssetPaths.prefix(folder);
    var paths = new TreeSet<String>();
    for (Mounted each : mounted) {
      for (String path : guarded(folder, () -> each.store.list(stored(each.store, prefix)))) {
        paths.add(AssetPaths.composed(path));
      }
    }
    return List.copyOf(paths);
  }

  /** Returns the sorted names of some files directly in a folder, with their accents composed. */
  public List<String> namesIn(String folder, boolean withMods, Predicate<String> wanted) {
    String prefix = AssetPaths.prefix(folder);
    var names = new TreeSet<String>();
    for (Mounted each : mounted) {
      if (withMods || each.rank != SourceKind.Rank.MOD) {
        names.addAll(guarded(folder, () -> namesIn(each.store, prefix, "", wanted)));
      }
    }
    return List.copyOf(names);
  }

  /**
   * Returns the paths of the files with an ending in the nearest folder at or above a file that has
   * any. They are all from one store: the file's own, or else the first that is no mod. So a mod or
   * a pack that brings such a file changes nothing for a game that has its own.
   */
  public List<String> nearest(Copy file, String ending) {
    Set<Store> stores = new LinkedHashSet<>(List.of(file.store));
    for (Mounted each : mounted) {
      if (each.rank != SourceKind.Rank.MOD) {
        stores.add(each.store);
      }
    }
    for (int end = file.path.length(); end > 0; ) {
      end = file.path.lastIndexOf('/', end - 2) + 1;
      String prefix = file.path.substring(0, end);
      for (Store store : stores) {
        Set<String> names = guarded(file.path, () -> namesIn(store, prefix, ending, name -> true));
        if (!names.isEmpty()) {
          return names.stream().map(name -> prefix + name).toList();
        }
      }
    }
    return List.of();
  }

  private static Set<String> namesIn(
      Store store, String prefix, String ending, Predicate<String> wanted) throws IOException {
    String folder = stored(store, prefix);
    Set<String> names = new TreeSet<>();
    for (String name : store.namesIn(folder, ending)) {
      String composed = AssetPaths.composed(name);
      // On other systems' disks and in zips, macOS keeps a file's attributes in a twin named so.
      if (!name.startsWith("._") && wanted.test(composed) && store.has(folder + name)) {
        names.add(composed);
      }
    }
    return names;
  }

  /** Returns a folder's prefix with its accents coded as a store has them. */
  private static String stored(Store store, String prefix) throws IOException {
    String near =
        AssetPaths.isAscii(prefix)
            ? null
            : store.nearMatch(prefix.substring(0, prefix.length() - 1));
    return near != null && AssetPaths.same(near + "/", prefix) ? near + "/" : prefix;
  }

  /** Returns a path with the letter case that the stores give it, or its deepest known folder. */
  public String respell(String path) {
    for (int end = path.length(); end > 0; end = path.lastIndexOf('/', end - 1)) {
      String part = path.substring(0, end);
      String known = SearchPath.<@Nullable String>guarded(path, () -> nearMatch(part));
      if (known != null) {
        return AssetPaths.composed(known) + path.substring(end);
      }
    }
    return path;
  }

  private @Nullable String nearMatch(String path) throws IOException {
    String first = null;
    for (Mounted each : mounted) {
      String near = each.store.nearMatch(path);
      if (near != null && AssetPaths.same(near, path)) {
        return near;
      }
      first = first == null ? near : first;
    }
    return first;
  }

  private String whyMissing(String path) throws IOException {
    if (mounted.isEmpty()) {
      return "not found, as there are no asset sources; name one with Game.assets(...)";
    }
    for (Mounted each : mounted) {
      String near = each.store.nearMatch(path);
      if (near != null && !AssetPaths.same(near, path) && each.store.has(near)) {
        return "not found, but " + each.store + " has \"" + near + "\"; letter case must match";
      }
    }
    return mounted.stream()
        .map(each -> each.store.toString())
        .collect(Collectors.joining("; ", "not found; looked in ", ""));
  }

  private static <T extends @Nullable Object> T guarded(String path, Access<T> access) {
    try {
      return access.run();
    } catch (InvalidPathException e) {
      throw new AssetException(
          path, "this system cannot name such a file (is its locale UTF-8?): " + e.getReason(), e);
    } catch (IOException | UncheckedIOException e) {
      throw new AssetException(path, IoMessages.of(e), e);
    } catch (OutOfMemoryError e) {
      throw new AssetException(path, "there is not enough memory to read it; raise -Xmx", e);
    }
  }

  @Override
  public void close() {
    for (Mounted each : mounted) {
      try {
        each.store.close();
      } catch (IOException e) {
        System.getLogger("kinora.assets").log(Level.WARNING, "Cannot close " + each.store, e);
      }
    }
  }
}
