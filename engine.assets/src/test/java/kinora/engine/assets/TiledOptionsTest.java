package kinora.engine.assets;

import static kinora.engine.assets.Fixture.refused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Image;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Polygon;
import kinora.engine.api.shape.Polyline;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.map.Cell;
import kinora.engine.assets.map.MapObject;
import kinora.engine.assets.map.MapProperties;
import kinora.engine.assets.map.Tile;
import kinora.engine.assets.map.TileGrid;
import kinora.engine.assets.map.TiledMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tiled's less usual settings, and the forms that its several versions write. */
class TiledOptionsTest {
  static final String OLD_JSON =
      """
      {"version": 1, "orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,
       "properties": {"next": "../two.json", "fog": "", "data": 2}, "propertytypes": {"next": "file", "fog": "color", "data": "int"},
       "layers": [{"type": "tilelayer", "name": "ground", "x": 0, "y": 0, "width": 1, "height": 1, "data": [2], "properties": {}}],
       "tilesets": [{"firstgid": 1, "name": "cave", "image": "../art/cave.png", "tilewidth": 8, "tileheight": 8,
        "tiles": {"1": {"type": "ledge", "animation": [{"tileid": 0, "duration": 90}, {"tileid": 2, "duration": 0}],
         "objectgroup": {"objects": [{"x": 0, "y": 0, "width": 8, "height": 2}]}}},
        "tileproperties": {"1": {"grip": 0.25}, "2": {"deep": true}},
        "tilepropertytypes": {"1": {"grip": "float"}, "2": {"deep": "bool"}}}]}
      """;

  private static final String SQUARE = "orientation='orthogonal' tilewidth='8' tileheight='8'";
  private static final String ONE_CELL =
      "<layer name='ground' width='1' height='1'><data encoding='csv'>%s</data></layer>";

  @TempDir Path folder;

  private TiledMap load(String text) {
    try (AssetScope assets =
        TiledTest.withArt(folder).with("maps/one", text.replace('\'', '"')).open()) {
      return assets.load("maps/one", TiledMap.DECODER);
    }
  }

  private TiledMap map(String attributes, String content) {
    return load("<map width='1' height='1' " + attributes + ">" + content + "</map>");
  }

  private static String tileset(String attributes, String content) {
    return "<tileset firstgid='1' name='t' "
        + attributes
        + "><image source='../art/cave.png'/>"
        + content
        + "</tileset>";
  }

  private static void assertCorners(Figure shape, Point... corners) {
    List<Point> points = ((Polygon) shape).points();
    assertEquals(corners.length, points.size());
    for (Point corner : corners) {
      assertTrue(
          points.stream().anyMatch(p -> Math.hypot(p.x() - corner.x(), p.y() - corner.y()) < 1e-9),
          corner + " in " + shape);
    }
  }

  @ParameterizedTest
  @CsvSource({"32, 15, 23", "32, 16, 24", "33, 15, 24", "33, 16, 24", "31, 0, 15", "9, 9, 9"})
  void hexagonsAreAsFarApartAsInTiled(int length, int side, int step) {
    String sizes =
        "orientation='hexagonal' hexsidelength='%s' staggeraxis='%s' tile%s='%s' tile%s='29'";
    TileGrid rows = map(sizes.formatted(side, "y", "height", length, "width"), "").grid();
    assertEquals(rows.center(0, 0).translated(28, -10 * step), rows.center(1, 10));
    TileGrid columns = map(sizes.formatted(side, "x", "width", length, "height"), "").grid();
    assertEquals(columns.center(0, 0).translated(10 * step, -28), columns.center(10, 1));
  }

  @Test
  void anEmbeddedImageIsReadWithinTheLimitsOfItsMap() {
    byte[] png = Png.encode(Fixture.coordinates(8, 4));
    Image tile = load(TiledSeeds.embedding(png)).layer("l").tile(0, 0).orElseThrow().image(0);
    assertEquals(List.of(0xFF040000, 0), List.of(tile.argb(0, 0), tile.argb(1, 0)));
    refused(() -> load(TiledSeeds.embedding(Arrays.copyOf(png, 50))), "line 2", "embedded image");
    ByteBuffer.wrap(png).putInt(16, 4100).putInt(20, 4100);
    refused(() -> load(TiledSeeds.embedding(png)), "the map, written out,", "256 MiB");
  }

