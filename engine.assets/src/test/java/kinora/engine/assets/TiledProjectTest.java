package kinora.engine.assets;

import static kinora.engine.assets.Fixture.refused;
import static kinora.engine.assets.TiledSeeds.PROJECT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Color;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.map.MapCollider;
import kinora.engine.assets.map.MapProperties;
import kinora.engine.assets.map.TiledMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a project's classes and enums add to a map's properties. */
class TiledProjectTest {
  private static final String TILESET =
      """
      <tileset name="set" tilewidth="8" tileheight="8"><image source="cave.png"/>
       <tile id="0" type="Enemy"><properties><property name="health" type="int" value="20"/></properties></tile>
       <tile id="1" type="Ledge"/>
       <tile id="2"><objectgroup><object type="Ledge" width="8" height="2"/></objectgroup></tile>
      </tileset>""";

  @TempDir Path folder;
  private Fixture files;

  @BeforeEach
  void write() {
    files =
        TiledTest.withArt(folder)
            .with("maps/game.tiled-project", PROJECT)
            .with("art/set.tsx", TILESET);
  }

  static String tmx(String content) {
    return """
        <map class="Cave" orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">
        %s</map>"""
        .formatted(content);
  }

  private TiledMap load(String text) {
    try (AssetScope assets = files.with("maps/deep/one", text).open()) {
      return assets.load("maps/deep/one", TiledMap.DECODER);
    }
  }

  private TiledMap withTiles(String content) {
    return load(tmx("<tileset firstgid='1' source='../../art/set.tsx'/>" + content));
  }

  private MapProperties object(String object) {
    return withTiles("<objectgroup>" + object + "</objectgroup>").objects().get(0).properties();
  }

  private static String json(String properties) {
    return """
        {"orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,
         "properties": [%s]}"""
        .formatted(properties);
  }

  @Test
  void eachThingHasTheDefaultsOfItsClassForThatUse() {
    TiledMap map =
        withTiles(
            """
            <properties><property name="dark" type="bool" value="false"/></properties>
            <objectgroup name="l" class="Cave">
             <object name="bat" type="Enemy"/><object name="odd" type="Loot"/><object name="new" type="Boss"/>
            </objectgroup>""");
    assertEquals("{gravity=9.5, dark=false}", map.properties().toString());
    assertEquals(Set.of("collision"), map.layer("l").properties().names());
    MapProperties bat = map.object("bat").properties();
    assertEquals(10, bat.integer("health"));
    assertEquals("maps/sounds/cry.ogg", bat.file("cry"));
    assertFalse(bat.has("glow"));
    assertEquals(Set.of(), map.object("odd").properties().names());
    assertEquals(Set.of(), map.object("new").properties().names());
    MapProperties tile = map.tile("set", 0).properties();
    assertEquals(List.of(20.0, 2.0), List.of(tile.number("health"), tile.number("speed")));
  }

  @Test
  void anObjectCountsOverItsTemplateThatOverItsTileAndThatOverItsClass() {
    String health = "<properties><property name='health' type='int' value='%s'/></properties>";
    String template = "<template><tileset firstgid='1' source='set.tsx'/>%s</template>";
    files
        .with("art/plain.tx", template.formatted("<object type='Enemy'/>"))
        .with("art/tile.tx", template.formatted("<object gid='1'/>"))
        .with(
            "art/own.tx",
            template.formatted("<object gid='1'>" + health.formatted(30) + "</object>"));
    String instance = "<object template='../../art/%s.tx'>%s</object>";
    assertEquals(10, object(instance.formatted("plain", "")).integer("health"));
    assertEquals(20, object(instance.formatted("tile", "")).integer("health"));
    assertEquals(30, object(instance.formatted("own", "")).integer("health"));
    MapProperties all = object(instance.formatted("own", health.formatted(40)));
    assertEquals(List.of(40.0, 2.0), List.of(all.number("health"), all.number("speed")));
    assertEquals(Set.of("collision", "health"), object("<object gid='1' type='Ledge'/>").names());
  }

  @Test
  void aClassValueIsFilledFromItsOwnClassWithFilesFromWhereTheyAreWritten() {
    MapProperties enemy = object("<object type='Enemy'/>");
    assertEquals(
        "{count=3, weight=0.5, icon=maps/gem.png, label=coin, tint=%s, hurts=}"
            .formatted(Color.rgb(0x00FF00)),
        enemy.members("loot").toString());
    assertEquals("maps/coin.png", enemy.members("drops").members("0").file("icon"));
    MapProperties loot =
        object(
                """
                <object type="Enemy"><properties><property name="loot" type="class" propertytype="Loot">
                 <properties><property name="icon" type="file" value="key.png"/></properties>
                </property></properties></object>""")
            .members("loot");
    assertEquals("maps/deep/key.png", loot.file("icon"));
    assertEquals(1, loot.integer("count"));
  }

