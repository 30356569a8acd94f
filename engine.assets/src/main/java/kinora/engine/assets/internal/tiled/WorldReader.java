package kinora.engine.assets.internal.tiled;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetFile;
import kinora.engine.api.internal.filekind.WantedFile;
import kinora.engine.api.internal.hosting.HostInterfaces.OpenAssetFile;
import kinora.engine.api.shape.Point;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.source.AssetPaths;
import kinora.engine.assets.internal.source.MovedFiles;
import kinora.engine.assets.internal.tiled.MapBudget.Spent;
import kinora.engine.assets.internal.tilemap.MapContent;
import org.jspecify.annotations.Nullable;

/** Reads a Tiled world: the maps that it lists, and those whose names match its patterns. */
public final class WorldReader {
  private static final int MOST_MAPS = 10_000;
  private static final int MOST_PATTERNS = 256;

  /** A map, and where the top left corner of Tiled's picture of it lies. */
  private record Entry(String reference, Point corner, DataValue source) {}

  private record Placed(MapContent content, Spent spent) {}

  /**
   * Reads a map at its place. What the maps before it have spent only makes it stop in time, so it
   * is no part of the key under which the map is cached.
   */
  private record Placer(Point corner, Spent before) implements AssetDecoder<Placed> {
    @Override
    public Placed decode(AssetFile file) throws IOException {
      MapBudget budget = MapBudget.inWorld(before);
      return new Placed(
          WantedFile.MAP.read(file, map -> MapReader.inWorld(map, corner, budget).read()),
          budget.spent());
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Placer placer && corner.equals(placer.corner);
    }

    @Override
    public int hashCode() {
      return corner.hashCode();
    }
  }

  private WorldReader() {}

  /** Returns a world's maps in its coordinates, given its parsed file. */
  public static List<MapContent> read(AssetFile file, DataValue root) {
    if (!isWorld(root)) {
      throw root.fault("it is neither an LDtk project nor a Tiled world");
    }
    List<MapContent> maps = new ArrayList<>();
    MapBudget budget = MapBudget.inWorld(Spent.NOTHING);
    for (Entry entry : entries(file, root)) {
      Placed map = MovedFiles.load(file, entry.reference, new Placer(entry.corner, budget.spent()));
      // A map that was cached has not been counted yet.
      budget.charge(map.spent.bytes(), entry.source);
      budget.chargeTileData(map.spent.tileData(), entry.source);
      maps.add(map.content);
    }
    return maps;
  }

  /** Tiled needs no type in a world, and saves an empty one with nothing else. */
  private static boolean isWorld(DataValue root) {
    if (!root.isTable()) {
      return false;
    }
    DataValue type = root.get("type");
    return (type.isText() && type.text().equals("world"))
        || root.get("maps").isList()
        || root.get("patterns").isList();
  }

  private static List<Entry> entries(AssetFile file, DataValue root) {
    List<Entry> entries = new ArrayList<>();
    for (DataValue map : root.get("maps").items()) {
      add(entries, new Entry(map.get("fileName").text(), ObjectShapes.point(map), map));
    }
    List<DataValue> written = root.get("patterns").items();
    if (written.size() > MOST_PATTERNS) {
      throw root.get("patterns").fault("they are past the limit of " + MOST_PATTERNS + " patterns");
    }
    if (written.isEmpty()) {
      return entries;
    }
    Set<String> taken = new HashSet<>();
    for (Entry entry : entries) {
      taken.add(AssetPaths.composed(file.resolve(MovedFiles.ifAbsolute(entry.reference))));
    }
    String folder = file.path().substring(0, file.path().lastIndexOf('/') + 1);
    List<String> names =
        new ArrayList<>(((OpenAssetFile) file).filesIn(folder, WorldReader::mayBeMap));
    names.sort(Comparator.comparing(AssetPaths::fold));
    var steps = new NamePattern.Steps();
    for (DataValue source : written) {
      var pattern = new WorldPattern(source);
      for (String name : names) {
        Point corner = pattern.corner(name, steps);
        if (corner != null && taken.add(AssetPaths.composed(file.resolve("./" + name)))) {
          add(entries, new Entry("./" + name, corner, source));
        }
      }
    }
    return entries;
  }

  /** A pattern need not match a whole name, so it would also find backups and pictures of maps. */
  private static boolean mayBeMap(String name) {
    String extension = AssetPaths.fold(name.substring(name.lastIndexOf('.') + 1));
    return List.of("tmx", "tmj", "json", "xml").contains(extension);
  }

  private static void add(List<Entry> entries, Entry entry) {
    if (entries.size() == MOST_MAPS) {
      throw entry.source.fault("the world is past the limit of " + MOST_MAPS + " maps");
    }
    entries.add(entry);
  }
}
