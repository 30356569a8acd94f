package kinora.engine.app;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import kinora.engine.api.Registration;
import kinora.engine.api.World;
import kinora.engine.api.scene.Node;
import kinora.engine.app.intent.Intents;
import kinora.engine.app.save.SaveSlot;
import kinora.engine.loop.Headless;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AutosaveTest {
  record Purse(int gold) {}

  private static final SaveSlot<Purse> PURSE = SaveSlot.of("purse", Purse.class);
  private static final int NONE = -1;
  @TempDir Path data;

  /** Autosaves its gold every second. */
  private static final class Shop implements Scene {
    final Context context;
    final Registration autosave;
    int gold;
    boolean left;
    Consumer<Shop> nextStep = shop -> {};
    Consumer<Shop> onLeave = shop -> {};
    Runnable onDraw = () -> {};

    Shop(Context context) {
      this.context = context;
      autosave = context.autosave(PURSE, 1, () -> new Purse(gold));
    }

    @Override
    public void update(double dt, Intents intents) {
      Consumer<Shop> step = nextStep;
      nextStep = shop -> {};
      step.accept(this);
    }

    @Override
    public Node overlay() {
      onDraw.run();
      return Node.empty();
    }

    @Override
    public void leave() {
      left = true;
      onLeave.accept(this);
    }

    void save(int amount) {
      context.saves().save(PURSE, new Purse(amount));
    }

    void crash() {
      gold = 0;
      throw new IllegalStateException("half way");
    }
  }

  /** Plays from 5 autosaved gold, closes the game, and returns what the next launch loads. */
  private int goldAfter(BiConsumer<Headless<App>, Shop> play) {
    try (var game = App.game(Apps.CONFIG.withDataPath(data), Shop::new).headless(16, 16)) {
      Shop shop = game.world().scene(Shop.class);
      shop.gold = 5;
      game.frames(61);
      game.awaitWork();
      play.accept(game, shop);
    }
    return savedGold();
  }

  private int goldAfterStep(int frames, Consumer<Shop> step) {
    return goldAfter(
        (game, shop) -> {
          shop.nextStep = step;
          game.frames(frames);
        });
  }

  private int savedGold() {
    try (var game = Apps.start(Apps.CONFIG.withDataPath(data))) {
      return game.world().context().saves().load(PURSE).orElse(new Purse(NONE)).gold();
    }
  }

  private static Scene blank(Context context) {
    return new Scene() {};
  }

  @Test
  void itWritesHoweverItsSceneEnds() {
    for (Consumer<Context> end :
        List.<Consumer<Context>>of(
            context -> {},
            context -> context.host().quit(),
            context -> context.scenes().pop(),
            context -> context.scenes().push(AutosaveTest::blank),
            context -> context.scenes().replace(AutosaveTest::blank),
            context -> context.scenes().fade(0.1).reset(AutosaveTest::blank))) {
      Consumer<Shop> earn = shop -> shop.gold = 9;
      assertEquals(9, goldAfterStep(10, earn.andThen(shop -> end.accept(shop.context))));
    }
  }

  @Test
  void aRestartKeepsIt() {
    goldAfter(
        (game, shop) -> {
          shop.gold = 9;
          shop.nextStep = same -> World.restart();
          game.frames(1);
          assertEquals(9, savedGold());
        });
  }

  @Test
  void aFailureToDrawKeepsIt() {
    int gold =
        goldAfter(
            (game, shop) -> {
              shop.gold = 9;
              shop.onDraw = () -> Integer.parseInt("no");
              assertThrows(NumberFormatException.class, () -> game.frames(1));
            });
    assertEquals(9, gold);
  }

  @Test
  void aStepThatThrewIsNeverSavedThoughTheSceneLeaves() {
    int gold =
        goldAfter(
            (game, shop) -> {
              shop.nextStep = Shop::crash;
              shop.onLeave = same -> shop.save(shop.gold);
              shop.context.own(() -> shop.context.saves().delete(PURSE));
              assertThrows(IllegalStateException.class, () -> game.frames(1));
              game.frames(120);
              game.close();
              assertTrue(shop.left);
            });
    assertEquals(5, gold);
  }

  @Test
  void aCallbackThatThrewIsNeverSaved() {
    int gold =
        goldAfter(
            (game, shop) -> {
              var done = CompletableFuture.completedFuture(shop);
              game.host().inbox().whenDone(done, Shop::crash, failure -> {});
              assertThrows(IllegalStateException.class, () -> game.frames(1));
            });
    assertEquals(5, gold);
  }

  @Test
  void aSceneThatThrewAsItWasMadeIsNeverSaved() {
    goldAfter((game, shop) -> {});
    var game =
        App.game(
            Apps.CONFIG.withDataPath(data),
            context -> {
              var shop = new Shop(context);
              context.own(() -> shop.save(0));
              shop.crash();
              return shop;
            });
    assertThrows(IllegalStateException.class, () -> game.headless(16, 16));
    assertEquals(5, savedGold());
  }

  @Test
  void aDeletedSlotStaysEmptyUntilTheValueChanges() {
    Consumer<Shop> delete = shop -> shop.context.saves().delete(PURSE);
    assertEquals(NONE, goldAfterStep(130, delete));
    Consumer<Shop> die = delete.andThen(shop -> shop.gold = 0);
    assertEquals(NONE, goldAfterStep(2, die));
    assertEquals(NONE, goldAfterStep(2, die.andThen(shop -> shop.context.scenes().pop())));
    Consumer<Shop> playOn = shop -> shop.context.timers().after(0.1, () -> shop.gold = 1);
    assertEquals(1, goldAfterStep(20, delete.andThen(playOn)));
  }

  @Test
  void itNeverUndoesWhatTheGameSaved() {
    assertEquals(7, goldAfterStep(130, shop -> shop.save(7)));
    assertEquals(7, goldAfterStep(1, shop -> shop.onLeave = same -> shop.save(7)));
    Consumer<Shop> nextLevel =
        shop -> {
          shop.save(7);
          shop.context.timers().every(0.01, () -> shop.gold++);
          shop.context.scenes().fade(0.2).replace(AutosaveTest::blank);
        };
    assertEquals(7, goldAfterStep(30, nextLevel));
  }

  @Test
  void theUpperOfTwoScenesHasTheLastWord() {
    int gold =
        goldAfter(
            (game, shop) -> {
              shop.context.scenes().push(Shop::new);
              game.frames(1);
              game.world().scene(Shop.class).gold = 9;
            });
    assertEquals(9, gold);
  }

  @Test
  void itGoesOnUnderAnotherScene() {
    goldAfter(
        (game, shop) -> {
          shop.context.scenes().push(AutosaveTest::blank);
          game.frames(1);
          shop.gold = 9;
          game.frames(61);
          game.awaitWork();
          assertEquals(9, savedGold());
        });
  }

  @Test
  void aCoveredOneLeavesTheSlotToOneAbove() {
    int gold =
        goldAfter(
            (game, shop) -> {
              shop.context
                  .scenes()
                  .push(
                      context -> {
                        context.autosave(PURSE, 30, () -> new Purse(9));
                        return blank(context);
                      });
              game.frames(130);
            });
    assertEquals(9, gold);
  }

  @Test
  void aCoveredOneHasWrittenBeforeTheSceneAboveLeaves() {
    var seen = new int[1];
    goldAfter(
        (game, shop) -> {
          Scene above =
              new Scene() {
                @Override
                public void leave() {
                  seen[0] = shop.context.saves().load(PURSE).orElse(new Purse(NONE)).gold();
                }
              };
          shop.context.scenes().push(context -> above);
          game.frames(1);
          shop.gold = 9;
        });
    assertEquals(9, seen[0]);
  }

  @Test
  void savingItsOwnValueDoesNotStopItThoughThatHoldsAnArray() {
    @SuppressWarnings("ArrayRecordComponent")
    record Stars(int[] stars) {}
    var slot = SaveSlot.of("stars", Stars.class);
    var stars = new int[] {1};
    var config = Apps.CONFIG.withDataPath(data);
    try (var game = Apps.start(config)) {
      Context context = game.world().context();
      context.autosave(slot, 30, () -> new Stars(stars.clone()));
      context.saves().save(slot, new Stars(stars.clone()));
      stars[0] = 2;
    }
    try (var game = Apps.start(config)) {
      assertEquals(2, game.world().context().saves().load(slot).value().orElseThrow().stars()[0]);
    }
  }

  @Test
  void aLookAtAnotherCopysSaveDoesNotLoseIt() throws IOException {
    goldAfter(
        (game, shop) -> {
          try (var other = Apps.start(Apps.CONFIG.withDataPath(data))) {
            other.world().context().saves().load(PURSE);
            other.world().context().saves().save(PURSE, new Purse(987654));
          }
          shop.context.saves().load(PURSE);
          game.frames(130);
          game.awaitWork();
          assertEquals(987654, savedGold());
          shop.gold = 6;
        });
    assertEquals(6, savedGold());
    assertTrue(setAside("replaced").contains("987654"));
  }

  @Test
  void thePreviousCopyOfASaveThatHasGoneIsKept() throws IOException {
    goldAfter(
        (game, shop) -> {
          shop.save(987654);
          game.awaitWork();
          shop.save(987655);
        });
    Files.delete(data.resolve("saves/purse.json"));
    goldAfterStep(130, shop -> shop.gold++);
    assertTrue(setAside("unread").contains("987654"));
  }

  private String setAside(String why) throws IOException {
    try (var files = Files.newDirectoryStream(data.resolve("saves"), "purse." + why + "-*")) {
      return Files.readString(files.iterator().next());
    }
  }

  @Test
  void oneThatWasRemovedWritesNoMore() {
    Consumer<Shop> remove = shop -> shop.autosave.remove();
    assertEquals(5, goldAfterStep(70, remove.andThen(shop -> shop.gold = 9)));
  }
}