  @Test
  void membersInJsonHaveTheTypesThatTheyHaveInTmx() {
    files.with(
        "maps/game.tiled-project", PROJECT.replace("[\"object\", \"tile\"]", "[\"property\"]"));
    String inJson =
        """
        {"name": "p", "type": "class", "propertytype": "Enemy", "value": {"speed": 3, "glow": "#80ff0000", "cry": "",
         "facing": "Right", "loot": {"icon": "a.png", "label": "b.png", "hurts": 6}}}""";
    String inTmx =
        """
        <properties><property name="p" type="class" propertytype="Enemy"><properties>
         <property name="speed" type="float" value="3"/><property name="glow" type="color" value="#80ff0000"/>
         <property name="cry" type="file" value=""/><property name="facing" propertytype="Side" value="Right"/>
         <property name="loot" type="class" propertytype="Loot"><properties>
          <property name="icon" type="file" value="a.png"/><property name="label" value="b.png"/>
          <property name="hurts" type="int" propertytype="Elements" value="6"/>
        </properties></property></properties></property></properties>""";
    MapProperties enemy = load(json(inJson)).properties().members("p");
    assertEquals(load(tmx(inTmx)).properties().members("p").toString(), enemy.toString());
    assertEquals("maps/deep/a.png", enemy.members("loot").text("icon"));
    assertFalse(enemy.has("cry"));
    assertThrows(IllegalArgumentException.class, () -> enemy.integer("speed"));
    assertThrows(IllegalArgumentException.class, () -> enemy.members("loot").file("label"));
  }

  @Test
  void aMemberThatIsNullHasTheDefaultsOfItsClass() {
    files.with(
        "maps/game.tiled-project",
        PROJECT.replace("{\"count\": 3, \"icon\": \"gem.png\"}", "null"));
    assertEquals(1, object("<object type='Enemy'/>").members("loot").integer("count"));
  }

  @Test
  void aValueThatItsClassNoLongerFitsStaysAsItIsWritten() {
    String stale =
        """
        {"name": "p", "type": "class", "propertytype": "Loot", "value": {"count": "many", "tint": "red", "gone": 2}}""";
    MapProperties loot = load(json(stale)).properties().members("p");
    assertEquals(List.of("many", "red"), List.of(loot.text("count"), loot.text("tint")));
    assertEquals(2, loot.integer("gone"));
  }

  @Test
  void anEnumIsBothTextAndANumberHoweverItIsSaved() {
    MapProperties all =
        object(
            """
            <object><properties>
             <property name="a" propertytype="Side" value="Right"/>
             <property name="b" propertytype="Side" type="int" value="1"/>
             <property name="c" propertytype="Elements" value="Acid,Fire"/>
             <property name="d" propertytype="Elements" type="int" value="5"/>
             <property name="e" propertytype="Elements" value=""/>
             <property name="lost" propertytype="Side" value="Up"/>
             <property name="far" propertytype="Side" type="int" value="2"/>
            </properties></object>""");
    assertEquals(
        List.of("Right 1", "Right 1", "Fire,Acid 5", "Fire,Acid 5", " 0"),
        List.of("a", "b", "c", "d", "e").stream()
            .map(name -> all.text(name) + " " + all.integer(name))
            .toList());
    assertEquals("Up", all.text("lost"));
    assertEquals(2, all.integer("far"));
  }

  @Test
  void collisionComesFromTheClassesOfLayersTilesShapesAndObjects() {
    List<MapCollider> colliders =
        withTiles(
                """
                <layer class="Cave" width="3" height="1"><data encoding="csv">4,2,3</data></layer>
                <objectgroup>
                 <object type="Ledge" y="20" width="4" height="1"/><object type="Prop" width="4" height="4"/>
                </objectgroup>""")
            .mapColliders();
    assertEquals(
        Set.of(
            Rect.of(0, -8, 8, 0) + " solid",
            Rect.of(8, -8, 16, 0) + " one-way",
            Rect.of(16, -2, 24, 0) + " one-way",
            Rect.of(0, -21, 4, -20) + " one-way"),
        colliders.stream()
            .map(each -> each.shape() + " " + each.properties().text("collision"))
            .collect(Collectors.toSet()));
  }

