package kinora.engine.app;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import kinora.engine.api.Registration;
import kinora.engine.app.analytics.AnalyticsSink;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Large numbers of the things that a game can add to an app. */
class RegistrationsTest {
  private static final int COUNT = 20_000;
  private final List<Integer> heard = new ArrayList<>();

  private static void removeTheOdd(List<Registration> all) {
    IntStream.range(0, COUNT).filter(i -> i % 2 == 1).forEach(i -> all.get(i).remove());
  }

  private static IntStream even() {
    return IntStream.range(0, COUNT).filter(i -> i % 2 == 0);
  }

  @Test
  void theTimersThatAreLeftRunByTimeAndThenByAge() {
    int[] due = new Random(1).ints(COUNT, 1, 50).toArray();
    try (var game = Apps.start(Apps.CONFIG)) {
      Context context = game.world().context();
      List<Registration> timers =
          IntStream.range(0, COUNT)
              .mapToObj(i -> context.timers().after(due[i] / 100.0, () -> heard.add(i)))
              .toList();
      Apps.steps(game, 1);
      removeTheOdd(timers);
      game.frames(31);
    }
    assertEquals(even().boxed().sorted(Comparator.comparingDouble(i -> due[i])).toList(), heard);
  }

  @Test
  void listenersOfEveryFittingTypeHearInTheOrderOfJoiningAndTheLatestHandlerApplies() {
    List<Class<?>> types = List.of(String.class, Object.class, CharSequence.class);
    try (var game = Apps.start(Apps.CONFIG)) {
      Context context = game.world().context();
      removeTheOdd(
          IntStream.range(0, COUNT)
              .mapToObj(i -> context.events().on(types.get(i % 3), event -> heard.add(i)))
              .toList());
      removeTheOdd(
          IntStream.range(0, COUNT)
              .mapToObj(i -> context.commands().handle(types.get(i % 3), order -> heard.add(-i)))
              .toList());
      context.events().on(Integer.class, heard::add);
      context.events().emit("fact");
      context.commands().submit("deed");
      Apps.steps(game, 1);
    }
    assertEquals(IntStream.concat(even(), IntStream.of(2 - COUNT)).boxed().toList(), heard);
  }

  @Test
  void everyEventReachesTheFileAfterALineThatWasCutShort(@TempDir Path data) throws IOException {
    Path file = Files.writeString(data.resolve("log.jsonl"), "{\"version\":1,\"na");
    try (var game = Apps.start(Apps.CONFIG.withAnalytics(path -> AnalyticsSink.jsonLines(file)))) {
      for (int i = 0; i < COUNT; i++) {
        game.world().context().analytics().track("half \ud83d", Map.of("n", i));
      }
    }
    List<String> lines = Files.readAllLines(file);
    assertEquals(COUNT + 1, lines.size());
    Apps.assertSays("{\"n\":0}", lines.get(1));
  }
}
