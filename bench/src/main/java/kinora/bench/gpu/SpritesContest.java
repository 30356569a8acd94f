package kinora.bench.gpu;

import java.util.Objects;
import kinora.bench.draw.KinoraSide;
import kinora.bench.draw.Scenes;
import kinora.bench.draw.Side;
import kinora.bench.harness.Pictures;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.BenchmarkParams;

/** 10,000 sprites from the node tree to pixels that have been read back from the device. */
@State(Scope.Thread)
public abstract class SpritesContest {
  @Param({"sprites", "rotated"})
  public String name = "";

  private @Nullable DeviceSide side;

  /** Returns the name of the backend under test. */
  protected abstract String backend();

  @Setup
  public void start(BenchmarkParams params) {
    boolean ours = params.getBenchmark().endsWith(".kinora");
    side = ours ? GpuSide.ofScene(backend(), name) : new GdxSide(Swarm.ofScene(name), true);
    try (Side reference = KinoraSide.reference(name, 1)) {
      side.checkAgainst(reference, Scenes.WIDTH);
    }
    Pictures.leave(side::nextPixels);
  }

  @TearDown
  public void stop() {
    Objects.requireNonNull(side).close();
  }

  @Benchmark
  public void kinora() {
    drawAndWait();
  }

  @Benchmark
  public void libgdx() {
    drawAndWait();
  }

  private void drawAndWait() {
    Objects.requireNonNull(side).draw();
    side.finish();
  }
}
