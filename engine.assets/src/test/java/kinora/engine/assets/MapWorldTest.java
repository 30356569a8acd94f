package kinora.engine.assets;

import static kinora.engine.assets.LdtkSeeds.CASTLE;
import static kinora.engine.assets.LdtkSeeds.CELLAR;
import static kinora.engine.assets.LdtkSeeds.level;
import static kinora.engine.assets.LdtkSeeds.project;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.invoke.MethodHandles;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Color;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.library.AssetLibrary;
import kinora.engine.assets.internal.library.Reloader;
import kinora.engine.assets.map.Cell;
import kinora.engine.assets.map.MapWorld;
import kinora.engine.assets.map.TiledMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How the levels of an LDtk project lie, find each other, and follow edits. */
class MapWorldTest {
  private static final String PATH = "ldtk/castle.ldtk";

  private Fixture files;
  private AssetScope assets;

  @BeforeEach
  void open(@TempDir Path folder) {
    files = LdtkSeeds.castle(new Fixture(folder));
    assets = files.open();
  }

  @AfterEach
  void close() {
    assets.close();
  }

  private MapWorld load(String project) {
    files.with(PATH, project);
    return assets.load(PATH, MapWorld.DECODER);
  }

  private static String levels(String layout, String... levels) {
    return "'worldLayout': '" + layout + "', 'levels': [" + String.join(",", levels) + "]";
  }

  private static String world(String name, String... levels) {
    return "{'identifier': '" + name + "', " + levels("Free", levels) + "}";
  }

  private static String worlds(String... worlds) {
    return project("'levels': [], 'worlds': [" + String.join(",", worlds) + "]");
  }

  private static List<String> names(List<TiledMap> maps) {
    return maps.stream().map(TiledMap::name).toList();
  }

  @Test
  void neighborsTouchOrLieJustAboveOrBelow() {
    MapWorld world =
        load(
            project(
                levels(
                    "Free",
                    level("Middle", 0, 0, 0),
                    level("Side", 20, 5, 0),
                    level("Corner", -20, -10, 0),
                    level("Apart", 0, 11, 0),
                    level("Above", 5, 5, 1),
                    level("BelowAndBeside", 20, 0, -1),
                    level("FarAbove", 0, 0, 2))));
    assertEquals(List.of("Side", "Corner", "Above"), names(world.neighbors(world.map("Middle"))));
    assertEquals(Rect.of(-20, -21, 40, 10), world.bounds());
    assertEquals(Optional.of("Middle"), world.mapAt(Point.ORIGIN).map(TiledMap::name));
    assertEquals(Optional.of("Side"), world.mapAt(Point.at(20, -6)).map(TiledMap::name));
    assertEquals(Optional.of("Above"), world.mapAt(Point.at(6, -6), 1).map(TiledMap::name));
    assertEquals(Optional.empty(), world.mapAt(Point.at(1, -10)));
    assertSame(world.map("Side"), world.map(world.map("Side").iid()));
    assertEquals("castle", world.name());
    assertEquals("TiledMap[Side]", world.map("Side").toString());
    var missing = assertThrows(IllegalArgumentException.class, () -> world.map("Attic"));
    assertTrue(missing.getMessage().contains("no map \"Attic\"; it has Middle, Side"));
  }

  @Test
  void linearLevelsLieEdgeToEdge() {
    String[] three = {level("A", -1, -1, 0), level("B", -1, -1, 0), level("C", -1, -1, 0)};
    MapWorld row =
        load(
            worlds(
                "{'identifier': 'Row', " + levels("LinearHorizontal", three) + "}",
                "{'identifier': 'Column', " + levels("LinearVertical", three) + "}"));
    assertEquals(Rect.of(40, -10, 60, 0), row.map("C").bounds());
    assertEquals(Rect.of(0, -30, 20, -20), row.worlds().get(1).map("C").bounds());
    assertEquals(List.of("B"), names(row.neighbors(row.map("A"))));
    assertEquals(List.of("A", "C"), names(row.neighbors(row.map("B"))));
  }

  @Test
  void aReferenceLeadsToAnotherLevelOrWorld() {
    MapWorld day = load(worlds(world("Day", LdtkSeeds.HALL), world("Night", CELLAR)));
    MapWorld night = day.worlds().get(1);
    assertEquals(List.of(day, night), night.worlds());
    String door = day.map("Hall").object("Chest").properties().text("opens");
    assertEquals(Optional.of(night.map("Cellar").object("Door")), day.objectByIid(door));
    assertEquals(Optional.of(night.map("Cellar")), day.mapOfObject(door));
    assertEquals(Optional.empty(), day.objectByIid("nobody"));
    assertThrows(IllegalArgumentException.class, () -> day.neighbors(night.map("Cellar")));
  }

