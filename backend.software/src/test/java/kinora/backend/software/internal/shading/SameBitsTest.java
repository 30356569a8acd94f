package kinora.backend.software.internal.shading;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.ref.Reference;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.WeakHashMap;
import kinora.backend.software.internal.desktop.vector.Warmup;
import kinora.backend.software.internal.lane.LaneKernels;
import kinora.backend.software.internal.lane.LaneRunner;
import kinora.backend.software.internal.lane.LaneScratch;
import kinora.engine.shader.internal.ShaderCompiler;
import kinora.engine.shader.internal.code.DrawWords;
import kinora.engine.shader.internal.code.PixelInterpreter;
import kinora.engine.shader.internal.code.ShaderCode;
import kinora.engine.shader.internal.code.Texels;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Blocks of pixels, with either kernels, have just the bits that one pixel at a time has. */
class SameBitsTest {
  @Test
  void scalarKernelsAgreeWithTheInterpreter() {
    compare(LaneKernels.SCALAR, 0, 400);
  }

  @Test
  void vectorKernelsAgreeWithTheInterpreter() {
    compare(vectors(), 1_000, 40);
  }

  @Test
  @Tag("soak")
  void compiledKernelsAgreeInManyPrograms() {
    compare(vectors(), 10_000, Integer.getInteger("kinora.test.shaders", 2_000));
  }

  @Test
  void aProgramWithHugeArraysRunsInShorterBlocks() {
    var program =
        ShaderCompiler.compile(
            """
        vec4 shade(vec2 uv) {
          float a[4000];
          int n = int(gl_FragCoord.x + 16. * gl_FragCoord.y);
          for (int i = 0; i < 100; i++) a[n + 30 * i] = float(i + n) / 512.;
          return vec4(a[n + 60], a[120], a[n * 30], 1);
        }
        """);
    int[] words = program.words.clone();
    for (int one : new int[] {DrawWords.FRAG_COORD, DrawWords.FRAG_COORD + 4, DrawWords.OPACITY}) {
      words[one] = Float.floatToRawIntBits(1);
    }
    var machine = new BlockMachine(LaneKernels.SCALAR);
    int rows = machine.begin(new ShadingPlan(program.code, false), words, 0, new Texels[0]);
    assertTrue(rows < LaneScratch.ROWS);
    var reference = new PixelInterpreter(program.code, words, new Texels[0]);
    assertTrue(compareBlock(machine, reference, 0, 16, rows, "arrays") > 50);
  }

  /** A step that held on to its plan would keep every program that was ever reloaded. */
  @Test
  void aMachineLetsGoOfPlans() {
    var machine = new BlockMachine(LaneKernels.SCALAR);
    var plans = new WeakHashMap<ShadingPlan, Integer>();
    for (int seed = 0; seed < 40; seed++) {
      begin(machine, new ShadingPlan(RandomCode.of(seed), false), plans);
    }
    try {
      System.gc();
      assertEquals(Map.of(), new HashMap<>(plans));
    } finally {
      Reference.reachabilityFence(machine);
    }
  }

  private static void begin(
      BlockMachine machine, ShadingPlan plan, Map<ShadingPlan, Integer> rows) {
    rows.put(plan, machine.begin(plan, new int[RandomCode.FIRST_WORD + 8], 0, new Texels[0]));
  }

  private static LaneRunner vectors() {
    return Warmup.vector().orElseThrow().shader().lanes();
  }

  private static void compare(LaneRunner kernels, int firstSeed, int programs) {
    var machine = new BlockMachine(kernels);
    long colors = 0;
    for (int seed = firstSeed; seed < firstSeed + programs; seed++) {
      ShaderCode code = RandomCode.of(seed);
      var plan = new ShadingPlan(code, false);
      var random = new Random(seed);
      for (int draw = 0; draw < 2; draw++) {
        int[] words = new int[RandomCode.FIRST_WORD + 8];
        Arrays.setAll(words, i -> Float.floatToRawIntBits(RandomCode.NUMBERS[random.nextInt(12)]));
        Texels[] textures = textures(random);
        machine.begin(plan, words, 0, textures);
        var reference = new PixelInterpreter(code, words, textures);
        colors +=
            compareBlock(
                machine,
                reference,
                draw * 3,
                16 - 5 * draw,
                seed % 8 == 0 ? LaneScratch.ROWS : 8,
                "seed " + seed);
      }
    }
    assertTrue(colors > 60L * programs, "the pictures are nearly plain");
  }

  /** Returns the number of different colours. */
  private static int compareBlock(
      BlockMachine machine,
      PixelInterpreter reference,
      int corner,
      int width,
      int rows,
      String name) {
    machine.shade(corner, corner, width, rows);
    Set<Integer> colors = new HashSet<>();
    for (int y = 0; y < rows; y++) {
      int row = y - machine.firstRowShown();
      for (int x = 0; x < width; x++) {
        int actual =
            row >= 0 && row < machine.rowsShown()
                ? machine.colors()[y * LaneScratch.COLUMNS + x]
                : 0;
        assertEquals(reference.shade(corner + x, corner + y), actual, name);
        colors.add(actual);
      }
    }
    return colors.size();
  }

  private static Texels[] textures(Random random) {
    var textures = new Texels[4];
    for (int slot = 0; slot < textures.length; slot++) {
      var texture = new Texels();
      texture.stride = 9;
      texture.left = random.nextInt(3);
      texture.top = random.nextInt(3);
      texture.width = random.nextInt(1, 8);
      texture.height = random.nextInt(1, 8);
      texture.pixels = random.ints(9L * (texture.top + texture.height)).toArray();
      texture.linear = slot % 2 == 0;
      texture.repeats = slot < 2;
      textures[slot] = texture;
    }
    return textures;
  }
}
