package kinora.engine.assets.internal.ldtk;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetException;
import kinora.engine.api.AssetFile;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.data.BadValue;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.Json;
import kinora.engine.assets.internal.source.SizeLimits;
import kinora.engine.assets.internal.tilemap.MapContent;
import kinora.engine.assets.internal.tilemap.WorldContent;
import org.jspecify.annotations.Nullable;

/** Reads an LDtk project: its worlds, and where each level lies and is stored. */
public final class LdtkProject {
  private static final AssetDecoder<DataValue> LEVEL_FILE = LdtkProject::parse;

  private final AssetFile file;
  private final LdtkBudget budget = new LdtkBudget();
  private final LevelReader levels;

  private LdtkProject(AssetFile file, DataValue root) {
    this.file = file;
    levels = new LevelReader(new LdtkDefinitions(file, root, budget));
  }

  /** Parses JSON that may be LDtk's, unless its text and its tiles together could fill the heap. */
  public static DataValue parse(AssetFile file) throws IOException {
    SizeLimits.checkTotal("reading it", file.bytes().length, 10);
    return Json.read(file.text(), Json.Kind.LDTK);
  }

  /** Returns whether some JSON is an LDtk project. */
  public static boolean isOne(DataValue root) {
    return root.isTable() && root.get("jsonVersion").isPresent();
  }

  /** Returns the worlds, of which there is at least one. */
  public static List<WorldContent> read(AssetFile file, DataValue root) throws IOException {
    String version = root.get("jsonVersion").text();
    if (version.matches("0\\.[0-8](\\..*)?")) {
      throw new IOException(
          "it was saved by LDtk %s, and the oldest that is read is 0.9; save it in a newer LDtk"
              .formatted(version));
    }
    var project = new LdtkProject(file, root);
    return worlds(root).stream().map(project::world).toList();
  }

  /** Returns what holds the levels of each world. A project of one world holds them itself. */
  public static List<DataValue> worlds(DataValue root) {
    List<DataValue> worlds = root.get("worlds").items();
    return worlds.isEmpty() ? List.of(root) : worlds;
  }

  /** Returns the reference to the file that holds a level, or "" if it is in the project's own. */
  public static String fileOf(DataValue level) {
    return level.get("layerInstances").isPresent() ? "" : level.get("externalRelPath").text("");
  }

  /** Returns a level in full, from a file of its own if it has one. */
  public static DataValue whole(AssetFile project, DataValue level) {
    String reference = fileOf(level);
    return reference.isEmpty() ? level : project.load(reference, LEVEL_FILE);
  }

  /** The levels of a linear layout are saved with no place, and are laid edge to edge. */
  private WorldContent world(DataValue world) {
    String layout =
        world.get("worldLayout").oneOf("Free", "GridVania", "LinearHorizontal", "LinearVertical");
    List<MapContent> maps = new ArrayList<>();
    Point next = layout.startsWith("Linear") ? Point.ORIGIN : null;
    for (DataValue level : world.get("levels").items()) {
      MapContent map = level(level, next);
      maps.add(map);
      if (next != null) {
        Rect box = map.bounds();
        next = layout.endsWith("Vertical") ? Point.at(0, box.minY()) : Point.at(box.maxX(), 0);
      }
    }
    return new WorldContent(world.get("identifier").text(MapContent.nameOf(file.path())), maps);
  }

  private MapContent level(DataValue entry, @Nullable Point corner) {
    DataValue level = whole(file, entry);
    try {
      budget.chargeTree(level);
      return levels.read(level, corner);
    } catch (BadValue e) {
      if (fileOf(entry).isEmpty() || e.isWithin(levels.definitions().root())) {
        throw e;
      }
      throw new AssetException(file.resolve(fileOf(entry)), String.valueOf(e.getMessage()), e);
    }
  }
}