  @Test
  void anObliqueMapSkewsItsCellsAndShapes() {
    String box =
        "<objectgroup><object name='box' x='16' y='8' width='8' height='8'/></objectgroup>";
    TiledMap map =
        map("orientation='oblique' tilewidth='8' tileheight='8' skewx='4' skewy='-2'", box);
    Point[] corners = {Point.at(20, -4), Point.at(28, -2), Point.at(32, -10), Point.at(24, -12)};
    assertCorners(map.object("box").shape(), corners);
    assertCorners(map.grid().shape(2, 1), corners);
    assertEquals(Rect.of(0, -8, 12, 2), map.bounds());
    var random = new Random(1);
    for (int i = 0; i < 200; i++) {
      Point point = Point.at(random.nextDouble(-40, 40), random.nextDouble(-40, 40));
      Cell cell = map.grid().cellAt(point);
      assertTrue(map.grid().shape(cell.column(), cell.row()).contains(point));
    }
    refused(
        () -> map("orientation='oblique' tilewidth='8' tileheight='8' skewx='8' skewy='8'", ""),
        "no area");
  }

  @Test
  void anIsometricTilesShapesLieOnTheDiamondAtItsFoot() {
    String set =
        tileset(
            "tilewidth='16' tileheight='20'",
            "<grid orientation='isometric' width='16' height='8'/>"
                + "<tile id='0'><objectgroup><object x='0' y='0' width='8' height='4'/></objectgroup></tile>");
    TiledMap map =
        map("orientation='isometric' tilewidth='16' tileheight='8'", set + ONE_CELL.formatted(1));
    assertCorners(
        map.layer("ground").colliders().get(0),
        Point.at(0, 0),
        Point.at(8, -4),
        Point.at(4, -6),
        Point.at(-4, -2));
  }

  @Test
  void aTileObjectIsMovedByItsOffsetAndCollidesByItsShapes() {
    String set =
        tileset(
            "tilewidth='8' tileheight='8'",
            "<tileoffset x='1' y='2'/><tile id='0'><objectgroup><object width='2' height='8'/></objectgroup></tile>");
    String objects =
        "<object name='a' gid='2147483649' x='100' y='50' width='16' height='16'/><object gid='2'/>";
    TiledMap map = map(SQUARE, set + "<objectgroup name='o'>" + objects + "</objectgroup>");
    assertEquals(Rect.of(102, -54, 118, -38), map.object("a").shape());
    assertEquals(
        List.of(Rect.of(114, -54, 118, -38), Rect.of(1, -2, 9, 6)), map.layer("o").colliders());
  }

  @Test
  void aFittedTileTurnsWithItsWholeCell() {
    String set =
        tileset(
            "tilewidth='8' tileheight='8' tilerendersize='grid' fillmode='preserve-aspect-fit'",
            "<tile id='0'><objectgroup><object width='8' height='8'/></objectgroup></tile>");
    String wide = "orientation='orthogonal' tilewidth='32' tileheight='16'";
    assertEquals(
        List.of(Rect.of(8, -16, 24, 0)),
        map(wide, set + ONE_CELL.formatted(1)).layer("ground").colliders());
    assertEquals(
        List.of(Rect.of(0, -8, 16, 8)),
        map(wide, set + ONE_CELL.formatted(0x20000001)).layer("ground").colliders());
  }

  @Test
  void tilesThatAreSolidThroughoutJoinAtAnySize() {
    for (int side = 3; side <= 20; side++) {
      String size = "tilewidth='%1$s' tileheight='%1$s'".formatted(side);
      String set =
          tileset(
              size,
              "<tile id='0'><objectgroup><object width='%1$s' height='%1$s'/></objectgroup></tile>"
                  .formatted(side));
      String row = ONE_CELL.formatted("1,1").replace("width='1'", "width='2'");
      assertEquals(
          List.of(Rect.of(0, -side, 2 * side, 0)),
          map("orientation='orthogonal' " + size, set + row).layer("ground").colliders());
    }
  }

  @Test
  void anObjectOverridesItsTemplateAsInTiled() {
    new Fixture(folder)
        .with(
            "art/path.tx",
            "<template><object name='path' class='road' x='9'><polygon points='0,0 1,0 0,1'/><properties>"
                + "<property name='glow' type='color' value='#ff102030'/><property name='n' value='a'/></properties></object></template>")
        .with("art/loop.tx", "<template><object template='loop.tx'/></template>");
    String object =
        "<objectgroup><object template='../art/path.tx' name='' type='rail'><polyline points='0,0 2,2'/>"
            + "<properties><property name='glow' type='color' value=''/></properties></object></objectgroup>";
    MapObject path = map(SQUARE, object).object("path");
    assertEquals("rail", path.type());
    assertEquals(Polyline.of(Point.ORIGIN, Point.at(2, -2)), path.shape());
    assertEquals(Set.of("n"), path.properties().names());
    refused(
        () -> map(SQUARE, object.replace("path.tx", "loop.tx")),
        "art/loop.tx",
        "cannot have a template");
  }

