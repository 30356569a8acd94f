package kinora.bench.app;

import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import kinora.engine.api.shape.Point;
import kinora.engine.app.App;
import kinora.engine.app.AppConfig;
import kinora.engine.app.Context;
import kinora.engine.app.Scene;
import kinora.engine.app.choreography.Choreography;
import kinora.engine.app.effects.Emitter;
import kinora.engine.ecs.entity.Registration;
import kinora.engine.loop.Headless;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * Adds many of a thing to a scene, runs a frame, and removes them. Ten times as many should take
 * about ten times as long.
 */
@State(Scope.Thread)
public class GrowthBench {
  private static final Emitter IDLE = Emitter.of(0);

  @Param({"10000", "100000"})
  public int count;

  private Headless<App> game;
  private Context context;

  @Setup
  public void open() {
    AppConfig config = AppConfig.of("kinora.bench", MethodHandles.lookup());
    game = App.game(config, made -> new Scene() {}).backend("software").headless(8, 8);
    context = game.world().context();
  }

  @TearDown
  public void close() {
    game.close();
  }

  private void addAndRemove(IntFunction<Registration> add) {
    List<Registration> all = IntStream.range(0, count).mapToObj(add).toList();
    game.frameWithoutDrawing(0.001);
    all.forEach(Registration::remove);
    game.frameWithoutDrawing(0.001);
  }

  @Benchmark
  public void timers() {
    addAndRemove(i -> context.timers().after(10 + i * 7919L % 1000, () -> {}));
  }

  /** With as many events, of a type that these listeners do not hear. */
  @Benchmark
  public void listeners() {
    addAndRemove(
        i -> {
          context.events().emit(i);
          return context.events().on(String.class, event -> {});
        });
  }

  @Benchmark
  public void handlers() {
    addAndRemove(
        i -> {
          context.commands().submit(i);
          Class<?> type = i == 0 ? Integer.class : String.class;
          return context.commands().handle(type, command -> {});
        });
  }

  @Benchmark
  public void physicsSteps() {
    addAndRemove(i -> context.onPhysics(dt -> {}));
  }

  @Benchmark
  public void particleStreams() {
    addAndRemove(i -> context.particles().stream(IDLE, Point.ORIGIN)::stop);
  }

  @Benchmark
  public Choreography choreographySteps() {
    Choreography dance = Choreography.of("dance");
    for (int i = 0; i < count; i++) {
      dance = dance.step(1);
    }
    return dance;
  }
}
