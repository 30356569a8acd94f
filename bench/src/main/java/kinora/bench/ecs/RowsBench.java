package kinora.bench.ecs;

import static kinora.bench.ecs.Bodies.DT;

import kinora.bench.ecs.Bodies.Position;
import kinora.bench.ecs.Bodies.Velocity;
import kinora.engine.ecs.Ecs;
import kinora.engine.ecs.entity.EcsSystem;
import kinora.engine.ecs.entity.Phase;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The work of {@link IterateBench} in the plain style: records in, a record out. */
public class RowsBench {
  /** A system on rows. */
  @State(Scope.Thread)
  public static class Ours {
    final Ecs ecs =
        Movers.kinora(
            EcsSystem.of("move", Phase.UPDATE)
                .update(
                    Position.class,
                    Velocity.class,
                    (position, velocity, row) ->
                        new Position(
                            position.x() + velocity.x() * (float) row.dt(),
                            position.y() + velocity.y() * (float) row.dt())));
  }

  @Benchmark
  public void kinora(Ours state) {
    state.ecs.frame(DT);
  }

  @Benchmark
  public void arrays(IterateBench.Plain state) {
    state.step();
  }

  @Benchmark
  public void artemis(Movers.Artemis state) {
    state.world.process();
  }
}