  @Test
  void aFontThatAClassNamesIsSoughtFromTheProject() {
    String font = "{\"name\": \"Pixel\", \"type\": \"file\", \"value\": \"fonts/pixel.ttf\"}, ";
    String gravity = "{\"name\": \"gravity\"";
    files.with("maps/game.tiled-project", PROJECT.replace(gravity, font + gravity));
    refused(
        () -> object("<object><text fontfamily='Pixel'>a</text></object>"),
        "maps/fonts/pixel.ttf: not found");
  }

  @Test
  void anOlderProjectNamesAFileOfObjectTypes() {
    String old = PROJECT.replaceAll("\"useAs\": \\[.*?],", "");
    String inJson =
        """
        [{"name": "Enemy", "properties": [{"name": "health", "type": "int", "value": 7},
          {"name": "armour", "type": "int", "value": 0}, {"name": "cry", "type": "file", "value": "cry.ogg"},
          {"name": "facing", "type": "string", "propertytype": "Side", "value": "Right"},
          {"name": "loot", "type": "class", "propertytype": "Loot", "value": {}}]}]""";
    files.with("maps/game.tiled-project", old.replace("File\": \"", "File\": \"../art/types"));
    files.with("art/types", "<map/>");
    refused(() -> object("<object/>"), "game.tiled-project: needs art/types: expected");
    for (String types : List.of(TiledSeeds.OBJECT_TYPES, inJson)) {
      files.with("art/types", types);
      MapProperties enemy = object("<object type='Enemy'/>");
      assertTrue(
          enemy.toString().startsWith("{health=7, armour=0, cry=art/cry.ogg, facing=Right,"));
      assertEquals("maps/coin.png", enemy.members("loot").file("icon"));
    }
  }

  @Test
  void ordinaryVariantsOfAProjectAgree() {
    String expected = object("<object type='Enemy'/>").toString();
    for (String variant :
        List.of(
            "\uFEFF" + PROJECT.replace("\n", " \t\r\n"),
            PROJECT.replaceAll("\\s", ""),
            PROJECT.replace("\"value\": {}", "\"value\": null"),
            PROJECT.replace("sounds/", "sounds\\\\"),
            PROJECT.replaceAll("\\{(\"name\": \"\\w+\"), (\"type\": \"\\w+\")", "{$2, $1"),
            PROJECT.replace("\"type\": \"enum\",", "\"id\": 3,"),
            PROJECT.replace("\"folders\"", "\"compatibilityVersion\": 1100, \"folders\""))) {
      files.with("maps/game.tiled-project", variant);
      assertEquals(expected, object("<object type='Enemy'/>").toString());
    }
  }

  /** Writes classes C0, C1 and so on, each of which has some members of another. */
  private void writeClasses(int count, int members, IntFunction<String> held) {
    IntFunction<String> type =
        i ->
            IntStream.range(0, members)
                .mapToObj(
                    m ->
                        "{'name': 'm%s', 'type': 'class', 'propertyType': '%s', 'value': {}}"
                            .formatted(m, held.apply(i)))
                .collect(
                    Collectors.joining(
                        ",", "{'type': 'class', 'name': 'C" + i + "', 'members': [", "]}"));
    String types = IntStream.range(0, count).mapToObj(type).collect(Collectors.joining(","));
    files.with(
        "maps/game.tiled-project", ("{'propertyTypes': [" + types + "]}").replace('\'', '"'));
  }

  @Test
  void classesThatMultiplyOrHoldThemselvesAreRefused() {
    writeClasses(2, 1, i -> "C" + (1 - i));
    refused(() -> load(tmx("")), "game.tiled-project: line 1", "\"C0\" holds itself");
    writeClasses(30, 10, i -> i == 0 ? "" : "C" + (i - 1));
    refused(() -> load(tmx("")), "limit of a million values");
    writeClasses(300, 1, i -> i == 0 ? "" : "C" + (i - 1));
    refused(() -> load(tmx("")), "nest past the limit of 256");
    writeClasses(300, 1, i -> "C" + (i + 1));
    refused(() -> load(tmx("")), "nest past the limit of 256");
    writeClasses(5, 10, i -> i == 0 ? "" : "C" + (i - 1));
    String item = "{\"type\": \"class\", \"propertytype\": \"C4\", \"value\": {}}";
    String list = "{\"name\": \"l\", \"type\": \"list\", \"value\": [%s]}";
    assertEquals(Set.of("l"), load(json(list.formatted(item))).properties().names());
    refused(() -> load(json(list.formatted((item + ",").repeat(10) + item))), "a million values");
    files.with("maps/game.tiled-project", "[]");
    refused(() -> load(tmx("")), "expected a Tiled project");
  }
}
