package kinora.engine.assets.internal.tiled;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import kinora.engine.api.AssetFile;
import kinora.engine.api.scene.Font;
import kinora.engine.assets.internal.font.Fonts;
import kinora.engine.assets.internal.source.MovedFiles;
import kinora.engine.assets.internal.tiled.TextObject.TextStyle;
import kinora.engine.assets.internal.tilemap.TiledProperties;

/**
 * Finds the fonts of a map's text. Tiled names only a family on the artist's machine, so the font's
 * file is given by a property of the map that has the family's name.
 */
final class MapFonts {
  private final AssetFile file;
  private final TiledProperties properties;
  private final Map<String, Optional<Font>> found = new HashMap<>();

  MapFonts(AssetFile file, TiledProperties properties) {
    this.file = file;
    this.properties = properties;
  }

  /** Returns the font of a family, if the map gives one. */
  Optional<Font> find(String family) {
    return found.computeIfAbsent(family, this::load);
  }

  /**
   * Returns a file property as a reference from the map. One that leads outside is left to fail.
   */
  private String rewritten(String name, String written) {
    String path = properties.file(name);
    boolean outside = path.startsWith("..") || !MovedFiles.ifAbsolute(written).equals(written);
    return outside ? written : TiledFile.reference(file, path);
  }

  private Optional<Font> load(String family) {
    // The property may be a class's default, which is written from the project's folder.
    Optional<String> reference =
        properties.reference(family).map(written -> rewritten(family, written));
    if (reference.isEmpty() && !family.equals(TextStyle.ANY_FAMILY) && !family.equals("Inter")) {
      file.warn(
          "text in \"%s\" is drawn in the built-in font; give the map a file property of that name for the font"
              .formatted(family));
    }
    return reference.map(path -> file.font(path).withFallback(Fonts.builtIn()));
  }
}
