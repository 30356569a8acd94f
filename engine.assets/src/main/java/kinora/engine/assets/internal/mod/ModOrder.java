package kinora.engine.assets.internal.mod;

import static kinora.engine.assets.internal.AssetSeam.PLATFORM;

import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kinora.engine.api.AssetException;
import kinora.engine.api.AssetScope;
import kinora.engine.assets.AssetSource;
import kinora.engine.assets.Assets;
import kinora.engine.assets.Mod;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.Toml;
import kinora.engine.assets.internal.pack.PackStore;
import kinora.engine.assets.internal.source.IoMessages;
import kinora.engine.assets.internal.source.SearchPath;
import kinora.engine.assets.internal.source.SizeLimits;
import kinora.engine.assets.internal.source.SourceKind;
import kinora.engine.assets.internal.source.Store;

/** Puts mods after their dependencies and otherwise in the order given, skipping the unsound. */
public final class ModOrder {
  private record Found(Path place, Descriptor mod, List<String> paths) {}

  private final Map<String, Found> found = new LinkedHashMap<>();
  private final Map<String, Found> loaded = new LinkedHashMap<>();
  private final Set<String> refused = new HashSet<>();
  private final Set<String> skipped = new LinkedHashSet<>();

  /** Reads the mods at some places, each a folder or a pack. */
  public ModOrder(List<Path> places) {
    places.forEach(this::read);
    found.keySet().forEach(id -> load(id, new ArrayList<>()));
  }

  /** Returns the folders and packs in a folder, by name, and none if there is no such folder. */
  public static List<Path> placesIn(Path folder) {
    if (!PLATFORM.isFolder(folder)) {
      return List.of();
    }
    try {
      return PLATFORM.entries(folder).stream()
          .filter(entry -> !name(entry).startsWith("."))
          .filter(entry -> PLATFORM.isFolder(entry) || name(entry).matches("(?i).*\\.(pack|zip)"))
          .sorted(Comparator.comparing(ModOrder::name))
          .toList();
    } catch (IOException e) {
      throw new AssetException(
          folder.toString(), "the folder of mods cannot be listed: " + IoMessages.of(e), e);
    }
  }

  private static String name(Path entry) {
    return entry.getFileName().toString();
  }

  private void read(Path place) {
    AssetSource source =
        PLATFORM.isFolder(place) ? AssetSource.folder(place) : AssetSource.pack(place);
    try (AssetScope assets = Assets.open(source)) {
      Descriptor mod = assets.load("mod.toml", file -> Descriptor.read(Toml.read(file.text())));
      Found earlier = found.putIfAbsent(mod.id(), new Found(place, mod, assets.list("")));
      if (earlier != null) {
        skip(place, "its id \"" + mod.id() + "\" is that of " + earlier.place);
      }
    } catch (AssetException e) {
      skip(place, String.valueOf(e.getMessage()));
    }
  }

  /** Loads a mod after those that it needs; {@code chain} holds the mods that wait for it. */
  private void load(String id, List<String> chain) {
    Found next = found.get(id);
    if (next == null || loaded.containsKey(id) || refused.contains(id)) {
      return;
    }
    chain.add(id);
    for (String needed : next.mod.dependencies()) {
      String problem = null;
      if (chain.contains(needed)) {
        var cycle = chain.subList(chain.indexOf(needed), chain.size());
        problem = "its dependencies form a cycle: " + String.join(" > ", cycle) + " > " + needed;
      } else if (chain.size() == SizeLimits.NESTING) {
        problem = "its dependencies nest past the limit of " + SizeLimits.NESTING;
      } else {
        load(needed, chain);
        if (!loaded.containsKey(needed)) {
          String state = found.containsKey(needed) ? "skipped" : "missing";
          problem = "it needs \"" + needed + "\", which is " + state;
        }
      }
      if (problem != null) {
        refused.add(id);
        skip(next.place, problem);
        break;
      }
    }
    chain.remove(chain.size() - 1);
    if (!refused.contains(id)) {
      loaded.put(id, next);
    }
  }

  private void skip(Path place, String reason) {
    report("The mod " + place + " is skipped: " + reason);
  }

  /** Logs and lists, once, that a mod or one of its files is left out. Any thread may call it. */
  public synchronized void report(String line) {
    if (skipped.add(line)) {
      System.getLogger("kinora.assets").log(Level.WARNING, () -> line);
    }
  }

  /** Puts the sound mods over the game's own files, the weakest first. */
  public void mount(SearchPath files) {
    for (Found each : loaded.values()) {
      Path place = each.place;
      Store store = PLATFORM.isFolder(place) ? PLATFORM.openFolder(place) : PackStore.open(place);
      files.add(
          SourceKind.Rank.MOD, new ModStore(each.mod.id(), store, each.paths, files::respell));
    }
  }

  public List<Mod> loaded() {
    return loaded.values().stream().<Mod>map(Found::mod).toList();
  }

  public synchronized List<String> skipped() {
    return List.copyOf(skipped);
  }

  /** A {@code mod.toml}, less the mod's own fields, such as an author. Saves store its name. */
  public record Descriptor(String id, String name, String version, List<String> dependencies)
      implements Mod {
    private static final int FORMAT = 1;

    static Descriptor read(DataValue root) {
      DataValue format = root.get("format");
      if (format.integer(1, Integer.MAX_VALUE, FORMAT) > FORMAT) {
        throw format.fault("format " + format + " needs a newer game; this one reads " + FORMAT);
      }
      String id = root.get("id").text();
      if (id.isBlank()) {
        throw root.get("id").expected("an id");
      }
      return new Descriptor(
          id,
          root.get("name").text(),
          root.get("version").text(),
          root.get("dependencies").items().stream().map(DataValue::text).toList());
    }
  }
}
