package kinora.engine.assets;

import static kinora.engine.assets.Fixture.refused;
import static kinora.engine.assets.LdtkSeeds.CASTLE;
import static kinora.engine.assets.LdtkSeeds.CELLAR;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Color;
import kinora.engine.api.shape.Ellipse;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.map.Flip;
import kinora.engine.assets.map.MapCollider;
import kinora.engine.assets.map.MapLayer;
import kinora.engine.assets.map.MapObject;
import kinora.engine.assets.map.MapWorld;
import kinora.engine.assets.map.Tile;
import kinora.engine.assets.map.TiledMap;
import kinora.engine.core.collision.Collider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The layers, tiles and entities of an LDtk level, and the projects that are refused. */
class LdtkTest {
  private Fixture files;

  @BeforeEach
  void write(@TempDir Path folder) {
    files = LdtkSeeds.castle(new Fixture(folder));
  }

  private MapWorld load(String project) {
    try (AssetScope assets = files.with("ldtk/castle.ldtk", project).open()) {
      return assets.load("ldtk/castle.ldtk", MapWorld.DECODER);
    }
  }

  private TiledMap hall() {
    return load(CASTLE).map("Hall");
  }

  private static String changed(String text, String from, String to) {
    assertTrue(text.contains(from.replace('\'', '"')), from);
    return text.replace(from.replace('\'', '"'), to.replace('\'', '"'));
  }

  @Test
  void aLevelLiesInItsWorldWithItsLayersFromBackToFront() {
    TiledMap hall = hall();
    assertEquals(Rect.of(80, -56, 112, -40), hall.bounds());
    assertEquals(Optional.of(Color.rgb(0x102030)), hall.background());
    assertEquals(Point.at(92, -52), hall.grid().center(1, 1));
    assertEquals(9, hall.properties().number("gravity"));
    assertEquals(Point.at(92, -44), hall.properties().point("exit"));
    assertEquals(
        List.of(
            "background image Image true",
            "Decor Tiles false",
            "Ground IntGrid true",
            "Things Entities true"),
        hall.layers().stream().map(l -> l.name() + " " + l.type() + " " + l.isVisible()).toList());
    assertTrue(hall.layer("Things").properties().bool("alive"));
  }

  @Test
  void anIntegerGridHoldsItsValuesAndDrawsWhatItsRulesChose() {
    MapLayer ground = hall().layer("Ground");
    Tile rock = ground.tile(0, 1).orElseThrow();
    assertEquals(List.of(1, "rock"), List.of(rock.id(), rock.type()));
    assertEquals("Solid", rock.properties().text("group"));
    assertEquals(Color.rgb(0xFF0000), rock.properties().color("color"));
    assertEquals("ladder", ground.tile(3, 0).orElseThrow().type());
    assertEquals(Optional.empty(), ground.tile(0, 0));
    assertEquals("[Tile[0], Tile[1, HALF_TURN]]", ground.tiles(0, 1).toString());
    assertEquals(List.of(), ground.tiles(1, 1));
    assertEquals(List.of(), ground.tiles(-1, 9));
  }

  @Test
  void namesAndTagsMarkColliders() {
    MapWorld world = load(CASTLE);
    assertEquals(
        List.of(
            List.of("", Collider.Kind.SENSOR, Rect.of(96, -56, 112, -40)),
            List.of("One_way", Collider.Kind.ONE_WAY, Rect.of(88, -48, 104, -40)),
            List.of("rock", Collider.Kind.SOLID, Rect.of(80, -56, 104, -48))),
        world.map("Hall").mapColliders().stream()
            .map(each -> List.of(each.type(), each.kind(), each.shape()))
            .toList());
    assertEquals(3, world.map("Hall").layer("Ground").mapColliders().size());
    MapCollider door = world.map("Cellar").layer("Things").mapColliders().get(0);
    assertEquals(Collider.Kind.SENSOR, door.kind());
    assertEquals(Ellipse.of(Point.at(102, -60), 2, 4), door.shape());
  }

