package kinora.engine.assets.internal.pack;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kinora.engine.api.AssetException;
import kinora.engine.api.AssetFile;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.ldtk.LdtkProject;
import kinora.engine.assets.internal.source.MovedFiles;

/**
 * Finds the files that an LDtk project needs: its levels, their backgrounds, the tilesets that they
 * use and the files that their fields name. Each is named from the project's folder, even in the
 * file of a level.
 */
final class LdtkReferences {
  private final Map<String, String> found = new LinkedHashMap<>();
  private final Set<String> levelFiles = new HashSet<>();
  private final Set<Double> tilesets = new HashSet<>();

  private LdtkReferences() {}

  /** Returns whether some text may be an LDtk project or level, to be read as {@link #in} says. */
  static boolean mayBeIn(String text) {
    return text.contains("\"layerInstances\"");
  }

  /**
   * Returns the references as they are written, each with the one that is read if it fails.
   *
   * @param root read as {@link Json.Kind#LDTK}
   */
  static Map<String, String> in(AssetFile file, DataValue root) {
    var references = new LdtkReferences();
    if (LdtkProject.isOne(root)) {
      for (DataValue world : LdtkProject.worlds(root)) {
        world.get("levels").items().forEach(level -> references.entry(file, level));
      }
      for (DataValue tileset : root.get("defs").get("tilesets").items()) {
        if (references.tilesets.contains(tileset.get("uid").number())) {
          references.image(tileset.get("relPath"));
        }
      }
    }
    references.found.remove("");
    return references.found;
  }

  private void entry(AssetFile file, DataValue entry) {
    String own = LdtkProject.fileOf(entry);
    if (!own.isEmpty() && !levelFiles.add(own)) {
      return;
    }
    found.put(own, own);
    try {
      level(LdtkProject.whole(file, entry));
    } catch (AssetException e) {
      // A missing file is reported as a reference, and a damaged one when its own turn comes.
      level(entry);
    }
  }

  private void level(DataValue level) {
    if (level.get("__bgPos").isPresent()) {
      image(level.get("bgRelPath"));
    }
    fields(level);
    for (DataValue layer : level.get("layerInstances").items()) {
      use(layer.get("__tilesetDefUid"));
      for (DataValue entity : layer.get("entityInstances").items()) {
        use(entity.get("__tile").get("tilesetUid"));
        fields(entity);
      }
    }
  }

  private void fields(DataValue holder) {
    for (DataValue field : holder.get("fieldInstances").items()) {
      DataValue value = field.get("__value");
      for (DataValue item : value.isList() ? value.items() : List.of(value)) {
        switch (field.get("__type").text("")) {
          case "FilePath", "Array<FilePath>" -> found.put(item.text(""), item.text(""));
          case "Tile", "Array<Tile>" -> use(item.get("tilesetUid"));
          default -> {}
        }
      }
    }
  }

  private void use(DataValue uid) {
    if (uid.isPresent()) {
      tilesets.add(uid.number());
    }
  }

  private void image(DataValue reference) {
    found.put(reference.text(""), MovedFiles.ifAbsolute(reference.text("")));
  }
}
