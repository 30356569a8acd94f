package kinora.engine.assets;

import static kinora.engine.assets.Fixture.refused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.lang.invoke.MethodHandles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Color;
import kinora.engine.assets.data.Data;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DataTest {
  private enum Kind {
    FLYING,
    HEAVY_ARMOUR
  }

  private record Enemy(String name, int health, Optional<Double> maxSpeed, Kind kind) {
    Enemy {
      if (health < 0) {
        throw new IllegalArgumentException("health is negative");
      }
    }
  }

  private record Level(
      String title, Color sky, List<Long> waves, Map<Kind, Boolean> on, List<Enemy> enemies) {}

  static final AssetDecoder<?> JSON_LEVEL = Data.json(Level.class, MethodHandles.lookup());
  static final AssetDecoder<?> TOML_LEVEL = Data.toml(Level.class, MethodHandles.lookup());
  static final String JSON =
      """
      {
        "title": "洞窟\\nСад", "sky": "#102030",
        "waves": [1,
          9007199254740993],
        "on": {"flying": true},
        "enemies": [
          {"name": "bat", "health": 3, "max_speed": 1.5, "kind": "flying"},
          {"kind": "heavy-armour", "name": "knight",
           "health": 64}
        ]
      }
      """;
  static final String TOML =
      """
      title = '''
      洞窟
      Сад'''
      sky = "#102030"
      waves = [
        1,
        9007199254740993,
      ]
      on = { flying = true }

      [[enemies]]
      name = "bat"
      health = 3
      max-speed = 1.5
      kind = "FLYING"

      [[enemies]] # the last
      kind = "heavy_armour"
      health = 64
      name = "knight"
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          toml | name\u00A0= 1 | line 2: malformed TOML: unexpected special space U+00A0 at column 5
          toml | name = \u200B1 | invisible character U+200B at column 8
          toml | name = \u201Ca\u201D | (U+201C) at column 8; a value is text in straight quotes
          toml | name = Play | unexpected 'P' at column 8
          toml | caf\u00E9 = 1 | quotes around a key
          toml | name = "a | line 2: malformed TOML: the line ends too soon
          toml | name = "C:\\maps" | the backslash at column 11
          toml | first = 2 | line 2: malformed TOML: the key is given twice
          json | \u200B"name": 1 | line 2: malformed JSON: unexpected invisible character U+200B
          json | "name" 1 | line 2: malformed JSON: it goes wrong near column 8
          json | "name": "a | line 2: malformed JSON: it ends too soon
          """)
  void aSyntaxErrorNamesWhatIsWrongAndWhere(String format, String line, String message) {
    String text =
        format.equals("toml")
            ? "first = 1\n" + line + "\n\n# next\nlast = 1\n"
            : "{\n" + line + "}";
    refused(() -> load(format, text), message);
  }

  private Object load(String format, String text) {
    try (AssetScope assets = new Fixture(folder).with("level." + format, text).open()) {
      AssetDecoder<?> decoder = format.equals("json") ? JSON_LEVEL : TOML_LEVEL;
      return assets.load("level." + format, decoder);
    }
  }

  @Test
  void bothFormatsGiveTheRecordsHoweverTheyAreSaved() {
    var expected =
        new Level(
            "洞窟\nСад",
            Color.rgb(0x102030),
            List.of(1L, 9007199254740993L),
            Map.of(Kind.FLYING, true),
            List.of(
                new Enemy("bat", 3, Optional.of(1.5), Kind.FLYING),
                new Enemy("knight", 64, Optional.empty(), Kind.HEAVY_ARMOUR)));
    assertEquals(expected, load("json", JSON));
    assertEquals(expected, load("toml", TOML));
    assertEquals(expected, load("json", "\uFEFF" + JSON.replace("\n", "\r\n")));
    assertEquals(expected, load("toml", "\uFEFF" + TOML.replace("\n", "\r\n")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          json | 64 | 64.5 | line 9, enemies[1].health: expected a whole number
          json | 64 | "64" | line 9, enemies[1].health: expected a number
          json | 64 | 1e999999999 | line 9, enemies[1].health: expected a whole number
          json | 64 | null | line 9, enemies[1].health: expected a number, but it is missing
          json | 64 | -1 | line 8, enemies[1]: Enemy refused it: health is negative
          json | 64 | 64, "health": 4 | line 9, enemies[1].health: the field is given twice
          json | 1.5 | 1,5 | line 7: malformed JSON
          json | 1.5 | "1,5" | line 7, enemies[0].max_speed: expected a number, but found "1,5"
          json | max_speed | speed | line 7, enemies[0].speed: Enemy has no such field
          json | "name": "knight", | `` | line 8, enemies[1].name: expected text, but it is missing
          json | heavy-armour | light | line 8, enemies[1].kind: expected one of [FLYING, HEAVY_ARMOUR]
          toml | 64 | true | line 19, enemies[1].health: expected a number
          toml | 64 | -1 | line 17, enemies[1]: Enemy refused it
          toml | 9007199254740993 | "x" | line 7, waves[1]: expected a number
          toml | name = "knight" | `` | line 17, enemies[1].name: expected text, but it is missing
          toml | 1.5 | 1,5 | line 14: malformed TOML
          toml | 1.5 | nan | line 14, enemies[0].max-speed: expected a finite number
          toml | #102030 | blue | line 4, sky: expected a colour
          """)
  void anErrorGivesFileLineAndField(String format, String good, String bad, String message) {
    String text = (format.equals("json") ? JSON : TOML).replace(good, bad);
    refused(() -> load(format, text), "level." + format + ": " + message);
  }

  @Test
  void deepNestingAndEmptyFilesAreRefused() {
    refused(() -> load("json", "[".repeat(100_000)), "256");
    refused(() -> load("toml", "a = " + "[".repeat(100_000)), "256");
    refused(() -> load("toml", "a" + ".a".repeat(100_000) + " = 1"), "256");
    refused(() -> load("json", ""), "empty");
    refused(() -> load("json", JSON + JSON), "line 12", "more text");
  }

  @Test
  void decodersOfOneRecordShareTheCache() {
    try (AssetScope assets = new Fixture(folder).with("l", JSON).open()) {
      assertSame(
          assets.load("l", JSON_LEVEL),
          assets.load("l", Data.json(Level.class, MethodHandles.lookup())));
    }
  }

  @Test
  void aForeignLookupSaysWhatToPass() {
    try (AssetScope assets = new Fixture(folder).with("l", JSON).open()) {
      refused(
          () -> assets.load("l", Data.json(Level.class, MethodHandles.publicLookup())),
          "MethodHandles.lookup()");
    }
  }
}
