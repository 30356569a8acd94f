package kinora.engine.assets;

import static kinora.engine.assets.Fixture.refused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.github.luben.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Color;
import kinora.engine.api.shape.Ellipse;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Polygon;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.map.Cell;
import kinora.engine.assets.map.Flip;
import kinora.engine.assets.map.MapLayer;
import kinora.engine.assets.map.MapObject;
import kinora.engine.assets.map.MapProperties;
import kinora.engine.assets.map.Tile;
import kinora.engine.assets.map.TileMap;
import kinora.engine.assets.map.TiledMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TiledTest {
  static final String TSX =
      """
      <tileset name="cave" tilewidth="8" tileheight="8" margin="1" spacing="2" columns="3">
       <image source="cave.png"/>
       <tile id="1" type="ledge">
        <properties><property name="grip" type="float" value="0.25"/></properties>
        <objectgroup><object x="0" y="0" width="8" height="2"/></objectgroup>
       </tile>
       <tile id="2"><animation><frame tileid="3" duration="100"/><frame tileid="4" duration="50"/></animation></tile>
      </tileset>
      """;
  static final String TEMPLATE =
      """
      <template><tileset firstgid="7" source="cave.tsx"/>
       <object name="coin" gid="8" width="16" height="4">
        <properties><property name="worth" type="int" value="1"/><property name="big" type="bool" value="true"/></properties>
       </object>
      </template>
      """;
  static final String CSV = "<data encoding=\"csv\">1,1,0,\n3,1073741826,2684354561</data>";
  static final String TMX =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8" backgroundcolor="#102030">
       <properties>
        <property name="story">洞窟
      Сад</property>
        <property name="fog" type="color" value="#80ff0000"/>
        <property name="next" type="file" value="../two.tmx"/>
        <property name="boss" type="object" value="2"/>
        <property name="wind" type="class"><properties><property name="x" type="float" value="1.5"/></properties></property>
       </properties>
       <tileset firstgid="1" source="../art/cave.tsx"/>
       <layer name="ground" width="3" height="2">%s</layer>
       <group name="things" offsetx="100" offsety="10.5">
        <objectgroup name="marks" visible="0">
         <object id="1" name="door" type="exit" x="1" y="2" width="3" height="4" rotation="90"/>
         <object id="2" x="0" y="0" width="4" height="2"><ellipse/></object>
         <object id="3" x="1" y="1"><polygon points="0,0 2,0 0,2.5"/></object>
         <object id="4" template="../art/coin.tx" x="8" y="8">
          <properties><property name="worth" type="int" value="5"/></properties>
         </object>
         <object id="5" x="5" y="5"><point/></object>
         <object id="6" width="50" height="20"><text wrap="1">Hi</text></object>
        </objectgroup>
       </group>
      </map>
      """
          .formatted(CSV);
  static final String JSON =
      """
      {"type": "map", "orientation": "orthogonal", "width": 3, "height": 2, "backgroundcolor": "#102030",
       "layers": [
        {"type": "tilelayer", "name": "ground", "width": 3, "height": 2, "data": [1, 1, 0, 3, 1073741826, 2684354561]},
        {"type": "group", "name": "things", "offsetx": 100, "offsety": 10.5, "layers": [
         {"type": "objectgroup", "name": "marks", "visible": false, "objects": [
          {"id": 1, "name": "door", "class": "exit", "x": 1, "y": 2, "width": 3, "height": 4, "rotation": 90},
          {"id": 2, "x": 0, "y": 0, "width": 4, "height": 2, "ellipse": true},
          {"id": 3, "x": 1, "y": 1, "polygon": [{"x": 0, "y": 0}, {"x": 2, "y": 0}, {"x": 0, "y": 2.5}]},
          {"id": 4, "template": "../art/coin.tx", "x": 8, "y": 8,
           "properties": [{"name": "worth", "type": "int", "value": 5}]},
          {"id": 5, "x": 5, "y": 5, "point": true},
          {"id": 6, "width": 50, "height": 20, "text": {"text": "Hi", "wrap": true}}]}]}],
       "properties": [
        {"name": "story", "type": "string", "value": "洞窟\\nСад"},
        {"name": "fog", "type": "color", "value": "#80ff0000"},
        {"name": "next", "type": "file", "value": "../two.tmx"},
        {"name": "boss", "type": "object", "value": 2},
        {"name": "wind", "type": "class", "value": {"x": 1.5}}],
       "tilesets": [{"firstgid": 1, "source": "../art/cave.tsx"}], "tilewidth": 8, "tileheight": 8}
      """;

  @TempDir Path folder;

  static Fixture withArt(Path folder) {
    return new Fixture(folder)
        .with("art/cave.png", Fixture.coordinates(30, 20))
        .with("art/cave.tsx", TSX)
        .with("art/coin.tx", TEMPLATE);
  }

  private TiledMap load(String text) {
    try (AssetScope assets = withArt(folder).with("maps/one", text).open()) {
      return assets.load("maps/one", TiledMap.DECODER);
    }
  }

  private static String cells(MapLayer layer) {
    List<String> cells = new ArrayList<>();
    for (int i = 0; i < 6; i++) {
      cells.add(layer.tile(i % 3, i / 3).map(Tile::toString).orElse("-"));
    }
    return String.join(" ", cells);
  }

  private static void assertCave(TiledMap map) {
    MapLayer ground = map.layer("ground");
    assertEquals("Tile[0] Tile[0] - Tile[2] Tile[1, VERTICAL] Tile[0, CLOCKWISE]", cells(ground));
    assertEquals(Rect.of(0, -16, 24, 0), map.bounds());
    assertEquals(Optional.of(Color.rgb(0x102030)), map.background());
    assertEquals(
        List.of(
            Rect.of(0, -8, 16, 0),
            Rect.of(0, -16, 8, -8),
            Rect.of(8, -16, 16, -14),
            Rect.of(16, -16, 24, -8)),
        ground.colliders());
    MapProperties properties = map.properties();
    assertEquals("洞窟\nСад", properties.text("story"));
    assertEquals(Color.argb(0x80FF0000), properties.color("fog"));
    assertEquals("two.tmx", properties.text("next"));
    assertEquals(1.5, properties.members("wind").number("x"));
    assertEquals(
        Ellipse.of(Point.at(102, -11.5), 2, 1),
        map.objectById(properties.integer("boss")).orElseThrow().shape());
    assertFalse(map.layer("marks").isVisible());
    assertEquals("exit", map.object("door").type());
    assertEquals(Rect.of(97, -15.5, 101, -12.5), map.object("door").shape());
    List<MapObject> objects = map.layer("things").objects();
    assertEquals(
        Polygon.of(Point.at(101, -11.5), Point.at(103, -11.5), Point.at(101, -14)),
        objects.get(2).shape());
    assertEquals(Point.at(105, -15.5), objects.get(4).shape());
    assertEquals(Optional.of("Hi"), objects.get(5).text());
    MapObject coin = map.object("coin");
    assertEquals(Rect.of(108, -18.5, 124, -14.5), coin.shape());
    assertEquals("ledge {grip=0.25, worth=5, big=true}", coin.type() + " " + coin.properties());
  }

  @Test
  void tmxAndJsonAgreeHoweverTheyAreSaved() {
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.GERMANY);
    try {
      for (String text : List.of(TMX, JSON)) {
        assertCave(load(text));
        assertCave(load("\uFEFF" + text.replace("\n", "\r\n")));
      }
    } finally {
      Locale.setDefault(before);
    }
  }

  static String base64(byte[] bytes, String compression) throws IOException {
    var packed = new ByteArrayOutputStream();
    try (var out =
        switch (compression) {
          case "gzip" -> new GZIPOutputStream(packed);
          case "zlib" -> new DeflaterOutputStream(packed);
          case "zstd" -> new ZstdOutputStream(packed).setChecksum(true);
          default -> packed;
        }) {
      out.write(bytes);
    }
    return "<data encoding=\"base64\" compression=\"%s\">\n %s\n</data>"
        .formatted(compression, Base64.getEncoder().encodeToString(packed.toByteArray()));
  }

  static byte[] ids() {
    var bytes = ByteBuffer.allocate(24).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asIntBuffer().put(new int[] {1, 1, 0, 3, 0x40000002, 0xA0000001});
    return bytes.array();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "gzip", "zlib", "zstd"})
  void everyEncodingAgrees(String compression) throws IOException {
    assertCave(load(TMX.replace(CSV, base64(ids(), compression))));
  }

  @Test
  void tilesAreCutByMarginAndSpacingAndAnimate() {
    TiledMap map = load(TMX);
    assertEquals(0xFF0B0100, map.tile("cave", 1).image(0).argb(0, 0));
    Tile water = map.tile("cave", 2);
    assertEquals(0xFF010B00, water.image(0.099).argb(0, 0));
    assertEquals(0xFF0B0B00, water.image(0.1).argb(0, 0));
    assertEquals(0xFF010B00, water.image(0.15).argb(0, 0));
    assertEquals(
        Optional.of(map.tile("cave", 1).withFlip(Flip.VERTICAL)), map.layer("ground").tile(1, 1));
  }

  @Test
  void anInfiniteMapKeepsItsFarAndNegativeChunks() {
    String chunks =
        """
        <data encoding="csv"><chunk x="-16" y="-32" width="2" height="1">0,2</chunk>
        <chunk x="30000" y="30000" width="1" height="1">3</chunk></data>""";
    TiledMap map = load(TMX.replace(CSV, chunks).replace("<map ", "<map infinite=\"1\" "));
    TileMap tiles = map.layer("ground").copyTiles();
    assertEquals(new Cell(-16, -32), tiles.first());
    assertEquals(1, tiles.tile(-15, -32).orElseThrow().id());
    assertEquals(2, tiles.tile(30_000, 30_000).orElseThrow().id());
    assertEquals(Rect.of(-128, -240_008, 240_008, 256), map.bounds());
  }

  @Test
  void editingACopyLeavesTheMapWhole() {
    TiledMap map = load(TMX);
    map.layer("ground").copyTiles().clear(0, 0);
    assertCave(map);
  }

  @Test
  void aCapsuleIsARoundedRect() {
    String pill = "<object name='pill' x='1' y='2' width='8' height='4'><capsule/></object>";
    String tmx = TMX.replace("</map>", "<objectgroup>" + pill + "</objectgroup></map>");
    try (AssetScope assets = withArt(folder).with("maps/one", tmx).open()) {
      assertEquals(
          Rect.of(1, -6, 9, -2).rounded(2),
          assets.load("maps/one", TiledMap.DECODER).object("pill").shape());
    }
  }

  @Test
  void faultsAreNamed() throws IOException {
    refused(
        () -> load(TMX.replace("1,1,0,", "1,1,")), "line 12", "need 6 tile ids, but there are 5");
    refused(() -> load(TMX.replace("1,1,0,", "1,1,7,")), "tile id 7 is in no tileset");
    refused(() -> load(TMX.replace("\n3,", "\n3;")), "line 13", "';'");
    refused(() -> load(TMX.replace("10.5", "10,5")), "line 14", "offsety", "\"10,5\"");
    refused(() -> load(TMX.replace("0,2.5", "0,2,5")), "polygon", "0,2,5");
    refused(() -> load(TMX.replace("</group>", "")), "malformed XML");
    refused(() -> load(TMX.replace("../art/cave", "../../cave")), "leaves the root");
    refused(() -> load(TMX.replace("../art/cave.tsx", "one")), "a Tiled map, not a tileset");
    refused(() -> load(TSX), "a Tiled tileset, not a map");
    String lzma = base64(ids(), "lzma");
    refused(() -> load(TMX.replace(CSV, lzma)), "gzip, zlib, zstd");
    var e =
        assertThrows(IllegalArgumentException.class, () -> load(TMX).properties().integer("story"));
    assertTrue(e.getMessage().startsWith("property \"story\" of maps/one"), e.getMessage());
  }

  @Test
  void bombsAndLimitsAreRefused() throws IOException {
    String bomb = base64(new byte[20_000_000], "zlib");
    refused(() -> load(TMX.replace(CSV, bomb)), "more than its 24 bytes");
    refused(
        () -> load(TMX.replace("width=\"3\" height=\"2\">", "width=\"9000\" height=\"9000\">")),
        "256 MiB");
    refused(() -> load(TMX.replace("<group ", "<group>".repeat(300) + "<group ")), "limit of 256");
    var laughs = new StringBuilder("<!DOCTYPE map [<!ENTITY e0 'ha'>");
    for (int i = 1; i < 12; i++) {
      laughs.append("<!ENTITY e" + i + " '" + ("&e" + (i - 1) + ";").repeat(10) + "'>");
    }
    refused(() -> load(laughs + "]><map>&e11;</map>"), "limit");
  }

  @Test
  void anExternalEntityIsNotRead() {
    new Fixture(folder).with("secret", "hidden");
    String entity =
        "<!DOCTYPE map [<!ENTITY s SYSTEM '" + folder.resolve("secret").toUri() + "'>]><map ";
    refused(() -> load(TMX.replace("<map ", entity).replace("Сад", "&s;")), "external entity");
    String parameter = entity.replace("ENTITY s", "ENTITY % s").replace("]>", "%s;]>");
    refused(() -> load(TMX.replace("<map ", parameter)), "external entity");
    assertCave(load(TMX.replace("<map ", "<!DOCTYPE map SYSTEM 'absent.dtd'><map ")));
  }

  @ParameterizedTest
  @Tag("samples")
  @ValueSource(strings = {"csv", "base64", "base64_gzip", "base64_zlib"})
  void theSampleEncodingsGiveTheKnownCells(String encoding) {
    try (AssetScope assets = new Fixture(Fixture.samples("tiled")).open()) {
      MapLayer layer = assets.load("tiled_" + encoding + ".tmx", TiledMap.DECODER).layers().get(0);
      var ids = ByteBuffer.allocate(40_000).order(ByteOrder.LITTLE_ENDIAN);
      for (int i = 0; i < 10_000; i++) {
        ids.putInt(layer.tile(i % 100, i / 100).map(tile -> tile.id() + 1).orElse(0));
      }
      var crc = new CRC32();
      crc.update(ids.array());
      assertEquals(803307311, crc.getValue());
    }
  }
}
