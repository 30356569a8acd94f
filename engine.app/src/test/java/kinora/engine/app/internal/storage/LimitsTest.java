package kinora.engine.app.internal.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.invoke.MethodHandles;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import kinora.engine.app.AppConfig;
import kinora.engine.app.Apps;
import kinora.engine.app.ChildJvm;
import kinora.engine.app.save.SaveSlot;
import kinora.engine.app.save.Saves;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("soak")
class LimitsTest {
  @SuppressWarnings("ArrayRecordComponent")
  record Heights(double[] all) {}

  record Block(int x, int y) {}

  record Land(List<Block> blocks) {}

  record Book(List<String> pages) {}

  private static Land land(int blocks) {
    return new Land(IntStream.range(0, blocks).mapToObj(i -> new Block(i, -i)).toList());
  }

  /** Prints what becomes of large saves, and of loading each. */
  static final class Large {
    public static void main(String[] args) {
      String page = "x".repeat(1 << 20);
      attempt(Heights.class, () -> new Heights(new Random(1).doubles(999_999).toArray()));
      attempt(Heights.class, () -> new Heights(new double[1_000_000]));
      attempt(Land.class, () -> land(333_333));
      attempt(Land.class, () -> land(1_000_000));
      attempt(Book.class, () -> new Book(Collections.nCopies(31, page)));
      attempt(Book.class, () -> new Book(Collections.nCopies(1000, page)));
    }

    private static <T extends Record> void attempt(Class<T> type, Supplier<T> value) {
      SaveSlot<T> slot = SaveSlot.of("large", type);
      try (var game = Apps.start(AppConfig.of("test.app", MethodHandles.lookup()))) {
        Saves saves = game.world().context().saves();
        for (int i = 0; i < 2; i++) {
          boolean last = i == 1;
          saves.save(
              slot,
              value.get(),
              result -> System.out.print(last ? result.message().replaceAll(".*: ", "") : ""));
          game.awaitWork();
        }
        Apps.steps(game, 1);
        System.out.println("/" + saves.load(slot).status());
      }
    }
  }

  @Test
  void savesUpToTheLimitsLoadIn256MegabytesAndLargerOnesAreRefused() {
    String values = "it holds more than the limit of a million values/MISSING";
    String bytes = "it takes more than the limit of 32 MiB/MISSING";
    assertEquals(
        List.of("/LOADED", values, "/LOADED", values, "/LOADED", bytes),
        ChildJvm.of(Large.class).withOption("-Xmx256m").lines());
  }

  /** Saves ever more, until that fails. */
  static final class Growing {
    public static void main(String[] args) {
      SaveSlot<Land> slot = SaveSlot.of("land", Land.class);
      try (var game = Apps.start(AppConfig.of("test.app", MethodHandles.lookup()))) {
        Saves saves = game.world().context().saves();
        String[] failure = {""};
        int saved = 0;
        for (int blocks = 20_000; failure[0].isEmpty(); blocks += 20_000) {
          saves.save(slot, land(blocks), result -> failure[0] = result.message());
          game.awaitWork();
          Apps.steps(game, 1);
          saved = failure[0].isEmpty() ? blocks : saved;
        }
        System.out.println(failure[0].replaceAll(".*; ", ""));
        System.out.println(saves.load(slot).value().orElseThrow().blocks().size() - saved);
      }
    }
  }

  @Test
  void theLastSaveThatASmallHeapReportsLoadsInIt() {
    assertEquals(
        List.of("raise -Xmx", "0"), ChildJvm.of(Growing.class).withOption("-Xmx32m").lines());
  }
}
