package kinora.engine.app;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kinora.engine.app.save.LoadStatus;
import kinora.engine.app.save.Loaded;
import kinora.engine.app.save.SaveResult;
import kinora.engine.app.save.SaveSlot;
import kinora.engine.loop.Headless;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a write does about a save that its game has not seen, or could not read. */
class OverwritingTest {
  record Place(String name) {}

  private static final SaveSlot<Place> PLACE = SaveSlot.of("place", Place.class);
  @TempDir Path data;

  private Headless<App> open() {
    return Apps.start(Apps.CONFIG.withDataPath(data));
  }

  @SuppressWarnings("unchecked")
  private static <T extends Record> SaveResult save(Headless<App> game, T value) {
    List<SaveResult> results = new ArrayList<>();
    SaveSlot<T> slot = SaveSlot.of("place", (Class<T>) value.getClass());
    game.world().context().saves().save(slot, value, results::add);
    game.awaitWork();
    Apps.steps(game, 1);
    return results.get(0);
  }

  private static <T extends Record> Loaded<T> load(Headless<App> game, Class<T> type) {
    return game.world().context().saves().load(SaveSlot.of("place", type));
  }

  private static String place(Headless<App> game) {
    return load(game, Place.class).value().orElseThrow().name();
  }

  /** Returns the last text in each of the files that match. */
  private List<String> places(String glob) throws IOException {
    List<String> places = new ArrayList<>();
    try (var files = Files.newDirectoryStream(data.resolve("saves"), glob)) {
      for (Path file : files) {
        places.add(Files.readString(file).replaceFirst("(?s).*\"(.*)\".*", "$1"));
      }
    }
    return places;
  }

  @Test
  void ordinaryPlaySetsNothingAside() throws IOException {
    for (String place : List.of("village", "wood", "castle")) {
      try (var game = open()) {
        assertTrue(save(game, new Place(place)).isOk());
        assertTrue(save(game, new Place(place + " gate")).isOk());
      }
      Files.setLastModifiedTime(data.resolve("saves/place.json"), FileTime.fromMillis(1));
    }
    assertEquals(List.of(), places("*-*"));
  }

  @Test
  void aCopyThatStandsStillLeavesTheOthersProgressInTheSlot() {
    try (var idle = open();
        var busy = open()) {
      save(idle, new Place("village"));
      assertEquals("village", place(busy));
      save(busy, new Place("castle"));
      idle.world().context().autosave(PLACE, 1, () -> new Place("village"));
      idle.frames(61);
      Apps.assertSays("another running copy", save(idle, new Place("village")).message());
      idle.close();
      assertEquals("castle", place(busy));
    }
  }

  @Test
  void aCopyThatPlaysOnSetsTheOthersProgressAside() throws IOException {
    try (var one = open();
        var other = open()) {
      load(one, Place.class);
      save(other, new Place("castle"));
      for (String place : List.of("village", "wood", "cave")) {
        assertTrue(save(one, new Place(place)).isOk());
      }
      assertEquals("cave", place(other));
    }
    assertEquals(List.of("castle"), places("place.replaced-*"));
  }

  @Test
  void soDoesOneThatNeverLoadedTheSlot() throws IOException {
    try (var one = open();
        var other = open()) {
      save(other, new Place("castle"));
      FileTime later = FileTime.from(Instant.now().plusSeconds(5));
      Files.setLastModifiedTime(data.resolve("saves/place.json"), later);
      assertTrue(save(one, new Place("village")).isOk());
    }
    assertEquals(List.of("castle"), places("place.replaced-*"));
  }

