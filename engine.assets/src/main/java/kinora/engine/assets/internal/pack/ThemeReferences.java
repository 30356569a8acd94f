package kinora.engine.assets.internal.pack;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import kinora.engine.assets.internal.data.DataValue;

/**
 * Finds the files that a UI's theme names. A game's own data may have fields of the same names, so
 * a file counts only if it has a version, a table of a theme's and "theme" in its path.
 */
final class ThemeReferences {
  private static final Set<String> PICTURE_FIELDS = Set.of("image", "atlas", "svg");
  private static final List<String> TOP_FIELDS =
      List.of("font", "bold-font", "fallback-fonts", "image", "atlas");
  private static final List<String> TABLES = List.of("parts", "own", "icons");

  private ThemeReferences() {}

  static boolean mayBeTheme(String path) {
    return path.toLowerCase(Locale.ROOT).matches(".*theme.*\\.(toml|json)");
  }

  static List<String> in(DataValue root) {
    var found = new ArrayList<String>();
    boolean hasTable = TABLES.stream().anyMatch(name -> root.get(name).isTable());
    if (root.get("version").isPresent() && (hasTable || root.get("colors").isTable())) {
      TOP_FIELDS.forEach(name -> add(root.get(name), found));
      for (String name : TABLES) {
        if (root.get(name).isTable()) {
          root.get(name).fields().values().forEach(entry -> scan(entry, found));
        }
      }
      if (root.get("icons").isTable()) {
        root.get("icons").fields().values().forEach(icon -> add(icon, found));
      }
    }
    return found;
  }

  private static void scan(DataValue value, List<String> found) {
    if (value.isTable()) {
      for (var field : value.fields().entrySet()) {
        if (PICTURE_FIELDS.contains(field.getKey())) {
          add(field.getValue(), found);
        }
        scan(field.getValue(), found);
      }
    }
  }

  private static void add(DataValue paths, List<String> found) {
    for (DataValue path : paths.isList() ? paths.items() : List.of(paths)) {
      if (path.isText()) {
        found.add(path.text());
      }
    }
  }
}
