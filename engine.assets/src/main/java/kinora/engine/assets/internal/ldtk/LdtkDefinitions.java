package kinora.engine.assets.internal.ldtk;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import kinora.engine.api.AssetFile;
import kinora.engine.api.scene.Image;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.image.ImageDecoder;
import kinora.engine.assets.internal.source.MovedFiles;
import kinora.engine.assets.internal.source.NameIndex;
import kinora.engine.assets.internal.source.SizeLimits;
import kinora.engine.assets.internal.tilemap.MapTile;
import kinora.engine.assets.internal.tilemap.TiledProperties;
import org.jspecify.annotations.Nullable;

/**
 * What the levels of a project share. A tileset's image is loaded when a level first uses it, since
 * a project often has some that only its editor shows.
 */
final class LdtkDefinitions {
  final AssetFile file;
  final LdtkBudget budget;

  /** The tilesets that are in use. */
  final NameIndex<LdtkTileset> tilesetsByName = new NameIndex<>();

  private final DataValue root;
  private final Map<Integer, DataValue> layers;
  private final Map<Integer, DataValue> entities;
  private final Map<Integer, DataValue> tilesets;
  private final Map<Integer, LdtkTileset> loaded = new HashMap<>();
  private final Map<DataValue, IntGridValues> values = new HashMap<>();
  private final Map<DataValue, TiledProperties> tags = new HashMap<>();
  private final Set<String> warnings = new HashSet<>();

  LdtkDefinitions(AssetFile file, DataValue root, LdtkBudget budget) {
    this.file = file;
    this.root = root;
    this.budget = budget;
    DataValue all = root.get("defs");
    if (!all.isPresent()) {
      throw all.expected("the definitions of an LDtk project");
    }
    layers = byUid(all.get("layers"));
    entities = byUid(all.get("entities"));
    tilesets = byUid(all.get("tilesets"));
  }

  private static Map<Integer, DataValue> byUid(DataValue list) {
    Map<Integer, DataValue> byUid = new HashMap<>();
    list.items().forEach(each -> byUid.putIfAbsent(LdtkValues.uid(each.get("uid")), each));
    return byUid;
  }

  private static DataValue find(Map<Integer, DataValue> all, DataValue uid, String kind) {
    DataValue found = all.get(LdtkValues.uid(uid));
    if (found == null) {
      throw uid.expected("the uid of one of the project's " + kind);
    }
    return found;
  }

  DataValue root() {
    return root;
  }

  DataValue layer(DataValue uid) {
    return find(layers, uid, "layers");
  }

  DataValue entity(DataValue uid) {
    return find(entities, uid, "entities");
  }

  IntGridValues values(DataValue layer) {
    return values.computeIfAbsent(layer, key -> new IntGridValues(layer, budget));
  }

  /** Returns the tags in a field of a definition as properties, which all its instances share. */
  TiledProperties tags(DataValue definition, String field, String kind) {
    return tags.computeIfAbsent(
        definition,
        key -> {
          var properties = new NameIndex<Object>();
          LdtkValues.addTags(properties, LdtkValues.texts(definition.get(field)));
          String name = definition.get("identifier").text("");
          return LdtkValues.properties(kind + " \"" + name + "\" of " + file.path(), properties);
        });
  }

  /** Returns a tileset, or null if it is not named or has been deleted in the editor. */
  @Nullable LdtkTileset tileset(DataValue uid) {
    DataValue definition = uid.isPresent() ? tilesets.get(LdtkValues.uid(uid)) : null;
    return definition == null
        ? null
        : loaded.computeIfAbsent(LdtkValues.uid(uid), key -> load(definition));
  }

  private LdtkTileset load(DataValue definition) {
    String reference = definition.get("relPath").text("");
    var tileset = new LdtkTileset(definition, reference.isEmpty() ? null : image(reference));
    tilesetsByName.add(tileset.name, tileset);
    if (definition.get("embedAtlas").isPresent() && reference.isEmpty()) {
      warn(
          "tileset \"%s\" is LDtk's built-in icons, which no file holds, so its tiles are blank; to show them, use a tileset with an image of your own"
              .formatted(tileset.name));
    } else if (reference.isEmpty()) {
      warn(
          "tileset \"%s\" has no image, so its tiles are blank; choose one in LDtk"
              .formatted(tileset.name));
    }
    return tileset;
  }

  Image image(String reference) {
    return MovedFiles.load(file, reference, ImageDecoder.INSTANCE);
  }

  /** Returns the tile that a rectangle of a tileset shows, or null if it shows none. */
  @Nullable MapTile tile(DataValue rectangle) {
    LdtkTileset tileset = tileset(rectangle.get("tilesetUid"));
    if (tileset == null) {
      return null;
    }
    // Before LDtk 1.0, the four numbers are a list.
    List<DataValue> numbers =
        rectangle.get("srcRect").isPresent()
            ? LdtkValues.tuple(rectangle.get("srcRect"), 4)
            : Stream.of("x", "y", "w", "h").map(rectangle::get).toList();
    int most = SizeLimits.IMAGE_SIDE;
    budget.charge(LdtkBudget.PART, rectangle);
    MapTile tile =
        tileset.part(
            numbers.get(0).integer(0, most),
            numbers.get(1).integer(0, most),
            numbers.get(2).integer(1, most),
            numbers.get(3).integer(1, most));
    if (tile == null) {
      warnOfLostTiles(tileset);
    }
    return tile;
  }

  void warnOfLostTiles(LdtkTileset tileset) {
    warn(
        "some tiles lie outside the image of tileset \"%s\", and are left out; if its size has changed, save the project again in LDtk"
            .formatted(tileset.name));
  }

  private void warn(String message) {
    if (warnings.add(message)) {
      file.warn(message);
    }
  }
}
