package kinora.engine.assets.internal.tiled;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetFile;
import kinora.engine.api.scene.Font;
import kinora.engine.assets.internal.font.Fonts;
import kinora.engine.assets.internal.tiled.TextObject.TextStyle;
import kinora.engine.assets.internal.tilemap.TiledProperties;

/**
 * Finds the fonts of a map's text. Tiled names only a family on the artist's machine, so the font's
 * file is given by a property of the map that has the family's name.
 */
final class MapFonts {
  private static final AssetDecoder<Font> DECODER = file -> Fonts.decode(file.bytes());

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

  private Optional<Font> load(String family) {
    Optional<String> reference = properties.reference(family);
    if (reference.isEmpty() && !family.equals(TextStyle.ANY_FAMILY) && !family.equals("Inter")) {
      file.warn(
          "text in \"%s\" is drawn in the built-in font; give the map a file property of that name for the font"
              .formatted(family));
    }
    return reference.map(path -> file.load(path, DECODER).withFallback(Fonts.builtIn()));
  }
}
