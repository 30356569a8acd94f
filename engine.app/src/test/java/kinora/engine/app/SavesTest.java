package kinora.engine.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import kinora.engine.api.World;
import kinora.engine.api.internal.desktop.DataPaths;
import kinora.engine.api.scene.Color;
import kinora.engine.api.shape.Point;
import kinora.engine.app.save.LoadStatus;
import kinora.engine.app.save.Loaded;
import kinora.engine.app.save.SaveResult;
import kinora.engine.app.save.SaveSlot;
import kinora.engine.app.save.Saves;
import kinora.engine.loop.Headless;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavesTest {
  record Purse(int gold) {}

  record Wallet(long coins, Optional<String> owner) {}

  sealed interface Item {}

  record Sword(float edge) implements Item {}

  record Potion(Color color) implements Item {}

  record Hero(
      String name,
      long seed,
      double x,
      List<Item> bag,
      Map<Apps.Flow, Set<Integer>> visits,
      Optional<Purse> purse) {}

  @SuppressWarnings("ArrayRecordComponent")
  record Board(char[][] cells, int[] scores, Item[] shop, List<Point>[] paths) {}

  record Numbers(List<Long> longs, List<Double> doubles) {}

  record Odd(Object thing) {}

  private static final SaveSlot<Purse> PURSE = SaveSlot.of("purse", Purse.class);
  private static final SaveSlot<Wallet> WALLET =
      SaveSlot.of("purse", Wallet.class)
          .withMigration(
              1, old -> old.put("coins", 100 * ((Number) old.remove("gold")).longValue()));
  private static final SaveSlot<Hero> HERO = SaveSlot.of("hero", Hero.class);
  private static final Hero ADA =
      new Hero(
          "勇者 \"Ada\"\n",
          Long.MIN_VALUE,
          2e23,
          List.of(new Sword(0.1f), new Potion(Color.argb(0x80FF0000))),
          Map.of(Apps.Flow.OVER, Set.of(3)),
          Optional.empty());

  private Headless<App> game;
  private Saves saves;
  private Path folder;

  @BeforeEach
  void start(@TempDir Path data) throws IOException {
    game = Apps.start(Apps.CONFIG.withDataPath(data.resolve("my games")));
    saves = game.world().context().saves();
    folder = Files.createDirectories(data.resolve("my games/saves"));
  }

  @AfterEach
  void stop() {
    game.close();
  }

  private <T extends Record> SaveResult save(SaveSlot<T> slot, T value) {
    List<SaveResult> results = new ArrayList<>();
    saves.save(slot, value, results::add);
    game.awaitWork();
    Apps.steps(game, 1);
    return results.get(0);
  }

  private List<String> keptAs(String why) throws IOException {
    List<String> texts = new ArrayList<>();
    try (var files = Files.newDirectoryStream(folder, "*." + why + "-*")) {
      for (Path file : files) {
        texts.add(new String(Files.readAllBytes(file), UTF_8));
      }
    }
    return texts;
  }

  @Test
  void aValueComesBackAndCanBeDeleted() {
    assertEquals(LoadStatus.MISSING, saves.load(HERO).status());
    saves.save(HERO, ADA);
    saves.save(PURSE, new Purse(1));
    assertEquals(Optional.of(ADA), saves.load(HERO).value());
    saves.delete(PURSE);
    assertEquals(LoadStatus.MISSING, saves.load(PURSE).status());
    assertEquals(List.of("hero"), saves.names());
  }

  @Test
  void theFirstFormatLoadsHoweverAnEditorSavedIt() throws IOException {
    String text = Files.readString(Path.of("src/test/resources/saves/format-1.json"));
    for (String variant :
        List.of(
            text,
            "\uFEFF" + text.replace("\n", "\r\n"),
            text.replace("\n", ""),
            text.replace("勇者", "\\u52c7\\u8005"),
            text.replace(" 1,", " 1.0,").replace("[ 3 ]", "[0.3e1]").replace("808,", "808.0,"),
            text.replace("2.0E23", "2" + "0".repeat(23)),
            text.replaceFirst("(\"name\".*\n)(.*\n)", "$2$1"),
            text.replaceFirst("(\"format\".*\n)(.*\n.*\n)", "$2$1"))) {
      Files.writeString(folder.resolve("hero.json"), variant);
      assertEquals(Optional.of(ADA), saves.load(HERO).value());
    }
  }

  @Test
  void damageIsNamedDownToTheLastDigitOfALong() throws IOException {
    String text = Files.readString(Path.of("src/test/resources/saves/format-1.json"));
    Map<String, String> causes =
        Map.of(
            text.replace("808,", "807,"),
            "do not match its checksum",
            text.replace("808,", "808,,"),
            "not valid JSON at line 7",
            text.replace("2.0E23", "2E9999999999"),
            "out of range",
            "",
            "empty");
    for (var cause : causes.entrySet()) {
      Files.writeString(folder.resolve("hero.json"), cause.getKey());
      Loaded<Hero> loaded = saves.load(HERO);
      assertEquals(LoadStatus.DAMAGED, loaded.status());
      Apps.assertSays(cause.getValue(), loaded.message());
    }
  }

  @Test
  void numbersOfEverySizeComeBack() {
    var random = new Random(1);
    var numbers =
        new Numbers(
            random.longs(1000).map(bits -> bits >> random.nextInt(64)).boxed().toList(),
            random.doubles(1000).map(d -> Math.scalb(d, random.nextInt(-80, 80))).boxed().toList());
    SaveSlot<Numbers> slot = SaveSlot.of("numbers", Numbers.class);
    saves.save(slot, numbers);
    assertEquals(Optional.of(numbers), saves.load(slot).value());
  }

  @Test
  void arraysComeBackAsTheyWereWhenSaved() {
    @SuppressWarnings("unchecked")
    var paths = (List<Point>[]) new List<?>[] {List.of(Point.at(1, 2))};
    char[][] cells = {"#@é".toCharArray(), {}};
    var board = new Board(cells, new int[] {7}, new Item[] {new Sword(1)}, paths);
    SaveSlot<Board> slot = SaveSlot.of("board", Board.class);
    saves.save(slot, board);
    board.scores()[0] = 8;
    Board back = saves.load(slot).value().orElseThrow();
    assertArrayEquals(cells, back.cells());
    assertArrayEquals(new int[] {7}, back.scores());
    assertArrayEquals(board.shop(), back.shop());
    assertArrayEquals(paths, back.paths());
  }

  @Test
  void aSceneSavesAsItLeavesWhenThePlayerQuits(@TempDir Path data) {
    AppConfig config = Apps.CONFIG.withDataPath(data);
    record Leaver(Context context) implements Scene {
      @Override
      public void leave() {
        context.saves().save(PURSE, new Purse(9));
      }
    }
    try (var first = App.game(config, Leaver::new).headless(16, 16)) {
      first.requestClose();
      Apps.steps(first, 1);
    }
    try (var second = Apps.start(config)) {
      assertEquals(Optional.of(new Purse(9)), second.world().context().saves().load(PURSE).value());
    }
  }

  @Test
  void anOldVersionIsMigratedAndANewerOneIsLeftUntouched() throws IOException {
    save(PURSE, new Purse(3));
    Path file = folder.resolve("purse.json");
    Files.writeString(file, Files.readString(file).replace(": 3", ": 3.0"));
    Wallet wallet = saves.load(WALLET).value().orElseThrow();
    assertEquals(new Wallet(300, Optional.empty()), wallet);
    save(WALLET, wallet);
    for (String newer : List.of(Files.readString(file), "{\"format\": 2, \"blob\": \"\"}")) {
      Files.writeString(file, newer);
      assertEquals(LoadStatus.NEWER, saves.load(PURSE).status());
      Apps.assertSays("update the game", save(PURSE, new Purse(0)).message());
      assertEquals(newer, Files.readString(file));
    }
  }

  @Test
  void anyFlippedByteFallsBackToThePreviousCopyAndIsKept() throws IOException {
    save(PURSE, new Purse(1));
    save(PURSE, new Purse(2));
    Path file = folder.resolve("purse.json");
    byte[] sound = Files.readAllBytes(file);
    for (int i = 0; i < sound.length; i++) {
      byte[] flipped = sound.clone();
      flipped[i] ^= 2;
      Files.write(file, flipped);
      Loaded<Purse> loaded = saves.load(PURSE);
      assertEquals(LoadStatus.RECOVERED, loaded.status(), "byte " + i);
      assertEquals(Optional.of(new Purse(1)), loaded.value());
      Apps.assertSays("set aside", loaded.message());
    }
    assertEquals(sound.length, keptAs("damaged").size());
  }

  @Test
  void aDamagedSaveNeverBecomesThePreviousCopy() throws IOException {
    Files.writeString(folder.resolve("purse.json"), "");
    assertEquals(LoadStatus.DAMAGED, saves.load(PURSE).status());
    save(PURSE, new Purse(1));
    save(PURSE, new Purse(2));
    Files.writeString(folder.resolve("purse.json"), "{\"form");
    save(PURSE, new Purse(3));
    Apps.assertSays("\"gold\" : 1", Files.readString(folder.resolve("purse.previous.json")));
    assertEquals(Set.of("", "{\"form"), Set.copyOf(keptAs("damaged")));
  }

  @Test
  void aSaveThatLacksItsMigrationIsKept() throws IOException {
    save(PURSE, new Purse(1));
    Loaded<Wallet> loaded = saves.load(SaveSlot.of("purse", Wallet.class));
    assertEquals(LoadStatus.UNREADABLE, loaded.status());
    Apps.assertSays("gold", loaded.message());
    assertEquals(List.of(Files.readString(folder.resolve("purse.json"))), keptAs("unread"));
  }

  @Test
  void whatCannotBeReadBackIsRefusedAtOnce() {
    var nan = new Hero("", 0, Double.NaN, List.of(), Map.of(), Optional.empty());
    Apps.assertSays(
        "Hero.x",
        assertThrows(IllegalArgumentException.class, () -> saves.save(HERO, nan)).getMessage());
    assertThrows(
        IllegalArgumentException.class,
        () -> saves.save(SaveSlot.of("odd", Odd.class), new Odd("")));
    for (String name : List.of("../x", "a/b", "a.previous", "", "con", "Slot", "x".repeat(65))) {
      assertThrows(IllegalArgumentException.class, () -> PURSE.withName(name));
    }
  }

  @Test
  void aHeadlessRunKeepsItsSavesOverARestartAndThenDeletesThem() {
    Path scratch;
    try (var own = Apps.start(Apps.CONFIG)) {
      Context context = own.world().context();
      scratch = context.dataPath();
      context.saves().save(PURSE, new Purse(4));
      context.timers().after(0, World::restart);
      Apps.steps(own, 2);
      assertEquals(1, own.host().restarts());
      assertEquals(Optional.of(new Purse(4)), own.world().context().saves().load(PURSE).value());
    }
    assertFalse(Files.exists(scratch));
  }

  @Test
  void theDataPathFollowsEachSystem() {
    String home = folder.toString();
    assertEquals(
        folder.resolve(".local/share/a.b"),
        DataPaths.of("a.b", "Linux", home, Map.of("XDG_DATA_HOME", "relative")));
    assertEquals(
        folder.resolve("Library/Application Support/a.b"),
        DataPaths.of("a.b", "Mac OS X", home, Map.of()));
    assertEquals(
        folder.resolve("a.b"),
        DataPaths.of("a.b", "Windows 11", "elsewhere", Map.of("APPDATA", home)));
  }
}