  /** Polls until all is still, and checks that nothing has to be loaded again. */
  private static void settle(Reloader reloader) {
    for (int i = 0; i < 6; i++) {
      reloader.poll().forEach(swap -> assertTrue(swap.apply(), swap.path()));
    }
  }

  @Test
  void editsOfTheProjectALevelAndAnImageChangeWhatTheGameHolds() {
    Reloader reloader = AssetLibrary.of(assets).reloader();
    MapWorld world = load(CASTLE);
    TiledMap hall = world.map("Hall");
    TiledMap cellar = world.map("Cellar");
    assertEquals(List.of(0, 0), List.of(world.revision(), hall.revision()));

    files.with("ldtk/castle/Cellar.ldtkl", CELLAR.replace("[4, 0]", "[10, 0]"));
    settle(reloader);
    assertEquals(106, cellar.object("Door").position().x());
    assertSame(cellar.object("Door"), world.objectByIid("door-1").orElseThrow());
    assertEquals(List.of(1, 1), List.of(world.revision(), cellar.revision()));

    files.with(PATH, CASTLE.replace("\"Hall\"", "\"Great_hall\""));
    settle(reloader);
    assertSame(hall, world.map("Great_hall"));

    files.with("ldtk/art/cave.png", Fixture.solid(40, 40, 0xFFFF0000));
    settle(reloader);
    assertEquals(0xFFFF0000, hall.tile("Cave", 1).image(0).argb(0, 0));

    files.with("ldtk/castle/Cellar.ldtkl", "{");
    settle(reloader);
    assertLinesMatch(List.of("ldtk/castle/Cellar.ldtkl: .*malformed JSON.*"), reloader.errors());
    assertEquals(106, cellar.object("Door").position().x());
  }

  @Test
  void levelsAndWorldsMayComeGoAndMove() {
    Reloader reloader = AssetLibrary.of(assets).reloader();
    MapWorld day =
        load(worlds(world("Day", level("A", 0, 0, 0), level("B", 20, 0, 0)), world("Night")));
    MapWorld night = day.worlds().get(1);
    TiledMap removed = day.map("A");
    TiledMap moved = day.map("B");
    files.with(
        PATH,
        worlds(
            world("Day", level("C", 0, 0, 0)), world("Dusk"), world("Night", level("B", 7, 0, 0))));
    settle(reloader);
    assertEquals(List.of("C"), names(day.maps()));
    assertEquals(
        List.of("Day", "Dusk", "Night"), night.worlds().stream().map(MapWorld::name).toList());
    assertSame(moved, night.map("B"));
    assertEquals(7, moved.bounds().minX());
    assertEquals(Rect.of(0, -10, 20, 0), removed.bounds());
  }

  @Test
  void reorderingWorldsLeavesEachWithItsOwnLevels() {
    Reloader reloader = AssetLibrary.of(assets).reloader();
    MapWorld day =
        load(worlds(world("Day", level("A", 0, 0, 0)), world("Night", level("B", 0, 0, 0))));
    MapWorld night = day.worlds().get(1);
    files.with(
        PATH, worlds(world("Night", level("B", 10, 0, 0)), world("Day", level("A", 20, 0, 0))));
    settle(reloader);
    assertEquals(List.of(night, day), day.worlds());
    assertEquals(20, day.map("A").bounds().minX());
    assertEquals(10, night.map("B").bounds().minX());
  }

  record Mob(List<String> loot, List<Cell> patrol) {}

  @Test
  @Tag("samples")
  void theSamplesHaveTheNeighborsAndFieldsThatLdtkSaved() {
    try (AssetScope samples = new Fixture(Fixture.samples("ldtk")).open()) {
      MapWorld world = samples.load("Typical_2D_platformer_example.ldtk", MapWorld.DECODER);
      TiledMap first = world.maps().get(0);
      assertEquals(List.of("Top", "Bottom", "World_Level_3"), names(world.neighbors(first)));
      assertEquals(List.of(first), world.neighbors(world.map("Bottom")));
      assertEquals(
          new Mob(List.of("Meat"), List.of(new Cell(32, 9))),
          first.object("Mob").properties().read(Mob.class, MethodHandles.lookup()));
      MapWorld separate = samples.load("SeparateLevelFiles.ldtk", MapWorld.DECODER);
      assertEquals(Optional.of(Color.rgb(0x398666)), separate.map("World_Level_0").background());
      assertEquals(3, separate.maps().size());
    }
  }
}
