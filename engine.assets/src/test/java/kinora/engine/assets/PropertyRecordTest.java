package kinora.engine.assets;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.invoke.MethodHandles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Image;
import kinora.engine.api.shape.Point;
import kinora.engine.assets.map.Cell;
import kinora.engine.assets.map.MapProperties;
import kinora.engine.assets.map.MapWorld;
import kinora.engine.assets.map.Tile;
import kinora.engine.assets.map.TiledMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** LDtk's fields and Tiled's properties, read into a game's records. */
class PropertyRecordTest {
  private static final MethodHandles.Lookup LOOKUP = MethodHandles.lookup();

  enum Item {
    APPLE,
    GOLD_KEY,
    ROPE
  }

  record Chest(
      int coins,
      double weight,
      boolean isLocked,
      String label,
      String note,
      Color glow,
      Item key,
      String sound,
      Tile icon,
      Point home,
      String opens,
      Optional<Integer> trap,
      List<Item> content,
      List<Optional<Float>> odds,
      List<Point> route,
      Optional<Boolean> loot) {}

  record Other(Cell home, Image icon, String key, Set<Item> content, MapProperties odds) {}

  @TempDir Path folder;

  private MapProperties chest() {
    try (AssetScope assets = LdtkSeeds.castle(new Fixture(folder)).open()) {
      MapWorld world = assets.load("ldtk/castle.ldtk", MapWorld.DECODER);
      return world.map("Hall").object("Chest").properties();
    }
  }

  @Test
  void everyKindOfFieldIsRead() {
    MapProperties fields = chest();
    assertEquals(
        new Chest(
            7,
            1.5,
            true,
            "Café",
            "one\ntwo",
            Color.rgb(0xD181E8),
            Item.GOLD_KEY,
            "ldtk/art/creak.txt",
            fields.tile("icon"),
            Point.at(92, -53),
            "door-1",
            Optional.empty(),
            List.of(Item.APPLE, Item.GOLD_KEY),
            List.of(Optional.of(0.5f), Optional.empty(), Optional.of(2f)),
            List.of(),
            Optional.of(true)),
        fields.read(Chest.class, LOOKUP));
    assertFalse(fields.has("trap"));

    Other other = fields.read(Other.class, LOOKUP);
    assertEquals(List.of(new Cell(2, 3), "Gold_key"), List.of(other.home, other.key));
    assertEquals(List.of(18, 0xFF010B00), List.of(other.icon.width(), other.icon.argb(0, 0)));
    assertEquals(Set.of(Item.APPLE, Item.GOLD_KEY), other.content);
    assertEquals(2, other.odds.number("2"));
  }

  record Null(int trap) {}

  record Misspelt(double wieght) {}

  record Whole(int weight) {}

  record NoNulls(List<Double> odds) {}

  record NotAKey(Item label) {}

  record NotATile(Tile coins) {}

  record NotAPoint(Point label) {}

  record NotAList(String content) {}

  record Poor(int coins) {
    Poor {
      throw new IllegalArgumentException("too many coins");
    }
  }

  @Test
  void whatDoesNotFitIsNamedWithItsEntity() {
    MapProperties fields = chest();
    Map.of(
            Null.class, "trap: expected a number, but it is missing",
            Misspelt.class, "Coins, weight",
            Whole.class, "weight: expected a whole number",
            NoNulls.class, "odds[1]: expected a number",
            NotAKey.class, "one of [APPLE, GOLD_KEY, ROPE], but found \"Café\"",
            NotATile.class, "Coins: expected a tile, but found 7",
            NotAPoint.class, "label: expected",
            NotAList.class, "content: expected text, but found a list",
            Poor.class, "too many coins")
        .forEach(
            (type, words) -> {
              String message =
                  assertThrows(IllegalArgumentException.class, () -> fields.read(type, LOOKUP))
                      .getMessage();
              assertTrue(message.contains(words), message);
              assertTrue(message.contains("\"Chest\" at (12, 16) in level \"Hall\""), message);
            });
    String message =
        assertThrows(IllegalArgumentException.class, () -> fields.point("Coins")).getMessage();
    assertTrue(message.endsWith("is the int 7; make it a point in LDtk"), message);
  }

  sealed interface Prize {}

  record Coins(int amount) implements Prize {}

  record Stats(double speed, Color tint, Optional<String> title, Point aim) {}

  record Guard(
      Stats stats,
      Prize prize,
      Item byName,
      Item byNumber,
      Set<Item> names,
      Set<Item> bits,
      List<Integer> waits,
      int friend,
      Optional<Color> glow) {}

  @Test
  void tiledsClassesEnumsAndListsAreRead() {
    String map =
        """
        {"orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,
         "properties": [
          {"name": "stats", "type": "class",
           "value": {"speed": 2, "tint": "#80ff0000", "title": "", "aim": {"x": 1, "y": 2.5}}},
          {"name": "prize", "type": "class", "value": {"is": "Coins", "amount": 3}},
          {"name": "by_name", "type": "string", "value": "GoldKey"},
          {"name": "ByNumber", "type": "int", "value": 2},
          {"name": "names", "type": "string", "value": "Apple,Rope"},
          {"name": "bits", "type": "int", "value": 6},
          {"name": "waits", "type": "list", "value": [{"type": "int", "value": 4}]},
          {"name": "friend", "type": "object", "value": 12},
          {"name": "Friend", "type": "string", "value": "passed over"},
          {"name": "glow", "type": "color", "value": ""}]}""";
    try (AssetScope assets = new Fixture(folder).with("one.tmj", map).open()) {
      assertEquals(
          new Guard(
              new Stats(2, Color.argb(0x80FF0000), Optional.empty(), Point.at(1, 2.5)),
              new Coins(3),
              Item.GOLD_KEY,
              Item.ROPE,
              Set.of(Item.APPLE, Item.ROPE),
              Set.of(Item.GOLD_KEY, Item.ROPE),
              List.of(4),
              12,
              Optional.empty()),
          assets.load("one.tmj", TiledMap.DECODER).properties().read(Guard.class, LOOKUP));
    }
  }

  record Choices(Item item, int again, Set<Item> flags) {}

  @Test
  void withAProjectAnEnumIsReadByItsNameHoweverItIsSaved() {
    String project =
        """
        {"propertyTypes": [
         {"id": 1, "type": "enum", "name": "One", "storageType": "int", "values": ["Rope", "Apple"]},
         {"id": 2, "type": "enum", "name": "Many", "storageType": "int", "valuesAsFlags": true,
          "values": ["Rope", "Apple"]}]}""";
    String map =
        """
        {"orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,
         "properties": [
          {"name": "item", "type": "int", "propertytype": "One", "value": 1},
          {"name": "again", "type": "int", "propertytype": "One", "value": 1},
          {"name": "flags", "type": "int", "propertytype": "Many", "value": 3}]}""";
    Fixture files = new Fixture(folder).with("game.tiled-project", project).with("one.tmj", map);
    try (AssetScope assets = files.open()) {
      assertEquals(
          new Choices(Item.APPLE, 1, Set.of(Item.ROPE, Item.APPLE)),
          assets.load("one.tmj", TiledMap.DECODER).properties().read(Choices.class, LOOKUP));
    }
  }
}