  @ParameterizedTest
  @CsvSource({"'\"One_way\"', [ONE_WAY]", "null, [SENSOR]", "'\"None\"', []"})
  void aFieldNamedCollisionCountsOverATag(String value, String kinds) {
    files.with(
        "ldtk/castle/Cellar.ldtkl",
        changed(
            CELLAR,
            "'fieldInstances': []",
            "'fieldInstances': "
                + "[{'__identifier': 'collision', '__type': 'LocalEnum.Kind', '__value': %s}]"
                    .formatted(value)));
    List<MapCollider> found = load(CASTLE).map("Cellar").layer("Things").mapColliders();
    assertEquals(kinds, found.stream().map(MapCollider::kind).toList().toString());
  }

  @ParameterizedTest
  @CsvSource({"null, [SOLID]", "true, [SOLID]", "false, []"})
  void aTagOrATickBoxMayBeNamedCollision(String value, String kinds) {
    String field = "{'__identifier': 'collision', '__type': 'Bool', '__value': " + value + "}";
    files.with(
        "ldtk/castle/Cellar.ldtkl",
        changed(CELLAR, "'fieldInstances': []", "'fieldInstances': [" + field + "]"));
    TiledMap cellar = load(changed(CASTLE, "['sensor']", "['collision']")).map("Cellar");
    Stream<MapCollider> doors =
        cellar.mapColliders().stream().filter(each -> each.type().equals("Door"));
    assertEquals(kinds, doors.map(MapCollider::kind).toList().toString());
  }

  @Test
  void textThatLdtkSavesAsANumberIsReadAsItWasTyped() {
    String project = changed(changed(CASTLE, "'Café'", "20.0"), "'sharp'", "-1.5");
    TiledMap hall = load(project).map("Hall");
    assertEquals("20f", hall.object("Chest").properties().text("label"));
    assertEquals("-1.5f", hall.tile("Cave", 4).properties().text("data"));
  }

  @Test
  void tilesAreCutWithSpacingAndKnowTheirTagsAndData() {
    TiledMap hall = hall();
    Tile spikes = hall.tile("Cave", 4);
    assertEquals(0xFF0B0B00, spikes.image(0).argb(0, 0));
    assertTrue(spikes.properties().bool("Spikes"));
    assertEquals("sharp", spikes.properties().text("data"));
    assertEquals(Set.of(), hall.tile("Cave", 0).properties().names());
    assertThrows(IllegalArgumentException.class, () -> hall.tile("Cave", 6));
    assertThrows(IllegalArgumentException.class, () -> hall.tile("Unused", 0));

    MapLayer decor = hall.layer("Decor");
    assertEquals(Optional.of(hall.tile("Cave", 3).withFlip(Flip.VERTICAL)), decor.tile(0, 0));
    assertEquals(Optional.of(spikes.withFlip(Flip.HORIZONTAL)), decor.tile(1, 0));
    assertEquals(List.of(4, 5), decor.tiles(1, 0).stream().map(Tile::id).toList());
  }

  @Test
  void anEntityHasItsPivotSizeTileAndTags() {
    TiledMap hall = hall();
    MapObject chest = hall.object("Chest");
    assertEquals(List.of(1, "chest-1", "Chest"), List.of(chest.id(), chest.iid(), chest.type()));
    assertEquals(Point.at(94, -55), chest.position());
    assertEquals(Rect.of(88, -55, 100, -45), chest.shape());
    assertEquals(Optional.of(hall.tile("Cave", 1)), chest.tile());
    assertTrue(chest.properties().bool("loot"));
  }

  @Test
  void theBuiltInIconsAreBlankWithOneWarningIfTheyAreUsed() {
    assertEquals(List.of(), Fixture.warnings(this::hall));
    String icons = changed(CASTLE, "'tilesetUid': 20", "'tilesetUid': 21");
    assertLinesMatch(
        List.of("ldtk/castle.ldtk: tileset \"Internal_Icons\" is LDtk's built-in icons.*"),
        Fixture.warnings(
            () -> {
              Tile tile = load(icons).map("Hall").object("Chest").tile().orElseThrow();
              assertEquals(0, tile.image(0).argb(0, 0));
            }));
  }

