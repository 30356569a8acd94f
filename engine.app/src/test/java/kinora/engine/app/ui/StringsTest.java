package kinora.engine.app.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import kinora.engine.api.AssetException;
import kinora.engine.assets.AssetSource;
import kinora.engine.assets.Assets;
import kinora.engine.assets.Mod;
import kinora.engine.loop.Game;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StringsTest {
  @TempDir Path folder;

  private Strings load(String english, String french) throws IOException {
    Files.createDirectories(folder.resolve("text"));
    Files.writeString(folder.resolve("text/en.toml"), english);
    Files.writeString(folder.resolve("text/fr.toml"), french);
    try (var game = Game.of(UiFixture.Plain::new).assets(folder).headless(8, 8)) {
      return Strings.load(game.host().assets(), "text", "en");
    }
  }

  private static String fixture() throws IOException {
    try (var in = StringsTest.class.getResourceAsStream("strings-1.toml")) {
      return new String(Objects.requireNonNull(in).readAllBytes(), UTF_8);
    }
  }

  @Test
  void labelsFollowTheLanguageAndFallBackToTheDefault() throws IOException {
    Strings strings =
        load(fixture(), "\uFEFFversion = 1\r\n[strings]\r\nscore = \"L'élan de {1} : {0}\"\r\n");
    Supplier<Integer> points = () -> 7;
    Label score = Label.of(strings.text("score", points, "$1 {0}"));
    assertEquals("$1 {0} has 7", score.text());
    strings.setLanguage("fr");
    assertEquals("L'élan de $1 {0} : 7", score.text());
    assertEquals("Play", strings.get("menu.play"));
    assertEquals(List.of("en", "fr"), strings.languages());
    assertThrows(IllegalArgumentException.class, () -> strings.text("scor"));
    assertThrows(IllegalArgumentException.class, () -> strings.setLanguage("de"));
  }

  @Test
  void theClosestLanguageSharesTheMostWithATag() {
    Map<String, String> none = Map.of();
    Strings strings =
        Strings.of(Map.of("en", none, "pt", none, "pt_BR", none, "fr-CA", none, "fi", none), "en");
    Map.of("pt-br", "pt_BR", "pt-PT", "pt", "fr", "fr-CA", "fil", "en", "de-DE", "en", "", "en")
        .forEach((tag, closest) -> assertEquals(closest, strings.closestLanguage(tag), tag));
  }

  @ParameterizedTest
  @CsvSource({
    "zh-TW, zh-Hans zh-Hant, zh-Hant",
    "zh-HK, zh zh-TW, zh-TW",
    "zh-Hant-HK, zh-CN zh-TW, zh-TW",
    "zh-Hant-HK, zh-HK zh-Hant zh-TW, zh-HK",
    "zh-SG, zh-HK zh-Hans, zh-Hans",
    "zh-TW, zh-CN, zh-CN",
    "sr-Latn-RS, sr-RS sr-Latn, sr-Latn",
    "nb-NO, nn no, no",
    "he-IL, iw, iw",
    "Pirate, pirate, pirate"
  })
  void theClosestLanguageIsInThePlayersScriptUnderAnyOfItsCodes(
      String tag, String offered, String closest) {
    Map<String, Map<String, String>> tables = new HashMap<>();
    for (String name : ("en " + offered).split(" ", -1)) {
      tables.put(name, Map.of());
    }
    assertEquals(closest, Strings.of(tables, "en").closestLanguage(tag));
  }

  @Test
  void aModsTablesAddToTheGamesAndItsBrokenOnesStopNothing() throws IOException {
    String head = "version = 1\n[strings]\n";
    var files =
        Map.of(
            "game/text/en.toml", head + "play = 'Play'\nquit = 'Quit'",
            "game/text/old/en.toml", head + "play = 'Start'",
            "game/text/de.toml", head + "play = 'Spielen'",
            "mod/mod.toml", "id = 'm'\nname = 'M'\nversion = '1'",
            "mod/text/en.toml", head + "quit = 'Flee'",
            "mod/text/de.toml", head + "play = 'Los",
            "mod/text/fr.toml", head + "play = 'Jouer");
    for (var file : files.entrySet()) {
      Files.createDirectories(folder.resolve(file.getKey()).getParent());
      Files.writeString(folder.resolve(file.getKey()), file.getValue());
    }
    try (var assets =
        Assets.open(
            AssetSource.folder(folder.resolve("game")), AssetSource.mod(folder.resolve("mod")))) {
      Strings strings = Strings.load(assets, "text", "en");
      assertEquals("Play Flee", strings.get("play") + " " + strings.get("quit"));
      assertEquals(List.of("de", "en"), strings.languages());
      strings.setLanguage("de");
      assertEquals("Spielen", strings.get("play"));
      strings.setLanguage("fr");
      assertEquals("en", strings.language());
      assertEquals(2, Mod.skipped(assets).size());
    }
  }

  @Test
  void aTableOfAnotherVersionIsRefusedByName() {
    var failure =
        assertThrows(AssetException.class, () -> load(fixture(), "version = 3\n[strings]\n"));
    assertEquals("text/fr.toml", failure.path());
    assertTrue(String.valueOf(failure.getMessage()).contains("version is 3"));
  }
}
