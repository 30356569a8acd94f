package kinora.bench.draw;

import static kinora.bench.draw.Scenes.HEIGHT;
import static kinora.bench.draw.Scenes.WIDTH;

import java.util.stream.IntStream;
import kinora.engine.api.scene.Effect;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** An effect over the whole screen, beside the engine's own {@code overdraw}, on one thread. */
public class EffectBench extends Contest {
  private static final int RIM = 160;

  @Param({"blur4", "blur16", "blur64", "bloom4", "bloom16"})
  public String name = "";

  @Override
  protected Side open(String method) {
    return method.equals("overdraw")
        ? KinoraSide.software("overdraw", 1, 1, 1, true)
        : checked(KinoraSide.software(name, 1, 1, 1, true), name, 1);
  }

  /** Leaves out the rim, where a blur has been corrected since 0.1.0. */
  @Override
  protected int[] comparable(int[] pixels) {
    return IntStream.range(RIM * WIDTH, (HEIGHT - RIM) * WIDTH)
        .filter(at -> at % WIDTH >= RIM && at % WIDTH < WIDTH - RIM)
        .map(at -> pixels[at])
        .toArray();
  }

  /** Returns whether a scene's name is that of an effect and its radius. */
  static boolean names(String scene) {
    return scene.matches("(blur|bloom)[0-9]+");
  }

  /** Returns the effect that a scene names. */
  static Effect effect(String scene) {
    double radius = Double.parseDouble(scene.replaceAll("[a-z]", ""));
    return scene.startsWith("blur") ? Effect.blur(radius) : Effect.bloom(radius, 0.6, 1.5);
  }

  @Benchmark
  public void kinora() {
    draw();
  }

  @Benchmark
  public void overdraw() {
    draw();
  }
}
