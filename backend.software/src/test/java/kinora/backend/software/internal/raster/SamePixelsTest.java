package kinora.backend.software.internal.raster;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import kinora.backend.software.internal.desktop.vector.Warmup;
import kinora.backend.software.internal.kernel.Kernels;
import kinora.backend.software.internal.kernel.SampleBatch;
import kinora.backend.software.internal.kernel.Sampler;
import kinora.engine.api.backend.DrawList;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Neither the kernels, the number of threads nor the frames before change a pixel. */
class SamePixelsTest {
  private static final Kernels VECTOR = Warmup.vector().orElseThrow();

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 8})
  void vectorKernelsDrawWhatScalarOnesDo(int threads) {
    compare(VECTOR, threads, threads * 10, 6);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 5, 64})
  void threadsDrawWhatOneThreadDoes(int threads) {
    compare(Kernels.SCALAR, threads, threads * 100, 30);
  }

  /** Kernels become warm one by one, and a vector one reads past what a scalar one has written. */
  @Test
  void aVectorKernelMayFollowAScalarOne() {
    var sampler =
        new Sampler() {
          @Override
          public void linear(SampleBatch batch, int[] texels, int below) {
            VECTOR.sampler().linear(batch, texels, below);
          }
        };
    Kernels plain = Kernels.SCALAR;
    compare(
        new Kernels(
            plain.compositor(),
            plain.coverage(),
            sampler,
            plain.scaler(),
            plain.blender(),
            plain.convolver(),
            plain.shader()),
        1,
        0,
        30);
  }

  @Test
  void wideSurfacesAreTheSameToo() {
    try (var rasterizer = new Rasterizer(new FixedPlatform(2, VECTOR))) {
      for (int seed = 0; seed < 3; seed++) {
        assertSame(rasterizer, RandomScenes.list(seed, 700 + seed, 40, 24), "seed " + seed);
      }
    }
  }

  /** Long enough for the optimising compiler to take over the vector kernels. */
  @Test
  @Tag("soak")
  void compiledKernelsAgreeInManyScenes() {
    compare(VECTOR, 3, 10_000, 1_500);
  }

  private static void compare(Kernels kernels, int threads, int firstSeed, int scenes) {
    long colours = 0;
    try (var rasterizer = new Rasterizer(new FixedPlatform(threads, kernels))) {
      for (int seed = firstSeed; seed < firstSeed + scenes; seed++) {
        int[] pixels = assertSame(rasterizer, RandomScenes.list(seed), "seed " + seed);
        colours += Arrays.stream(pixels).limit(2_000).distinct().count();
      }
    }
    assertTrue(colours > 20L * scenes, "the scenes are nearly blank");
  }

  private static int[] assertSame(Rasterizer used, DrawList list, String name) {
    int[] expected = new int[list.width() * list.height()];
    int[] actual = new int[expected.length];
    try (var fresh = new Rasterizer(new FixedPlatform(1, Kernels.SCALAR))) {
      fresh.draw(list, expected);
    }
    used.draw(list, actual);
    assertArrayEquals(expected, actual, name);
    return actual;
  }
}
