package kinora.engine.assets;

import com.github.luben.zstd.Zstd;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Node;
import kinora.engine.assets.map.MapLayer;
import kinora.engine.assets.map.MapWorld;
import kinora.engine.assets.map.TiledMap;

/** Small files that use Tiled's projects, worlds, Zstandard and embedded images. */
final class TiledSeeds {
  static final String PROJECT =
      """
      {"folders": ["."], "objectTypesFile": "", "propertyTypes": [
       {"type": "class", "name": "Enemy", "useAs": ["object", "tile"], "members": [
        {"name": "health", "type": "int", "value": 10},
        {"name": "speed", "type": "float", "value": 2},
        {"name": "cry", "type": "file", "value": "sounds/cry.ogg"},
        {"name": "glow", "type": "color", "value": ""},
        {"name": "facing", "type": "string", "propertyType": "Side", "value": "Left"},
        {"name": "loot", "type": "class", "propertyType": "Loot", "value": {"count": 3, "icon": "gem.png"}},
        {"name": "drops", "type": "list", "value": [{"type": "class", "propertyType": "Loot", "value": {}}]}]},
       {"type": "class", "name": "Loot", "useAs": ["property"], "members": [
        {"name": "count", "type": "int", "value": 1},
        {"name": "weight", "type": "float", "value": 0.5},
        {"name": "icon", "type": "file", "value": "coin.png"},
        {"name": "label", "type": "string", "value": "coin"},
        {"name": "tint", "type": "color", "value": "#ff00ff00"},
        {"name": "hurts", "type": "int", "propertyType": "Elements", "value": 0}]},
       {"type": "class", "name": "Cave", "useAs": ["map"], "members": [
        {"name": "gravity", "type": "float", "value": 9.5}, {"name": "dark", "type": "bool", "value": true}]},
       {"type": "class", "name": "Cave", "useAs": ["layer"], "members": [
        {"name": "collision", "type": "string", "value": "solid"}]},
       {"type": "class", "name": "Ledge", "useAs": ["object", "tile"], "members": [
        {"name": "collision", "type": "int", "propertyType": "Collision", "value": 1}]},
       {"type": "class", "name": "Prop", "useAs": ["object"], "members": [
        {"name": "collision", "type": "string", "value": ""}]},
       {"type": "enum", "name": "Side", "storageType": "string", "values": ["Left", "Right"], "valuesAsFlags": false},
       {"type": "enum", "name": "Collision", "storageType": "int", "values": ["solid", "one-way"]},
       {"type": "enum", "name": "Elements", "storageType": "int", "values": ["Fire", "Ice", "Acid"], "valuesAsFlags": true}]}
      """;
  static final String OBJECT_TYPES =
      """
      <objecttypes>
       <objecttype name="Enemy" color="#a0a0a4">
        <property name="health" type="int" default="7"/>
        <property name="armour" type="int"/>
        <property name="cry" type="file" default="cry.ogg"/>
        <property name="facing" type="string" propertytype="Side" default="Right"/>
        <property name="loot" type="class" propertytype="Loot"/>
       </objecttype>
      </objecttypes>
      """;
  static final String WORLD =
      """
      {"type": "world", "onlyShowAdjacentMaps": false,
       "maps": [{"fileName": "rooms/hall.tmx", "x": -24, "y": 8, "width": 24, "height": 16}],
       "patterns": [{"regexp": "^(?:cave|pit)_(-?\\\\d+)_0*([0-9]{1,3})\\\\.tm[xj]",
        "multiplierX": 24, "multiplierY": 16, "offsetX": 0, "offsetY": -16}]}
      """;
  private static final String CLASSES =
      """
      {"type": "map", "class": "Cave", "orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,
       "layers": [{"type": "objectgroup", "class": "Cave", "objects": [
        {"id": 1, "type": "Enemy", "width": 4, "height": 4, "properties": [
         {"name": "facing", "type": "string", "propertytype": "Side", "value": "Right"},
         {"name": "loot", "type": "class", "propertytype": "Loot", "value": {"hurts": 5, "tint": "#80ff0000", "icon": "a.png"}}]}]}]}
      """;

  private TiledSeeds() {}

