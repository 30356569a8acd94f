package kinora.engine.app;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.invoke.MethodHandles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import kinora.engine.api.Bounds;
import kinora.engine.api.World;
import kinora.engine.api.input.Input;
import kinora.engine.api.scene.Node;
import kinora.engine.ecs.Ecs;
import kinora.engine.ecs.draw.Transform;
import kinora.engine.ecs.projection.Model;
import kinora.engine.ecs.projection.Projection;
import kinora.engine.loop.Game;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StagedBuildReplayTest {
  /** A plain world, whose ECS knows nothing of the host. */
  private static final class Loading implements World {
    final Ecs ecs = Ecs.of(MethodHandles.lookup());
    final List<Integer> builtByStep = new ArrayList<>();

    Loading(long nanosForAView) {
      Model<List<Integer>, String> model = Model.of(IntStream.range(0, 40).boxed().toList(), "");
      ecs.add(
          Projection.list("tiles", model, (tiles, session) -> tiles)
              .key(tile -> tile)
              .view(
                  tile -> {
                    LockSupport.parkNanos(nanosForAView);
                    return List.of(Transform.at(tile, 0));
                  }));
      ecs.extensions().build("", "level", List.of("tiles"), 0.002);
      ecs.frame(0);
    }

    @Override
    public Bounds bounds() {
      return Bounds.of(8, 8);
    }

    @Override
    public void update(double dt, Input input) {
      ecs.frame(dt);
      builtByStep.add(ecs.entities().size());
    }

    @Override
    public Node root() {
      return Node.empty();
    }
  }

  @Test
  void aFasterMachineBuildsInTheRecordedSteps(@TempDir Path folder) {
    Path file = folder.resolve("run.krec");
    List<Integer> recorded;
    try (var run = Game.of(host -> new Loading(1_000_000)).recordTo(file).headless(8, 8)) {
      run.frames(40);
      recorded = run.world().builtByStep;
    }
    assertTrue(recorded.get(0) < 40 && recorded.contains(40), recorded.toString());
    try (var replay = Game.of(host -> new Loading(0)).replay(file)) {
      replay.playToEnd();
      assertEquals(recorded, replay.world().builtByStep);
    }
  }
}
