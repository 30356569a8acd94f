package kinora.engine.assets;

import static kinora.engine.assets.Fixture.refused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;

import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import kinora.engine.api.AssetScope;
import kinora.engine.assets.internal.library.AssetLibrary;
import kinora.engine.assets.internal.library.Reloader;
import kinora.engine.assets.map.TiledMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which Tiled project a map has, and how it follows that project's file. */
class ProjectSearchTest {
  private static final String MAP = TiledProjectTest.tmx("");

  @TempDir Path folder;

  private static String project(String name) {
    return """
        {"propertyTypes": [{"type": "class", "name": "Cave", "useAs": ["map", "tile"],
          "members": [{"name": "from", "type": "string", "value": "%s"}]}]}"""
        .formatted(name);
  }

  private Fixture source(String name) {
    return new Fixture(folder.resolve(name));
  }

  private static String from(String map, AssetSource... sources) {
    try (AssetScope assets = Assets.open(sources)) {
      return assets.load(map, TiledMap.DECODER).properties().text("from", "none");
    }
  }

  /** Polls for hot reload until all is still. */
  static void settle(Reloader reloader) {
    for (int i = 0; i < 6; i++) {
      reloader.poll().forEach(Reloader.Swap::apply);
    }
    assertEquals(List.of(), reloader.poll());
  }

  @Test
  void theNearestAtOrAboveTheMapCountsInAFolderAndAPack() throws IOException {
    Fixture game = source("game").with("a/b/c/map", MAP).with("a/b/map", MAP).with("a/map", MAP);
    game.with("map", MAP).with("a/b/c/d/below.tiled-project", project("below"));
    game.with("a/x.tiled-project", project("a")).with("a/b/c/Y.Tiled-Project", project("c"));
    game.with("a/._x.tiled-project", "attributes").with("a/b/no.tiled-project/file", "");
    game.with("a.b/z.tiled-project", project("aside")).with("a/x.tiled-session", "{}");
    Pack.build(game.folder(), folder.resolve("pack"));
    for (AssetSource source :
        List.of(AssetSource.folder(game.folder()), AssetSource.pack(folder.resolve("pack")))) {
      assertEquals(
          List.of("c", "a", "a", "none"),
          List.of("a/b/c/map", "a/b/map", "a/map", "map").stream()
              .map(map -> from(map, source))
              .toList());
    }
  }

  @Test
  void aProjectIsFoundInAModuleAndOnTheClassPath() throws Exception {
    Fixture code = source("code").with("module-info.java", "module game {}");
    code.with("Main.java", "package game; public class Main {}");
    Path classes = source("classes").with("assets/maps/one", MAP).folder();
    run(
        "javac",
        "-d",
        classes,
        code.folder().resolve("module-info.java"),
        code.folder().resolve("Main.java"));
    try (AssetScope assets = Assets.open(AssetSource.module(inModule(classes), "assets"))) {
      TiledMap map = assets.load("maps/one", TiledMap.DECODER);
      source("classes").with("assets/game.tiled-project", project("game"));
      settle(AssetLibrary.of(assets).reloader());
      assertEquals("game", map.properties().text("from"));
    }
    Path jar = folder.resolve("game.jar");
    run("jar", "cf", jar, "-C", classes, ".");
    try (var loader = new URLClassLoader(new URL[] {jar.toUri().toURL()})) {
      assertEquals(
          "game", from("maps/one", AssetSource.module(loader.loadClass("game.Main"), "assets")));
    }
  }

