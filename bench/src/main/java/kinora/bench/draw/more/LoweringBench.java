package kinora.bench.draw.more;

import kinora.bench.draw.KinoraSide;
import kinora.bench.draw.Scenes;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.internal.lowering.Lowering;
import kinora.engine.api.internal.lowering.Viewport;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.scene.Node;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * From a node tree to a draw list, which every backend pays for. The public API has no way to stop
 * there and keep the caches between frames, so this one benchmark reaches behind it.
 */
@State(Scope.Benchmark)
@Fork(
    jvmArgsAppend =
        "--add-exports=kinora.engine.api/kinora.engine.api.internal.lowering=ALL-UNNAMED")
public class LoweringBench {
  @Param({"circles", "rects", "sprites", "rotated", "stars", "lines", "text", "overdraw"})
  public String scene = "";

  private final Lowering lowering = new Lowering();
  private final Viewport viewport = Viewport.centered(Scenes.WIDTH, Scenes.HEIGHT);
  private final Node[] frames = new Node[2];
  private int shown;

  @Setup
  public void build() {
    try (KinoraSide side = KinoraSide.reference(scene, 1)) {
      frames[0] = side.tree(0);
      frames[1] = side.tree(1);
    }
  }

  @Benchmark
  public DrawList kinora() {
    shown ^= 1;
    return lowering.lower(frames[shown], viewport, Filter.LINEAR);
  }
}