  /** Returns a square map, to lie one folder below {@link TiledTest#withArt}. */
  static String zstdMap(int side, byte[] data) {
    return """
        <map orientation="orthogonal" width="%1$s" height="%1$s" tilewidth="8" tileheight="8">
         <tileset firstgid="1" source="../art/cave.tsx"/>
         <layer name="l" width="%1$s" height="%1$s"><data encoding="base64" compression="zstd">%2$s</data></layer>
        </map>"""
        .formatted(side, Base64.getEncoder().encodeToString(data));
  }

  private static String chunks(byte[] packed) {
    return """
        <map orientation="orthogonal" infinite="1" width="9" height="9" tilewidth="8" tileheight="8">
         <tileset firstgid="1" source="../art/cave.tsx"/>
         <group><layer name="l"><data encoding="base64" compression="zstd">
          <chunk x="-48" y="16" width="32" height="32">%1$s</chunk>
          <chunk x="9000" y="-7" width="8" height="128">%1$s</chunk>
         </data></layer></group>
        </map>"""
        .formatted(Base64.getEncoder().encodeToString(packed));
  }

  /** Returns a map whose tileset and image layer both have an embedded image. */
  static String embedding(byte[] png) {
    return """
        <map orientation="orthogonal" width="1" height="1" tilewidth="4" tileheight="4">
         <tileset firstgid="1" name="t" tilewidth="4" tileheight="4">%1$s</tileset>
         <imagelayer repeatx="1">%1$s</imagelayer>
         <layer name="l" width="1" height="1"><data encoding="csv">2</data></layer>
        </map>"""
        .formatted(
            "<image format='png' trans='050000'><data encoding='base64'>\n %s\n</data></image>"
                .formatted(Base64.getEncoder().encodeToString(png)));
  }

  static List<FuzzTarget> in(Fixture files) {
    var cells = ByteBuffer.allocate(4 * 32 * 32).order(ByteOrder.LITTLE_ENDIAN);
    for (var random = new Random(1); cells.hasRemaining(); ) {
      cells.putInt(random.nextInt(7) | (random.nextInt(9) / 8) << 31);
    }
    byte[] packed = Zstd.compress(cells.array(), 5);
    files
        .with("zstd/cells", packed)
        .with("zstd/map.tmx", zstdMap(32, packed))
        .with("zstd/chunks.tmx", chunks(packed))
        .with("embedded.tmx", embedding(Png.encode(Fixture.coordinates(8, 4))))
        .with("classes/game.tiled-project", PROJECT)
        .with("classes/map.tmj", CLASSES)
        .with("types/game.tiled-project", PROJECT.replace("File\": \"", "File\": \"types.xml"))
        .with("types/types.xml", OBJECT_TYPES)
        .with("types/map.tmj", CLASSES)
        .with("world/all.world", WORLD)
        .with("world/rooms/hall.tmx", TiledTest.TMX.replace("../", "../../"))
        .with("world/cave_0_1.tmx", TiledTest.TMX)
        .with("world/pit_-1_02.tmj", TiledTest.JSON);
    return List.of(
        new FuzzTarget("zstd/cells", false, assets -> rewrapped(files, assets)),
        new FuzzTarget("zstd/map.tmx", true, assets -> map(assets, "zstd/map.tmx")),
        new FuzzTarget("zstd/chunks.tmx", true, assets -> map(assets, "zstd/chunks.tmx")),
        new FuzzTarget("embedded.tmx", true, assets -> map(assets, "embedded.tmx")),
        new FuzzTarget(
            "classes/game.tiled-project", true, assets -> map(assets, "classes/map.tmj")),
        new FuzzTarget("classes/map.tmj", true, assets -> map(assets, "classes/map.tmj")),
        new FuzzTarget("types/types.xml", true, assets -> map(assets, "types/map.tmj")),
        new FuzzTarget(
            "world/all.world",
            true,
            assets -> assets.load("world/all.world", MapWorld.DECODER).node(1)));
  }

  /** Puts compressed cells into a map, since damage to their base64 would seldom reach them. */
  private static Node rewrapped(Fixture files, AssetScope assets) {
    files.with("zstd/rewrapped.tmx", zstdMap(32, assets.bytes("zstd/cells")));
    return map(assets, "zstd/rewrapped.tmx");
  }

  private static Node map(AssetScope assets, String path) {
    TiledMap map = assets.load(path, TiledMap.DECODER);
    map.layers().forEach(MapLayer::colliders);
    map.objects().forEach(object -> object.properties().names());
    return map.node(1);
  }
}
