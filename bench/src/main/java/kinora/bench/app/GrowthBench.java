package kinora.bench.app;

import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import kinora.engine.api.Registration;
import kinora.engine.app.App;
import kinora.engine.app.AppConfig;
import kinora.engine.app.Scene;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/**
 * Adds 50,000 of a thing to a scene, runs a frame, and removes them. The peer is the same with
 * 5,000, so a speedup near 0.1 means a steady cost for each, and one near 0.01 a cost that grows.
 */
@State(Scope.Thread)
public class GrowthBench {
  /** What is added, as {@link Things} names it. */
  @Param({
    "timers",
    "listeners",
    "handlers",
    "physicsSteps",
    "streams",
    "choreographies",
    "owned",
    "componentListeners",
    "tweens",
    "owners",
    "colliders",
    "bodies",
    "joints",
    "rays",
    "voices",
    "work",
    "scopes"
  })
  public String thing = "timers";

  /** The many. */
  @Benchmark
  public void kinora() {
    run(50_000);
  }

  /** A tenth as many. */
  @Benchmark
  public void tenth() {
    run(5000);
  }

  private void run(int count) {
    AppConfig config = AppConfig.of("kinora.bench", MethodHandles.lookup());
    try (var game =
        App.game(config, context -> new Scene() {}).backend("software").headless(8, 8)) {
      IntFunction<Registration> add = new Things(game.world().context()).adder(thing);
      List<Registration> all = IntStream.range(0, count).mapToObj(add).toList();
      game.frameWithoutDrawing(1.0 / 60);
      all.forEach(Registration::remove);
      game.frameWithoutDrawing(1.0 / 60);
    }
  }
}