  @Test
  void anImageThatHasChangedItsSizeKeepsTheTilesThatItStillHas() {
    files.with("ldtk/art/cave.png", Fixture.coordinates(64, 10));
    assertLinesMatch(
        List.of(".*some tiles lie outside the image of tileset \"Cave\".*"),
        Fixture.warnings(
            () -> {
              MapLayer decor = hall().layer("Decor");
              assertEquals(0xFF150100, decor.tile(0, 0).orElseThrow().image(0).argb(0, 0));
              assertFalse(decor.tile(1, 0).isPresent());
            }));
  }

  /** Returns all that a game can learn of a world, but for its pictures. */
  private static String describe(MapWorld world) {
    List<Object> facts = new ArrayList<>();
    for (TiledMap map : world.maps()) {
      facts.addAll(List.of(map.name(), map.bounds(), map.properties(), map.mapColliders()));
      for (MapLayer layer : map.layers()) {
        for (int i = 0; i < 8; i++) {
          facts.addAll(List.of(layer.tile(i % 4, i / 4), layer.tiles(i % 4, i / 4)));
        }
      }
      map.objects().forEach(each -> facts.addAll(List.of(each.shape(), each.properties())));
    }
    return facts.toString();
  }

  @Test
  void ordinaryVariantsGiveTheSameWorld() {
    String expected = describe(load(CASTLE));
    List<UnaryOperator<String>> variants =
        List.of(
            text -> "\uFEFF" + text + "\n\n",
            text -> text.replace("\n", " \t\r\n"),
            text -> text.replaceAll("\\s", ""),
            text -> text.replace("/", "\\\\"),
            text -> text.replace("/", "\\/").replace("é", "\\u00e9"),
            text -> text.replace("1.5.3", "0.9.3"),
            text -> text.replace("1.5.3", "1.12.0").replace("{\"px\"", "{\"new\": [{}], \"px\""),
            text -> text.replaceAll("\"(px|pxWid|f|intGridCsv)\": (\\[?\\d+)", "\"$1\": $2.0"),
            text -> text.replaceAll("(\"px\": \\[\\d+, 0]), (\"f\": ., \"t\": .)", "$2, $1"));
    for (UnaryOperator<String> variant : variants) {
      files.with("ldtk/castle/Cellar.ldtkl", variant.apply(CELLAR));
      assertEquals(expected, describe(load(variant.apply(CASTLE))));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          1.5.3                 | 0.6.2                | saved by LDtk 0.6.2
          'layerDefUid': 2      | 'layerDefUid': 7     | layerInstances[1].layerDefUid: expected the uid
          [0, 2, 2, 3,          | [2, 2, 3,            | it has 7 values, but the layer has 4 x 2 cells
          [0, 2, 2, 3,          | [-1, 2, 2, 3,        | intGridCsv[0]: expected a value
          'f': 3                | 'f': 4               | autoLayerTiles[1]: expected a whole number from 0 to 3
          'px': [-2, 9]         | 'px': [-2]           | autoLayerTiles[1]: expected a whole number
          'f': 1, 't': 4        | 'f': 1               | gridTiles[0]: expected a tile with
          '__value': 7          | '__value': 'seven'   | fieldInstances[0].__value: expected a number
          art/cave.png          | art/lost.png         | needs ldtk/art/lost.png
          castle/Cellar         | castle/Attic         | needs ldtk/castle/Attic.ldtkl
          '__cWid': 4           | '__cWid': 65537      | from 1 to 65536
          'tileGridSize': 8     | 'tileGridSize': 0    | from 1 to 16384
          'pxWid': 32           | 'pxWid': 2e9         | from 1 to 1073741824
          'width': 12           | 'width': 1000000000  | the limit is 256 MiB
          """)
  void aFaultIsNamedWithItsPlace(String from, String to, String words) {
    String project = changed(CASTLE, from, to);
    refused(() -> load(project), "ldtk/castle.ldtk", words);
  }

  @Test
  void aFaultNamesTheFileThatHoldsIt() {
    files.with("ldtk/castle/Cellar.ldtkl", changed(CELLAR, "'pxHei': 12", "'pxHei': 0"));
    refused(() -> load(CASTLE), "needs ldtk/castle/Cellar.ldtkl: line 2, pxHei");
    files.with("ldtk/castle/Cellar.ldtkl", CELLAR);
    String project = changed(CASTLE, "'Cover'}", "'Smear'}");
    refused(() -> load(project), "ldtk/castle.ldtk: line 18, defs.entities[1].tileRenderMode");
  }

  private static String withTiles(int side, int count, int step) {
    var tiles = new StringBuilder();
    for (long at = 0; at < (long) count * step; at += step) {
      tiles.append("{'px':[" + at % side * 8 + "," + at / side * 8 + "],'t':1},");
    }
    return """
        {'identifier': 'Wide', 'pxWid': %1$s, 'pxHei': %1$s, 'layerInstances': [
         {'__identifier': 'Decor', '__type': 'Tiles', 'layerDefUid': 3, '__gridSize': 8,
          '__cWid': %2$s, '__cHei': %2$s, '__tilesetDefUid': 20, 'gridTiles': [%3$s]}]}"""
        .formatted(8 * side, side, tiles.substring(0, tiles.length() - 1));
  }

  @Test
  void tilesDoNotCountAgainstTheLimitOnValues() {
    String level = withTiles(500, 250_000, 1);
    MapLayer layer =
        load(LdtkSeeds.project("'levels': [" + level + "]")).map("Wide").layer("Decor");
    assertEquals(1, layer.tile(499, 499).orElseThrow().id());
  }

  @Test
  void smallFilesCannotFillTheHeap() {
    String scattered = withTiles(65_536, 40_000, 65_536 + 32);
    refused(() -> load(LdtkSeeds.project("'levels': [" + scattered + "]")), "written out", "MiB");

    files.with("ldtk/same.ldtkl", withTiles(65_536, 1000, 32).replace('\'', '"'));
    String many = String.join(",", Collections.nCopies(5000, "{'externalRelPath': 'same.ldtkl'}"));
    refused(() -> load(LdtkSeeds.project("'levels': [" + many + "]")), "written out", "MiB");

    refused(() -> load(CASTLE.replace("Hall", "Hall".repeat(100))), "limit of 256 characters");
  }

  @Test
  void whatIsPassedOverMayNotNestWithoutEnd() {
    String deep = changed(CASTLE, "[1, 0, -1]", "[".repeat(5000) + "]".repeat(5000));
    refused(() -> load(deep), "nest past the limit");
  }

  @Test
  void theWrongDecoderIsToldWhatTheFileIs() {
    try (AssetScope assets = files.with("one.tmx", TiledTest.TMX).open()) {
      refused(() -> assets.load("ldtk/castle.ldtk", TiledMap.DECODER), "LDtk project", "MapWorld");
      refused(() -> assets.load("ldtk/castle/Cellar.ldtkl", MapWorld.DECODER), "one level of");
      refused(() -> assets.load("one.tmx", MapWorld.DECODER), "TiledMap.DECODER");
    }
  }

  @Test
  void aPackMustHoldAllThatTheLevelsUse(@TempDir Path out) throws IOException {
    Path pack = out.resolve("art.pack");
    Pack.build(files.folder(), pack);
    assertEquals(List.of(), Pack.verify(pack));
    try (AssetScope assets = Assets.open(AssetSource.pack(pack))) {
      MapWorld packed = assets.load("ldtk/castle.ldtk", MapWorld.DECODER);
      assertEquals(describe(load(CASTLE)), describe(packed));
    }

    files.with("ldtk/castle/Cellar.ldtkl", changed(CELLAR, "'tilesetUid': 20", "'tilesetUid': 22"));
    String attic = "{'externalRelPath': 'castle/Attic.ldtkl'}, {'identifier': 'Hall'";
    files.with("ldtk/castle.ldtk", changed(CASTLE, "{'identifier': 'Hall'", attic));
    for (String name : List.of("cave.png", "sky.png", "creak.txt")) {
      Files.delete(files.folder().resolve("ldtk/art/" + name));
    }
    Pack.build(files.folder(), pack);
    assertEquals(
        Stream.of("castle/Attic.ldtkl", "art/sky.png", "art/creak.txt", "art/cave.png", "gone.png")
            .map("ldtk/castle.ldtk: it refers to ldtk/%s, which is not in the pack"::formatted)
            .toList(),
        Pack.verify(pack));
  }
}
