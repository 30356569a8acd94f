package kinora.bench.draw;

import java.util.Objects;
import kinora.bench.harness.Pictures;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.BenchmarkParams;

/** A drawing benchmark. Each trial opens only the side that it times. */
@State(Scope.Benchmark)
public abstract class Contest {
  private @Nullable Side side;

  /** Opens the side that a benchmark method draws with. */
  protected abstract Side open(String method);

  /** Returns the part of a frame that the last release must draw alike. */
  protected int[] comparable(int[] pixels) {
    return pixels;
  }

  @Setup
  public void start(BenchmarkParams params) {
    Side opened = open(params.getBenchmark().replaceAll(".*\\.", ""));
    side = opened;
    Pictures.leave(() -> comparable(opened.nextPixels()));
  }

  @TearDown
  public void stop() {
    Objects.requireNonNull(side).close();
  }

  protected final void draw() {
    Objects.requireNonNull(side).draw();
  }

  /** Returns a side, having checked that it draws a scene as the engine's scalar kernels do. */
  protected static Side checked(Side side, String scene, int zoom) {
    try (Side reference = KinoraSide.reference(scene, zoom)) {
      side.checkAgainst(reference, Scenes.WIDTH * zoom);
    }
    return side;
  }
}