  @Test
  void classesAndListsNestAlikeInBothFormats() {
    String tmx =
        """
        <properties><property name='chest' type='class' propertytype='Chest'><properties>
         <property name='data' type='list'><item value='key'/><item type='color' value=''/>
          <item type='class'><properties><property name='n' type='int' value='3'/></properties></item>
          <item type='list'><item type='file' value='b.png'/></item><item type='list'/></property>
         <property name='icon' type='file' value='../art/cave.png'/>
         <property name='glow' type='color' value=''/>
         <property name='sides' propertytype='Sides' value='North,West'/>
        </properties></property></properties>""";
    String json =
        """
        {'orientation': 'orthogonal', 'class': 'vault', 'width': 1, 'height': 1, 'tilewidth': 8, 'tileheight': 8, 'properties': [
         {'name': 'chest', 'type': 'class', 'value': {'data': [{'type': 'string', 'value': 'key'}, {'type': 'color', 'value': ''},
          {'type': 'class', 'value': {'n': 3}}, {'type': 'list', 'value': [{'type': 'file', 'value': 'b.png'}]}, {'type': 'list', 'value': []}],
          'icon': '../art/cave.png', 'glow': '', 'sides': 'North,West'}}]}""";
    for (TiledMap map : List.of(map(SQUARE + " class='vault'", tmx), load(json))) {
      MapProperties chest = map.properties().members("chest");
      assertEquals(
          "{0=key, 1=, 2={n=3}, 3={0=maps/b.png}, 4={}}", chest.members("data").toString());
      assertEquals("art/cave.png", chest.file("icon"));
      assertEquals(Color.BLACK, chest.color("glow", Color.BLACK));
      assertEquals("North,West", chest.text("sides"));
      assertEquals("vault", map.type());
    }
  }

  @Test
  void aFilePropertyMayLeadOutsideTheAssets() {
    String notes =
        "<properties><property name='cafe\u0301' type='file' value='../../notes.txt'/></properties>";
    assertEquals("../../notes.txt", map(SQUARE, notes).properties().file("caf\u00e9", "none"));
  }

  @Test
  void jsonFromBeforeTiled12IsReadWhole() {
    TiledMap map = load(OLD_JSON);
    assertEquals("{next=two.json, data=2}", map.properties().toString());
    Tile ledge = map.layer("ground").tile(0, 0).orElseThrow();
    assertEquals("ledge {grip=0.25}", ledge.type() + " " + ledge.properties());
    assertTrue(map.tile("cave", 2).properties().bool("deep"));
    assertEquals(List.of(Rect.of(0, -2, 8, 0)), map.layer("ground").colliders());
    // A frame with no duration ends the animation.
    assertEquals(
        List.of(0xFF000000, 0xFF100000),
        List.of(ledge.image(0.05).argb(0, 0), ledge.image(9.05).argb(0, 0)));
  }

  @Test
  void filesNamedByAbsolutePathsAreFoundBesideTheMap() {
    new Fixture(folder).with("maps/far.png", Fixture.coordinates(8, 8));
    String set = tileset("tilewidth='8' tileheight='8'", "").replace("../art/cave", "D:/Art/far");
    assertEquals(8, map(SQUARE, set).tile("t", 0).image(0).width());
    refused(
        () -> map(SQUARE, set.replace("far", "gone")),
        "\"D:/Art/gone.png\" is absolute",
        "maps/gone.png");
  }

  @Test
  void aReferenceToNoObjectFindsNone() {
    TiledMap map = map(SQUARE, "<objectgroup><object name='old'/></objectgroup>");
    assertEquals(Optional.empty(), map.objectById(0));
  }

  @Test
  void faultsSayWhatToDo() {
    String packed =
        "<layer width='1' height='1'><data encoding='base64' compression='%s'>%s</data></layer>";
    for (String method : List.of("gzip", "zlib")) {
      String message =
          refused(
                  () -> map(SQUARE, packed.formatted(method, "AAAAAAAAAAAAAAAA")),
                  "line 1, layers[0].data",
                  "damaged")
              .getMessage();
      assertFalse(message.contains("GZIP") || message.contains("header"), message);
    }
    refused(() -> map(SQUARE, packed.formatted("zlib", "eJxj")), "cut short");
    refused(() -> map(SQUARE, packed.formatted("", "1,2,3")), "not base64");
    refused(
        () -> map(SQUARE, tileset("tilewidth='8' tileheight='8'", "") + ONE_CELL.formatted(50)),
        "cell (0, 0)",
        "\"t\" has no tile 49");
    refused(
        () -> map(SQUARE, "<imagelayer><image format='png'><data>AA</data></image></imagelayer>"),
        "the embedded image is no PNG");
    String far = "<chunk x='%s' y='0' width='1' height='1'>0</chunk>";
    String chunks = ONE_CELL.formatted(far.formatted(0) + far.formatted(70_000));
    refused(() -> map(SQUARE + " infinite='1'", chunks), "layers[0]", "70001 x 1", "65536");
    refused(() -> load("[1]"), "expected a Tiled map");
  }
}