  private static void run(String tool, Object... arguments) {
    String[] words = Stream.of(arguments).map(Object::toString).toArray(String[]::new);
    assertEquals(0, ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, words));
  }

  private static Class<?> inModule(Path place) throws ClassNotFoundException {
    ModuleLayer boot = ModuleLayer.boot();
    var graph =
        boot.configuration().resolve(ModuleFinder.of(place), ModuleFinder.of(), Set.of("game"));
    return boot.defineModulesWithOneLoader(graph, null).findLoader("game").loadClass("game.Main");
  }

  @Test
  void twoInOneFolderAreAnErrorOnlyWhereBothDefineWhatAMapUses() {
    Fixture game = source("game").with("maps/one", MAP).with("maps/plain", MAP.replace("Cave", ""));
    AssetSource source = AssetSource.folder(game.folder());
    game.with("a.tiled-project", "{}").with("b.tiled-project", project("b"));
    game.with("c.tiled-project", project("c").replace("Cave", "Pit"));
    assertEquals("b", from("maps/one", source));
    game.with("a.tiled-project", project("a"));
    assertEquals("none", from("maps/plain", source));
    refused(
        () -> from("maps/one", source),
        "maps/one: both a.tiled-project and b.tiled-project define \"Cave\"");
  }

  @Test
  void objectTypesThatAreMissingAreWarnedOfAndReadOnceTheyCome() {
    String map = TiledProjectTest.tmx("<objectgroup><object name='o' type='Enemy'/></objectgroup>");
    Fixture game = source("game").with("maps/one", map);
    for (String reference : List.of("../outside.xml", "C:/Users/me/types.xml", "art/types.xml")) {
      String named = "{\"objectTypesFile\": \"" + reference + "\", ";
      game.with("a.tiled-project", named + project("a").substring(1));
      assertLinesMatch(
          List.of("a.tiled-project: the defaults of .*" + reference + ".*"),
          Fixture.warnings(
              () -> assertEquals("a", from("maps/one", AssetSource.folder(game.folder())))));
    }
    try (AssetScope assets = game.open()) {
      TiledMap loaded = assets.load("maps/one", TiledMap.DECODER);
      game.with("art/types.xml", TiledSeeds.OBJECT_TYPES);
      settle(AssetLibrary.of(assets).reloader());
      assertEquals(7, loaded.object("o").properties().integer("health"));
    }
  }

  @Test
  void aModsProjectIsForItsOwnMapsUnlessItReplacesTheGames() {
    Fixture files =
        source("game").with("maps/one", MAP).with("game.tiled-project", project("game"));
    Fixture more = source("mod").with("mod.toml", "id = 'm'\nname = 'M'\nversion = '1'");
    more.with("Maps/two", MAP);
    AssetSource game = AssetSource.folder(files.folder());
    AssetSource mod = AssetSource.mod(more.folder());
    assertEquals("game", from("maps/two", game, mod));
    more.with("Maps/mod.tiled-project", project("mod"));
    assertEquals("mod", from("maps/two", game, mod));
    assertEquals("game", from("maps/one", game, mod));
    more.with("game.tiled-project", project("replaced"));
    assertEquals("replaced", from("maps/one", game, mod));
    more.with("game.tiled-project", "broken");
    assertEquals("game", from("maps/one", game, mod));
  }

  @Test
  void aTilesetHasTheProjectOfEachMapThatUsesIt() {
    String map = TiledProjectTest.tmx("<tileset firstgid='1' source='../art/cave.tsx'/>");
    Fixture game =
        TiledTest.withArt(folder).with("art/cave.tsx", TiledTest.TSX.replace("ledge", "Cave"));
    game.with("a/map", map).with("a/a.tiled-project", project("a"));
    game.with("b/map", map).with("b/b.tiled-project", project("b"));
    try (AssetScope assets = game.open()) {
      Reloader reloader = AssetLibrary.of(assets).reloader();
      TiledMap a = assets.load("a/map", TiledMap.DECODER);
      TiledMap b = assets.load("b/map", TiledMap.DECODER);
      assertEquals("a", a.tile("cave", 1).properties().text("from"));
      game.with("a/a.tiled-project", project("edited"));
      settle(reloader);
      assertEquals("edited", a.tile("cave", 1).properties().text("from"));
      assertEquals("b", b.tile("cave", 1).properties().text("from"));
      assertEquals(List.of(1, 0), List.of(a.revision(), b.revision()));
    }
  }

  @Test
  void aProjectThatComesOrGoesReloadsItsMapsAndOtherFilesDoNot() throws IOException {
    Fixture game = source("game").with("maps/one", MAP);
    try (AssetScope assets = game.open()) {
      Reloader reloader = AssetLibrary.of(assets).reloader();
      TiledMap map = assets.load("maps/one", TiledMap.DECODER);
      game.with("maps/notes.txt", "");
      settle(reloader);
      assertEquals(0, map.revision());

      game.with("a.tiled-project", project("a")).with("b.tiled-project", project("b"));
      settle(reloader);
      assertLinesMatch(List.of("maps/one: both .*"), reloader.errors());

      Files.delete(game.folder().resolve("a.tiled-project"));
      settle(reloader);
      assertEquals("b", map.properties().text("from"));
      assertEquals(List.of(), reloader.errors());

      Files.move(
          game.folder().resolve("b.tiled-project"), game.folder().resolve("maps/c.tiled-project"));
      game.with("maps/c.tiled-project", project("moved"));
      settle(reloader);
      assertEquals("moved", map.properties().text("from"));
      assertEquals(List.of(), reloader.errors());
    }
  }
}
