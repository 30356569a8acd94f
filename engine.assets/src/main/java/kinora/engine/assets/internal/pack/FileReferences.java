package kinora.engine.assets.internal.pack;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetException;
import kinora.engine.api.AssetFile;
import kinora.engine.assets.internal.bmfont.FontDescription;
import kinora.engine.assets.internal.data.BadValue;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.Json;
import kinora.engine.assets.internal.data.Toml;
import kinora.engine.assets.internal.data.Xml;
import kinora.engine.assets.internal.gdx.GdxAtlas;
import kinora.engine.assets.internal.source.AssetPaths;
import kinora.engine.assets.internal.source.MovedFiles;

/**
 * Finds all the files that another names, without loading them. Each comes as it is written, with
 * the one that is read if it fails.
 */
final class FileReferences {
  private static final Set<String> TILED_KINDS = Set.of("map", "tileset", "template");
  private static final Set<String> NAMING_FIELDS = Set.of("source", "template", "image");

  /** For each reference, the one that its reader falls back on. */
  private final Map<String, String> found = new LinkedHashMap<>();

  private FileReferences() {}

  /** Returns the finder of the references in a file, if one of its name may have any. */
  static Optional<AssetDecoder<Map<String, String>>> finder(String path) {
    AssetDecoder<Map<String, String>> finder =
        switch (path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
          case "tmx", "tsx", "tx", "tmj", "tsj", "tj", "json", "ldtk", "ldtkl" ->
              FileReferences::inDocument;
          case "world", "tiled-project" -> TiledReferences::in;
          case "toml" -> FileReferences::inToml;
          case "atlas" -> FileReferences::inGdxAtlas;
          case "ase", "aseprite" -> AsepriteReferences::in;
          case "svg", "svgz" -> SvgReferences::in;
          case "fnt", "xml" -> FileReferences::inBmFont;
          default -> null;
        };
    return Optional.ofNullable(finder);
  }

  private static Map<String, String> inDocument(AssetFile file) throws IOException {
    String text = file.text();
    if (LdtkReferences.mayBeIn(text)) {
      return LdtkReferences.in(file, Json.read(text, Json.Kind.LDTK));
    }
    var references = new FileReferences();
    references.scanText(text, file.path());
    return references.found;
  }

  private static Map<String, String> inToml(AssetFile file) {
    var references = new FileReferences();
    try {
      references.scanUi(Toml.read(file.text()), file.path());
    } catch (IOException | BadValue | AssetException e) {
      // The game may read it in a way of its own.
    }
    return references.found;
  }

  private static Map<String, String> inGdxAtlas(AssetFile file) throws IOException {
    var references = new FileReferences();
    if (GdxAtlas.recognises(file)) {
      GdxAtlas.pages(file).forEach(page -> references.add("image", page));
    }
    return references.found;
  }

  private static Map<String, String> inBmFont(AssetFile file) throws IOException {
    return FontDescription.isOne(file.bytes()) ? BmFontReferences.in(file.bytes()) : Map.of();
  }

  private void scanText(String text, String path) throws IOException {
    if (Xml.isXml(text)) {
      scan(Xml.read(text));
    } else {
      scanDocument(json(text), path);
    }
  }

  private void scanUi(DataValue root, String path) {
    UiReferences.in(root, path).forEach(reference -> found.put(reference, reference));
  }

  /** A large map must be read in bulk, but a game's own "data" may be any list. */
  private static DataValue json(String text) throws IOException {
    if (text.contains("\"tilelayer\"")) {
      return Json.read(text, Json.Kind.MAP);
    }
    return Json.read(text, text.contains("\"meta\"") ? Json.Kind.ATLAS : Json.Kind.DATA);
  }

  private static boolean namesFile(String field, boolean inFileProperty) {
    return NAMING_FIELDS.contains(field) || (inFileProperty && field.equals("value"));
  }

  private void add(String field, String reference) {
    found.put(reference, field.equals("value") ? reference : MovedFiles.ifAbsolute(reference));
  }

  private void addSheet(DataValue holder, String path) {
    String image = holder.get("image").text(AssetPaths.twin(path, ".png"));
    found.put(image, MovedFiles.beside(image));
  }

  private void scan(Xml element) {
    boolean isFile = "file".equals(element.attribute("type"));
    for (var attribute : element.attributes().entrySet()) {
      if (namesFile(attribute.getKey(), isFile)) {
        add(attribute.getKey(), attribute.getValue());
      }
    }
    element.children().forEach(this::scan);
  }

  private void scanDocument(DataValue root, String path) {
    if (!root.isTable()) {
      return;
    }
    DataValue meta = root.get("meta");
    if (root.get("type").isText() && TILED_KINDS.contains(root.get("type").text())) {
      scan(root);
    } else if (meta.isTable() && root.get("textures").isList()) {
      root.get("textures").items().forEach(texture -> addSheet(texture, path));
    } else if (meta.isTable() && root.get("frames").isPresent()) {
      addSheet(meta, path);
      meta.get("related_multi_packs").items().forEach(page -> found.put(page.text(), page.text()));
    } else {
      scanUi(root, path);
    }
  }

  private void scan(DataValue value) {
    if (value.isList()) {
      value.items().forEach(this::scan);
    } else if (value.isTable()) {
      boolean isFile = value.get("type").isText() && value.get("type").text().equals("file");
      for (var field : value.fields().entrySet()) {
        if (field.getValue().isText() && namesFile(field.getKey(), isFile)) {
          add(field.getKey(), field.getValue().text());
        } else if (!field.getKey().equals("value")) {
          scan(field.getValue());
        }
      }
    }
  }
}
