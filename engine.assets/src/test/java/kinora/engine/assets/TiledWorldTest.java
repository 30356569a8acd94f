package kinora.engine.assets;

import static kinora.engine.assets.Fixture.refused;
import static kinora.engine.assets.ProjectSearchTest.settle;
import static kinora.engine.assets.TiledSeeds.WORLD;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertSame;

import com.github.luben.zstd.Zstd;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.library.AssetLibrary;
import kinora.engine.assets.internal.library.Reloader;
import kinora.engine.assets.map.Cell;
import kinora.engine.assets.map.MapWorld;
import kinora.engine.assets.map.TiledMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TiledWorldTest {
  private static final String PATH = "world/all.world";
  private static final List<String> PLACES =
      List.of("hall -24 -8", "cave_0_1 0 0", "pit_-1_02 -24 -16");

  @TempDir Path folder;
  private Fixture files;

  @BeforeEach
  void write() {
    files =
        TiledTest.withArt(folder.resolve("game"))
            .with(PATH, WORLD)
            .with("world/rooms/hall.tmx", TiledTest.TMX.replace("../", "../../"))
            .with("world/cave_0_1.tmx", TiledTest.TMX)
            .with("world/pit_-1_02.tmj", TiledTest.JSON);
  }

  private MapWorld load(String text) {
    try (AssetScope assets = files.with(PATH, text.replace('\'', '"')).open()) {
      return assets.load(PATH, MapWorld.DECODER);
    }
  }

  private MapWorld matching(String regexp) {
    return load("{'patterns': [{'regexp': '%s'}]}".formatted(regexp.replace("\\", "\\\\")));
  }

  private static List<String> places(List<TiledMap> maps) {
    return maps.stream()
        .map(map -> map.name() + " " + (int) map.bounds().minX() + " " + (int) map.bounds().maxY())
        .toList();
  }

  @Test
  void listedMapsComeFirstAndThenThoseThatMatchButNotTheirBackups() {
    files.with("world/cave_5_5.tmx.bak", TiledTest.TMX).with("world/rooms/cave_6_6.tmx", "");
    files.with("world/cave_3_1.tmx", TiledTest.TMX);
    MapWorld world = load(WORLD);
    assertEquals(
        List.of("hall -24 -8", "cave_0_1 0 0", "cave_3_1 72 0", "pit_-1_02 -24 -16"),
        places(world.maps()));
    assertEquals(PLACES.subList(1, 3), places(world.neighbors(world.map("hall"))));
    assertEquals(List.of(), world.neighbors(world.map("cave_3_1")));
    assertEquals(
        List.of("cave_0_1 -24 -8", "cave_3_1 72 0", "pit_-1_02 -24 -16"),
        places(load(WORLD.replace("rooms/hall", "cave_0_1")).maps()));
    assertEquals(List.of(), load("{'type': 'world'}").maps());
  }

  @Test
  void allOfAMapLiesInTheWorldsCoordinates() {
    files.with(
        "world/cave_0_1.tmx",
        TiledTest.TMX.replace("<objectgroup ", "<objectgroup parallaxx='0.5' parallaxy='0' "));
    TiledMap map =
        load("{'maps': [{'fileName': 'cave_0_1.tmx', 'x': 1000, 'y': -200}]}").maps().get(0);
    assertEquals(Rect.of(1000, 184, 1024, 200), map.bounds());
    assertEquals(new Cell(1, 0), map.grid().cellAt(Point.at(1009, 199)));
    assertEquals(Point.at(1101, 187.5), map.object("door").position());
    assertEquals(Rect.of(1000, 192, 1016, 200), map.layer("ground").colliders().get(0));
    // The coin is 16 x 4, and its bottom left corner is at (1108, 181.5) with no parallax.
    Node moved = map.layer("marks").node(0, Point.at(1100, 210)).tagged("coin");
    assertEquals(Optional.of("coin"), moved.hit(Point.at(1173.5, 192), String.class));
    assertEquals(Optional.empty(), moved.hit(Point.at(1174.5, 192), String.class));
    assertEquals(Optional.empty(), moved.hit(Point.at(1173.5, 191), String.class));
  }

  @ParameterizedTest
  @CsvSource({"1.10.2, 300, 50", "1.11.2, -300, -50", "1.12.0, -300, -50"})
  void aLayerIsInItsOwnPlaceWhereItsEditorShowedItSo(String version, int x, int y) {
    String cave =
        TiledTest.TMX
            .replace("<objectgroup ", "<objectgroup parallaxx='0' parallaxy='0' ")
            .replace("<map ", "<map tiledversion='%s' parallaxoriginx='%s' parallaxoriginy='%s' ");
    String world = "{'maps': [{'fileName': 'cave_0_1.tmx', 'x': 1000, 'y': -200}]}";
    files.with("world/cave_0_1.tmx", cave.formatted(version, x, y));
    Node coin =
        load(world).maps().get(0).layer("marks").node(0, Point.at(1300, 150)).tagged("coin");
    assertEquals(Optional.of("coin"), coin.hit(Point.at(1108.5, 182), String.class));
  }

  @Test
  void ordinaryVariantsAgree() {
    for (String variant :
        List.of(
            "\uFEFF" + WORLD.replace("\n", " \t\r\n"),
            WORLD.replaceAll("\\s", ""),
            WORLD.replace("rooms/", ".\\\\rooms\\\\"),
            WORLD.replace("\"type\": \"world\",", "\"properties\": [],"),
            WORLD.replace(
                "\"x\": -24, \"y\": 8, \"width\": 24, \"height\": 16", "'y': 8, 'x': -24"))) {
      assertEquals(PLACES, places(load(variant).maps()));
    }
  }

  @Test
  void aPackHoldsAWorldAndAModAddsAMapToIt() throws IOException {
    Pack.build(files.folder(), folder.resolve("pack"));
    var mod = new Fixture(folder.resolve("mod")).with("world/pit_9_1.tmx", TiledTest.TMX);
    mod.with("mod.toml", "id = 'm'\nname = 'M'\nversion = '1'");
    try (AssetScope assets =
        Assets.open(AssetSource.pack(folder.resolve("pack")), AssetSource.mod(mod.folder()))) {
      List<String> places = places(assets.load(PATH, MapWorld.DECODER).maps());
      assertEquals(PLACES, places.subList(0, 3));
      assertEquals(List.of("pit_9_1 216 0"), places.subList(3, places.size()));
    }
  }

  @Test
  void aPacksCheckFindsWhatAWorldOrAProjectLacks() throws IOException {
    files.with(PATH, WORLD.replace("hall", "gone")).with("two.tmx", "<map/>");
    files.with("own.world", new byte[] {-1, 0}).with("coin.png", "");
    files.with("a.tiled-project", TiledSeeds.PROJECT.replace("File\": \"", "File\": \"types.xml"));
    Pack.build(files.folder(), folder.resolve("pack"));
    assertLinesMatch(
        List.of(
            "a.tiled-project: it refers to types.xml, .*",
            "a.tiled-project: it refers to sounds/cry.ogg, .*",
            "world/all.world: it refers to world/rooms/gone.tmx, .*"),
        Pack.verify(folder.resolve("pack")));
  }

  @Test
  void aMapThatIsEditedMovedAddedOrDeletedChangesTheWorldInPlace() throws IOException {
    try (AssetScope assets = files.open()) {
      Reloader reloader = AssetLibrary.of(assets).reloader();
      MapWorld world = assets.load(PATH, MapWorld.DECODER);
      TiledMap cave = world.map("cave_0_1");
      files.with("world/cave_0_1.tmx", TiledTest.TMX.replace("exit", "trapdoor"));
      settle(reloader);
      assertEquals("trapdoor", cave.object("door").type());

      files.with(PATH, WORLD.replace("\"offsetX\": 0", "\"offsetX\": 100"));
      files.with("world/cave_1_1.tmx", TiledTest.TMX);
      settle(reloader);
      assertEquals(124, world.map("cave_1_1").bounds().minX());
      assertEquals(100, cave.bounds().minX());

      Files.delete(files.folder().resolve("world/pit_-1_02.tmj"));
      settle(reloader);
      assertEquals(
          List.of("hall -24 -8", "cave_0_1 100 0", "cave_1_1 124 0"), places(world.maps()));
      assertSame(cave, world.map("cave_0_1"));
      assertEquals(List.of(), reloader.errors());
    }
  }

  @Test
  void faultsNameTheirPlace() {
    refused(() -> load(WORLD.replace("hall", "gone")), "needs world/rooms/gone.tmx: not found");
    refused(() -> load(WORLD.replace("X\": 24", "X\": 0")), "line 4, patterns[0].multiplierX");
    refused(() -> load(WORLD.replace("Y\": 16", "Y\": 1e9")), "pit_-1_02.tmj", "a billion");
    refused(() -> matching("cave_(\\d+)"), "two groups");
    refused(() -> matching("(\\d+)_(?=1)(\\d+)"), "cannot be read at character 8");
    refused(() -> matching("(\\d+)_(\\d+"), "cannot be read at character 11");
    refused(() -> load("{'size': 3}"), "neither an LDtk project nor a Tiled world");
    refused(() -> load(WORLD.replace("rooms/hall.tmx", "../art/cave.tsx")), "tileset, not a map");
  }

  @Test
  void noPatternTakesLong() {
    files.with("world/" + "a".repeat(100) + ".tmx", "");
    assertEquals(List.of(), matching("(a+)+(a*)*!").maps());
    assertEquals(List.of(), matching("(?:|)".repeat(100) + "()()^$").maps());
    refused(() -> matching("((a{999}){999})"), "limit of 1000");
    refused(() -> matching("(".repeat(400) + ")".repeat(400)), "limit of 32");
    String slow = "{'regexp': '(.?){150}(.?){9}!'}";
    IntStream.range(0, 9).forEach(i -> files.with("world/" + "a".repeat(100) + i + ".tmx", ""));
    refused(
        () -> load("{'patterns': [" + (slow + ",").repeat(255) + slow + "]}"), "20 million steps");
    refused(() -> load("{'patterns': [" + (slow + ",").repeat(256) + slow + "]}"), "limit of 256");
  }

  private static String copies(int count, String name, int step) {
    return IntStream.range(0, count)
        .mapToObj(i -> "{'fileName': '%s', 'x': %s}".formatted(name, i * step))
        .collect(Collectors.joining(",", "{'maps': [", "]}"));
  }

  @Test
  void theLimitsOfAMapHoldForAllOfAWorldTogether() {
    refused(() -> load(copies(10_001, "cave_0_1.tmx", 1)), "limit of 10000 maps");
    files.with("world/empty", TiledSeeds.zstdMap(512, Zstd.compress(new byte[1 << 20])));
    refused(() -> load(copies(257, "empty", 0)), "maps[256]", "the world's tile data", "256 MiB");
    files.with("world/huge", TiledSeeds.zstdMap(8192, new byte[0]));
    refused(
        () -> load("{'maps': [{'fileName': 'empty'}, {'fileName': 'huge'}]}"),
        "world/huge",
        "the world's tile data");
    String crowd = "<objectgroup>" + "<object/>".repeat(1000) + "</objectgroup>";
    files.with("world/crowd", TiledProjectTest.tmx(crowd));
    refused(() -> load(copies(1000, "crowd", 0)), "the world, written out,");
  }
}