  @Test
  void aSaveThatCouldNotBeOpenedStaysUntilItIsLoadedOrDeleted() throws IOException {
    try (var game = open()) {
      save(game, new Place("castle"));
    }
    Path file = data.resolve("saves/place.json");
    byte[] castle = Files.readAllBytes(file);
    try (var game = open();
        var deleting = open()) {
      Files.write(file, new byte[(32 << 20) + 1]);
      assertEquals(LoadStatus.UNREADABLE, load(game, Place.class).status());
      assertEquals(LoadStatus.UNREADABLE, load(deleting, Place.class).status());
      Files.write(file, castle);
      Apps.assertSays("could not be read", save(game, new Place("village")).message());
      assertEquals(List.of("village"), places("place.refused.json"));
      assertEquals("castle", place(game));
      assertTrue(save(game, new Place("tower")).isOk());
      deleting.world().context().saves().delete(PLACE);
      assertTrue(save(deleting, new Place("village")).isOk());
      assertEquals(List.of("tower"), places("place.unread-*"));
    }
  }

  @SuppressWarnings("SameNameButDifferent") // Two versions of one game.
  static final class Old {
    enum Pet {
      CAT
    }

    sealed interface Item {}

    record Sword(int edge) implements Item {}

    record Hero(int level, List<Item> bag, Map<Pet, Integer> pets) {}
  }

  @SuppressWarnings("SameNameButDifferent")
  static final class New {
    enum Pet {
      CAT,
      OWL
    }

    sealed interface Item {}

    record Sword(int edge, Optional<String> rune) implements Item {}

    record Bow() implements Item {}

    record Hero(int level, List<Item> bag, Map<Pet, Integer> pets, Optional<String> title) {}
  }

  @Test
  void anOlderGameLeavesWhateverANewerOneAdded() {
    Map<String, New.Hero> additions =
        Map.of(
            "the field Hero.title",
            new New.Hero(50, List.of(), Map.of(), Optional.of("Sir")),
            "the field Sword.rune",
            new New.Hero(
                50, List.of(new New.Sword(1, Optional.of("ice"))), Map.of(), Optional.empty()),
            "the Item Bow",
            new New.Hero(50, List.of(new New.Bow()), Map.of(), Optional.empty()),
            "the Pet OWL",
            new New.Hero(50, List.of(), Map.of(New.Pet.OWL, 1), Optional.empty()));
    var beginner = new Old.Hero(1, List.of(), Map.of());
    additions.forEach(
        (addition, hero) -> {
          try (var newer = open();
              var older = open()) {
            assertTrue(save(newer, hero).isOk());
            assertFalse(save(older, beginner).isOk());
            assertEquals(LoadStatus.NEWER, load(older, Old.Hero.class).status());
            Apps.assertSays(addition, save(older, beginner).message());
            assertEquals(Optional.of(hero), load(newer, New.Hero.class).value());
          }
        });
  }

  @Test
  void anOlderGameLoadsASaveWhoseAdditionsAreEmpty() {
    try (var game = open()) {
      List<New.Item> bag = List.of(new New.Sword(1, Optional.empty()));
      save(game, new New.Hero(50, bag, Map.of(New.Pet.CAT, 2), Optional.empty()));
      var same = new Old.Hero(50, List.of(new Old.Sword(1)), Map.of(Old.Pet.CAT, 2));
      assertEquals(Optional.of(same), load(game, Old.Hero.class).value());
      assertTrue(save(game, same).isOk());
    }
  }

  record Ranking(List<Integer> scores) {
    Ranking {
      scores.sort(null);
    }
  }

  record Texts(String text, Map<String, Double> numbers) {}

  @Test
  void whatWouldNotLoadIsNotSaved() {
    try (var game = open()) {
      var ranking = new Ranking(new ArrayList<>(List.of(2, 1)));
      Apps.assertSays("would not load", save(game, ranking).message());
      assertEquals(LoadStatus.MISSING, load(game, Ranking.class).status());
    }
  }

  @Test
  void oddValuesComeBackToTheBit() {
    try (var game = open()) {
      var odd =
          new Texts(
              "half \ud83d of 😀",
              Map.of("😀", -0.0, "k".repeat(60_000), Double.MIN_VALUE, "big", 0x1p62 + 1024));
      assertEquals("", save(game, odd).message());
      assertEquals(Optional.of(odd), load(game, Texts.class).value());
    }
  }
}
