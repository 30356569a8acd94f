package kinora.engine.assets.internal.pack;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import kinora.engine.api.AssetFile;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.Json;
import kinora.engine.assets.internal.source.MovedFiles;

/** Finds the files that a Tiled world or project names. */
final class TiledReferences {
  private TiledReferences() {}

  /** Returns the references as they are written, each with the one that is read if it fails. */
  static Map<String, String> in(AssetFile file) throws IOException {
    Map<String, String> found = new LinkedHashMap<>();
    DataValue root = parsed(file);
    if (!root.isTable()) {
      return found;
    }
    for (DataValue map : root.get("maps").items()) {
      addMovable(map.get("fileName"), found);
    }
    addMovable(root.get("objectTypesFile"), found);
    for (DataValue type : root.get("propertyTypes").items()) {
      for (DataValue member : type.get("members").items()) {
        if (member.get("type").text("").equals("file")) {
          found.put(member.get("value").text(""), member.get("value").text(""));
        }
      }
    }
    found.remove("");
    return found;
  }

  /** A game may give the extension of a world to a format of its own. */
  private static DataValue parsed(AssetFile file) throws IOException {
    String start =
        new String(file.bytes(), 0, Math.min(64, file.bytes().length), StandardCharsets.UTF_8);
    return start.replace("\uFEFF", "").stripLeading().startsWith("{")
        ? Json.read(file.text(), Json.Kind.DATA)
        : DataValue.plain(null);
  }

  private static void addMovable(DataValue reference, Map<String, String> found) {
    found.put(reference.text(""), MovedFiles.ifAbsolute(reference.text("")));
  }
}
