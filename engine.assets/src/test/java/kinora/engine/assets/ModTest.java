package kinora.engine.assets;

import static kinora.engine.assets.Fixture.refused;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Effect;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Shader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModTest {
  @TempDir Path folder;

  private Fixture mod(String place, String id, String needs) {
    return new Fixture(folder.resolve(place))
        .with(
            "mod.toml",
            "\uFEFFid = '%s'\r\nname = 'モッド'\r\nversion = '1.0'\r\nauthor = ''\r\ndependencies = [%s]"
                .formatted(id, needs))
        .with("who", id);
  }

  private static List<String> ids(AssetScope assets) {
    return Mod.loaded(assets).stream().map(Mod::id).toList();
  }

  @Test
  void modsWinOverLooseFilesAndThoseOverPacks() throws IOException {
    var packed =
        new Fixture(folder.resolve("packed"))
            .with("who", "pack")
            .with("b", "pack")
            .with("c", "pack");
    Pack.build(packed.folder(), folder.resolve("game.pack"));
    var loose = new Fixture(folder.resolve("loose")).with("who", "loose").with("b", "loose");
    try (AssetScope assets =
        Assets.open(
            AssetSource.mod(mod("z", "first", "").folder()),
            AssetSource.mod(mod("a", "second", "").folder()),
            AssetSource.mods(folder.resolve("absent")),
            AssetSource.folder(loose.folder()),
            AssetSource.pack(folder.resolve("game.pack")))) {
      assertEquals(
          List.of("second", "loose", "pack"),
          List.of(assets.text("who"), assets.text("b"), assets.text("c")));
      assertEquals("モッド", Mod.loaded(assets).get(0).name());
    }
  }

  private AssetScope open(Fixture game, Fixture... mods) {
    return Assets.open(
        Stream.concat(
                Stream.of(AssetSource.folder(game.folder())),
                Stream.of(mods).map(mod -> AssetSource.mod(mod.folder())))
            .toArray(AssetSource[]::new));
  }

  @Test
  void aModsFilesTakeTheGamesLetterCase() throws IOException {
    var game = new Fixture(folder.resolve("game")).with("art/hero.txt", "game");
    var mod = mod("m", "night", "").with("Art/HERO.txt", "mod").with("Art/New.txt", "new");
    Pack.build(mod.folder(), folder.resolve("m.pack"));
    for (Fixture form : List.of(mod, new Fixture(folder.resolve("m.pack")))) {
      try (AssetScope assets = open(game, form)) {
        assertEquals("mod", assets.text("art/hero.txt"));
        assertEquals(List.of("art/New.txt", "art/hero.txt"), assets.list("art"));
        assertEquals("new", assets.text("art/New.txt"));
        assertEquals("new", assets.text("Art/New.txt"));
        refused(() -> assets.text("art/new.txt"), "letter case");
      }
    }
  }

  @Test
  void aModsBrokenFileGivesWayToTheOneThatItReplaces() {
    var game = new Fixture(folder.resolve("game")).with("a.png", Fixture.solid(1, 1, -1));
    var good = mod("g", "good", "").with("a.png", Fixture.solid(2, 2, -1));
    var bad = mod("b", "bad", "").with("a.png", "?").with("own.png", "?");
    try (AssetScope one = open(game, bad);
        AssetScope both = open(game, good, bad)) {
      assertEquals(1, one.image("a.png").width());
      assertEquals(2, both.image("a.png").width());
      assertLinesMatch(List.of(".*mod \"bad\".* skipped: a.png: .*not a PNG.*"), Mod.skipped(one));
      refused(() -> one.image("own.png"), "own.png: it is not a PNG", "from the mod \"bad\"");
    }
  }

  @Test
  void aSoundFileOfAModThatBreaksOneOfTheGamesIsLeftOutOfIt() {
    AssetDecoder<Image> corner = file -> file.image(file.text()).region(3, 3, 1, 1);
    var game =
        new Fixture(folder.resolve("game"))
            .with("a.png", Fixture.solid(4, 4, -1))
            .with("r", "a.png");
    try (AssetScope assets =
        open(game, mod("m", "tiny", "").with("a.png", Fixture.solid(2, 2, 0)))) {
      assertEquals(2, assets.image("a.png").width());
      assertEquals(-1, assets.load("r", corner).argb(0, 0));
      assertLinesMatch(List.of("Mods are skipped for r, .*"), Mod.skipped(assets));
    }
  }

  @Test
  void aModsShaderReplacesAPacksAndCannotStopTheGame() throws IOException {
    String shade = "\nvec4 shade(vec2 uv) { return vec4(1); }";
    var packed =
        new Fixture(folder.resolve("game"))
            .with("a.glsl", "uniform float time, level; uniform vec3 tint;" + shade)
            .with("b.glsl", "uniform float own;" + shade);
    Pack.build(packed.folder(), folder.resolve("game.pack"));
    var mod =
        mod("m", "odd", "")
            .with("a.glsl", "uniform int level; uniform vec2 tint; uniform float extra;" + shade)
            .with("b.glsl", "\nfloat x = y;" + shade);
    try (AssetScope assets =
        Assets.open(AssetSource.pack(folder.resolve("game.pack")), AssetSource.mod(mod.folder()))) {
      Shader replaced = assets.shaderLater("a.glsl").get();
      Shader set = replaced.with("time", 1).with("level", 0.5).with("tint", Color.WHITE);
      assertTrue(set.withRepeat("noise").has("extra"));
      assertDoesNotThrow(() -> Effect.shader(set, 0));

      Shader kept = assets.shader("b.glsl");
      assertTrue(kept.has("own"));
      assertThrows(IllegalArgumentException.class, () -> kept.with("time", 1));
      assertLinesMatch(
          List.of(".*mod \"odd\".* skipped: b.glsl: line 2, column 11: 'y' is not declared.*"),
          Mod.skipped(assets));
    }
  }

  @Test
  void dependenciesLoadFirst() throws IOException {
    mod("mods/a", "addon", "'base'");
    Pack.build(mod("source", "base", "").folder(), folder.resolve("mods/b.pack"));
    new Fixture(folder).with("mods/readme.txt", "");
    try (AssetScope assets = Assets.open(AssetSource.mods(folder.resolve("mods")))) {
      assertEquals(List.of("base", "addon"), ids(assets));
      assertEquals("addon", assets.text("who"));
      assertEquals(List.of(), Mod.skipped(assets));
    }
  }

  @Test
  void theFirstFormatLoadsAndANewerOneIsSkipped() {
    new Fixture(folder).with("mod.toml", "format = 2");
    Path first = Path.of("src/test/resources/kinora/engine/assets/mod-format-1");
    try (AssetScope assets = Assets.open(AssetSource.mod(first), AssetSource.mod(folder))) {
      assertEquals(List.of("night"), ids(assets));
      assertEquals("1.2 beta", Mod.loaded(assets).get(0).version());
      assertLinesMatch(List.of(".*format 2 needs a newer game.*"), Mod.skipped(assets));
    }
  }

  @Test
  void unsoundModsAreReportedAndSkipped() {
    mod("a", "good", "");
    mod("b", "hen", "'egg'");
    mod("c", "egg", "'hen'");
    mod("d", "orphan", "'good', 'gone'");
    mod("e", "good", "");
    mod("f", "typo", "3");
    new Fixture(folder).with("g/who", "bare").with("h.zip", "?");
    try (AssetScope assets = Assets.open(AssetSource.mods(folder))) {
      assertEquals(List.of("good"), ids(assets));
      assertEquals("good", assets.text("who"));
      assertLinesMatch(
          List.of(
              ".*e is skipped: its id \"good\" is that of .*a",
              ".*f is skipped: mod.toml: line 5, dependencies\\[0]: expected text.*",
              ".*g is skipped: mod.toml: not found.*",
              ".*h.zip is skipped: .*cannot be read as a pack.*",
              ".*c is skipped: .*cycle: hen > egg > hen",
              ".*b is skipped: it needs \"egg\", which is skipped",
              ".*d is skipped: it needs \"gone\", which is missing"),
          Mod.skipped(assets));
    }
  }
}
