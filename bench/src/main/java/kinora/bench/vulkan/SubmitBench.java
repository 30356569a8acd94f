package kinora.bench.vulkan;

import java.util.Objects;
import kinora.bench.draw.Scenes;
import kinora.bench.draw.Side;
import kinora.bench.gpu.DeviceSide;
import kinora.bench.gpu.GdxContext;
import kinora.bench.gpu.GdxSide;
import kinora.bench.gpu.GpuSide;
import kinora.bench.gpu.Swarm;
import kinora.bench.harness.Pictures;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.BenchmarkParams;

/**
 * The time that the game's thread takes to hand over 100,000 moving sprites that use 16 images in
 * random order. The wait for the device falls between the timed calls.
 */
@State(Scope.Thread)
public class SubmitBench {
  private @Nullable DeviceSide side;

  @Setup
  public void start(BenchmarkParams params) {
    String method = params.getBenchmark().replaceAll(".*\\.", "");
    Swarm crowd = Swarm.crowd(100_000);
    if (method.equals("kinora")) {
      side = GpuSide.inBulk("vulkan", crowd);
      Pictures.leave(side::nextPixels);
      return;
    }
    side = new GdxSide(crowd, !method.equals("libgdx"));
    try (Side ours = GpuSide.inBulk("vulkan", crowd)) {
      side.checkAgainst(ours, Scenes.WIDTH);
    }
    if (method.equals("gdxNoDraw")) {
      GdxContext.dropDrawCalls();
    }
  }

  @TearDown(Level.Invocation)
  public void finish() {
    Objects.requireNonNull(side).finish();
  }

  @TearDown
  public void stop() {
    Objects.requireNonNull(side).close();
  }

  @Benchmark
  public void kinora() {
    Objects.requireNonNull(side).draw();
  }

  /** Sixteen textures, so nearly every sprite ends a batch. */
  @Benchmark
  public void libgdx() {
    Objects.requireNonNull(side).draw();
  }

  /** One texture that was packed beforehand. */
  @Benchmark
  public void gdxAtlas() {
    Objects.requireNonNull(side).draw();
  }

  /** The same with no draw calls, in which a CPU driver transforms vertices on this thread. */
  @Benchmark
  public void gdxNoDraw() {
    Objects.requireNonNull(side).draw();
  }
}
