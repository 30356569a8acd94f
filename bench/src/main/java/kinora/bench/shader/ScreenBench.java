package kinora.bench.shader;

import kinora.bench.draw.Contest;
import kinora.bench.draw.Scenes;
import kinora.bench.draw.Side;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** Ten shaders, from the cheapest kind that a game has to the dearest. */
public class ScreenBench extends Contest {
  @Param({
    "vignette",
    "plasma",
    "ripple",
    "blur",
    "crt",
    "shapes",
    "clouds",
    "cells",
    "mandelbrot",
    "raymarch"
  })
  public String name = "";

  @Override
  protected Side open(String method) {
    ShaderScene scene = ShaderScene.named(name);
    Side side = method.equals("kinora") ? scene.onKinora(true) : new LlvmpipeSide(scene);
    try (Side reference = scene.onKinora(false)) {
      side.checkAgainst(reference, Scenes.WIDTH);
    }
    return side;
  }

  @Benchmark
  public void kinora() {
    draw();
  }

  @Benchmark
  public void llvmpipe() {
    draw();
  }
}
