package kinora.bench.gpu.more;

import java.util.Objects;
import kinora.bench.draw.Scenes;
import kinora.bench.draw.Side;
import kinora.bench.gpu.DeviceSide;
import kinora.bench.gpu.GdxSide;
import kinora.bench.gpu.GpuSide;
import kinora.bench.gpu.Swarm;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.BenchmarkParams;

/** A whole frame of 1,000,000 moving sprites, to pixels that have been read back. */
@State(Scope.Thread)
public class MillionBench {
  @Param({"vulkan", "opengl"})
  public String backend = "";

  private @Nullable DeviceSide side;

  @Setup
  public void start(BenchmarkParams params) {
    Swarm crowd = Swarm.crowd(1_000_000);
    boolean ours = !params.getBenchmark().endsWith(".gdxAtlas");
    side = ours ? GpuSide.inBulk(backend, crowd) : new GdxSide(crowd, true);
    try (Side reference = GpuSide.inBulk("software", crowd)) {
      side.checkAgainst(reference, Scenes.WIDTH);
    }
  }

  @TearDown
  public void stop() {
    Objects.requireNonNull(side).close();
  }

  @Benchmark
  public void kinora() {
    drawAndWait();
  }

  /** The engine with nothing read back, so that frames overlap as a game's do. */
  @Benchmark
  public void unread() {
    Objects.requireNonNull(side).draw();
  }

  /** One texture that was packed beforehand. */
  @Benchmark
  public void gdxAtlas() {
    drawAndWait();
  }

  private void drawAndWait() {
    Objects.requireNonNull(side).draw();
    side.finish();
  }
}
