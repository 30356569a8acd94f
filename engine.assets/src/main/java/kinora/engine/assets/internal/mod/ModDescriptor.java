package kinora.engine.assets.internal.mod;

import java.util.List;
import kinora.engine.assets.Mod;
import kinora.engine.assets.internal.data.DataValue;

/** The content of a {@code mod.toml}. Other fields, such as an author, are the mod's own affair. */
public record ModDescriptor(String id, String name, String version, List<String> dependencies)
    implements Mod {
  private static final int FORMAT = 1;

  static ModDescriptor read(DataValue root) {
    DataValue format = root.get("format");
    if (format.integer(1, Integer.MAX_VALUE, FORMAT) > FORMAT) {
      throw format.fault("format " + format + " needs a newer game; this one reads " + FORMAT);
    }
    String id = root.get("id").text();
    if (id.isBlank()) {
      throw root.get("id").expected("an id");
    }
    return new ModDescriptor(
        id,
        root.get("name").text(),
        root.get("version").text(),
        root.get("dependencies").items().stream().map(DataValue::text).toList());
  }
}
