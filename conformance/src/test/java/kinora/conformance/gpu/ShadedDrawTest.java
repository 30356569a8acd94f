package kinora.conformance.gpu;

import static kinora.conformance.gpu.Scenes.SIZE;
import static kinora.conformance.gpu.Scenes.color;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kinora.backend.gpu.internal.atlas.AtlasSize;
import kinora.backend.gpu.internal.render.GpuRenderer;
import kinora.backend.opengl.internal.driver.GlDriver;
import kinora.conformance.scene.Difference;
import kinora.conformance.scene.Stage;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.scene.Blend;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Effect;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Shader;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** How the draws of games' shaders get their words and images, against the software backend. */
@ParameterizedClass
@EnumSource(
    value = Drivers.class,
    names = {"VULKAN_STAGED", "OPENGL_AS_ES"})
class ShadedDrawTest {
  private static final Rect ALL = Rect.centered(Point.ORIGIN, SIZE, SIZE);
  private static final Difference ROUNDING = new Difference(0.1, 1, 1, 0);
  private static final Shader FLASH =
      Shader.compile(
          """
          uniform sampler2D source;
          uniform float amount;
          vec4 shade(vec2 uv) {
            vec4 own = texture(source, uv);
            return vec4(mix(own.rgb, vec3(1), amount), own.a);
          }""");

  private static final List<Image> SPRITES =
      List.of(Scenes.plain(30, 30, color(1)), Scenes.plain(30, 30, color(2)));

  @AutoClose private static final Stage STAGE = new Stage(SIZE, SIZE);
  @AutoClose private final GpuRenderer renderer;

  /** Pages are small, so that a few images fill several atlases. */
  ShadedDrawTest(Drivers driver) {
    renderer = driver.open(new AtlasSize(32, 2));
  }

  @Test
  void aThousandSpritesThatFlashByTheirOwnAmountsTakeOneDrawCall() {
    assertLikeSoftware(flashing(1000), ROUNDING);
    assertEquals(1, renderer.drawer().drawCalls());
    if (renderer.drawer().driver instanceof GlDriver) {
      assertEquals(1, WatchedContext.LAST.get().drawCalls);
    }
  }

  @Test
  void aDrawAllocatesNothing() {
    long one = leastAllocated(DrawList.of(flashing(1), SIZE, SIZE));
    long many = leastAllocated(DrawList.of(flashing(1000), SIZE, SIZE));
    assertTrue(many - one < 4000, many + " bytes for many, and " + one + " for one");
  }

  @Test
  void eightImagesOnManyPagesEachHaveTheirOwnFilterAndRepeat() {
    String cases = lines(8, "if (row == #) return texture(s[#], at);");
    Shader shader =
        Shader.compile(
            """
            uniform sampler2D s[8];
            uniform float far;
            vec4 shade(vec2 uv) {
              int row = int(uv.y * 8.);
              vec2 at = vec2(uv.x, fract(uv.y * 8.)) * 4. - 1.5 + far;
            """
                + cases
                + "return vec4(0); }");
    var random = new Random(1);
    for (double far : new double[] {0, -1024, 65_536, 1e30, -1e30}) {
      for (int slot = 0; slot < 8; slot++) {
        String name = "s[" + slot + "]";
        Image sheet = noise(random, random.nextInt(4) == 0 ? 40 : 30);
        shader =
            shader
                .with(name, sheet.region(slot, 3, 1 + random.nextInt(20), 1 + random.nextInt(20)))
                .withFilter(name, random.nextBoolean() ? Filter.LINEAR : Filter.NEAREST);
        shader = slot % 3 == 0 ? shader : shader.withRepeat(name);
      }
      assertLikeSoftware(Node.shader(shader.with("far", far), ALL), ROUNDING);
    }
  }

  @Test
  void drawsKeepTheirOrderAmongOthersAndReadEachOthersTargets() {
    Shader mirror =
        Shader.compile(
            """
            uniform sampler2D unread, source, over;
            vec4 shade(vec2 uv) { return texture(source, 1. - uv) * (.5 + texture(over, uv).a); }""");
    for (int seed = 0; seed < 6; seed++) {
      var random = new Random(seed);
      List<Image> images = List.of(noise(random, 8), noise(random, 30), noise(random, 40));
      assertLikeSoftware(tree(random, 3, images, mirror), Difference.BETWEEN_BACKENDS);
    }
  }

  @Test
  void eachDrawHasItsOwnUniformArrayAndEachProgramItsTables() {
    List<Node> rows = new ArrayList<>();
    for (int program = 1; program <= 2; program++) {
      int step = program;
      String table =
          IntStream.range(0, 4000)
              .mapToObj(i -> "" + i * step % 251)
              .collect(Collectors.joining(","));
      Shader shader =
          Shader.compile(
              "uniform float numbers[4096]; const int table[] = int[]("
                  + table
                  + "); const bool odd[] = bool[](false, true);"
                  + "vec4 shade(vec2 uv) { int i = 65 * int(gl_FragCoord.x); float sum = 0.;"
                  + lines(60, "sum += numbers[4095 - 7 * #] / 60.;")
                  + "return vec4(numbers[i], sum, float(table[i]) / 255., odd[i & 1] ? 1. : .5); }");
      for (int row = 0; row < 4; row++) {
        double[] numbers = new Random(row).doubles(4096).map(x -> x * x).toArray();
        Rect area = Rect.of(-32, 8 * row + 4 * program - 8, 32, 8 * row + 4 * program - 4);
        rows.add(Node.shader(shader.with("numbers", numbers), area));
      }
    }
    assertLikeSoftware(Node.group(rows), ROUNDING);
    assertEquals(2, renderer.drawer().drawCalls());
    assertLikeSoftware(Node.group(rows.subList(5, 8)), ROUNDING);
  }

  @Test
  @Tag("soak")
  void hundredsOfImagesWithTexturesOfTheirOwnAreRead() {
    List<Node> dots = new ArrayList<>();
    for (int i = 0; i < 300; i++) {
      Point at = Point.at(i % 20 - 9.5, Math.floorDiv(i, 20) - 9.5);
      Node dot = Node.image(Scenes.plain(33, 1, color(i)).region(32, 0, 1, 1), at);
      dots.add(dot.withEffect(Effect.shader(FLASH, 0)));
    }
    assertLikeSoftware(Node.group(dots), ROUNDING);
    assertLikeSoftware(Node.group(dots.subList(0, 50)), ROUNDING);
  }

  /** Mesa's CPU drivers get both wrong, if they are written in the plain way. */
  @Test
  void aLoopKeepsWhatItReadAndStoresWhereItShould() {
    assertLikeSoftware(
        shaded(
            """
            const float table[] = float[](.1, .7, .4, .9);
            int n = int(uv.x * 64.), turns = 0;
            do uv.x = table[n & 3] * uv.y; while (++turns < n % 3 * one);
            int a[] = int[](4, 1, 5, 2, 3);
            for (int i = 1; i < 5; i++) {
              for (int j = i; j > 0 && a[j] < a[j - 1]; j--) {
                int k = a[j]; a[j] = a[j - 1]; a[j - 1] = k;
              }
            }
            uv.y = float(a[n % 5]) / 5.;
            """),
        ROUNDING);
  }

  @Test
  @Tag("soak")
  void aProgramMayEndOnlyByDiscarding() {
    assertLikeSoftware(
        Node.group(
            flashing(9),
            shaded("discard;"),
            shaded(
                "if (uv.x < .5) discard; else { while (uv.y < 2.) uv.y += float(one); discard; }"),
            shaded("while (true) { if (uv.x > 1.) discard; uv.x += float(one); }")),
        ROUNDING);
  }

  @Test
  @Tag("soak")
  void aLongChainOfOperationsDoesNotOverflowTheDriversStack() {
    assertLikeSoftware(chain(2400), ROUNDING);
  }

  @Test
  @Tag("soak")
  void manyLoopsInARowDoNotHangTheDriver() {
    String loop = "for (int i = 0; i < one; i++) uv *= .99;";
    assertLikeSoftware(shaded(loop.repeat(24)), ROUNDING);
  }

  @Test
  @Tag("soak")
  void programsAtTheLimitsAreDrawn() {
    assertLikeSoftware(chain(32_000), ROUNDING);
    assertLikeSoftware(
        shaded(
            "float a[4096]; int k = int(uv.x * 8.);"
                + "for (int i = 0; i < 100 * one; i++) a[40 * i + k] = float(i) / 100.;"
                + "uv = vec2(a[2000 + k] * uv.y, a[4095 - k]);"),
        ROUNDING);
    String nested = lines(46, "if (uv.x > #. / 50.) { for (; uv.y > 2.;) discard; uv.y *= .99;");
    assertLikeSoftware(shaded(nested + "}".repeat(46)), ROUNDING);
  }

  private void assertLikeSoftware(Node scene, Difference limit) {
    int[] expected = STAGE.draw("software", scene).toArgb();
    assertTrue(IntStream.of(expected).distinct().count() > 3, "the scene shows too little");
    Difference.of(expected, Scenes.draw(renderer, scene).toArgb(), 0xFF000000)
        .assertWithin(limit, "against software");
  }

  private long leastAllocated(DrawList list) {
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int frame = 0; frame < 5; frame++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      renderer.render(list);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    return least;
  }

  /** Returns sprites side by side, whose two images lie on two pages. */
  private static Node flashing(int count) {
    List<Node> sprites = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Point at = Point.at(i % 32 * 2 - 31, Math.floorDiv(i, 32) * 2 - 31);
      sprites.add(
          Node.image(SPRITES.get(i % 2).region(0, 0, 2, 2), at)
              .withEffect(Effect.shader(FLASH.with("amount", i / 1000.0), 0)));
    }
    return Node.group(sprites);
  }

  private static Node tree(Random random, int depth, List<Image> images, Shader mirror) {
    Point at = Point.at(random.nextInt(-20, 20), random.nextInt(-20, 20));
    Image image = images.get(random.nextInt(images.size()));
    if (depth == 0) {
      return switch (random.nextInt(5)) {
        case 0 -> Node.fill(Circle.of(at, 9), Color.argb(random.nextInt()));
        case 1 -> Node.image(image, at);
        default ->
            Node.image(image, at)
                .withEffect(Effect.shader(FLASH.with("amount", random.nextDouble()), 0));
      };
    }
    Node group =
        Node.group(
            IntStream.range(0, 3).mapToObj(i -> tree(random, depth - 1, images, mirror)).toList());
    return switch (random.nextInt(7)) {
      case 0 -> group.clipped(Circle.of(at, 25));
      case 1 -> group.clipped(Rect.centered(at, 40, 30));
      case 2 -> group.faded(0.7);
      case 3 -> group.blended(Blend.SCREEN);
      case 4, 5 -> group.withEffect(Effect.shader(mirror.with("over", image), ALL));
      default -> group;
    };
  }

  private static Node chain(int steps) {
    return shaded("float x = uv.x;" + "x=abs(x*.9999-1e-5);".repeat(steps / 3) + "uv.x = x;");
  }

  private static Node shaded(String statements) {
    return Node.shader(
        Shader.compile(
            "uniform int one = 1; vec4 shade(vec2 uv) {" + statements + "return vec4(uv, 0, 1); }"),
        ALL);
  }

  private static String lines(int count, String line) {
    return IntStream.range(0, count)
        .mapToObj(i -> line.replace("#", "" + i))
        .collect(Collectors.joining("\n"));
  }

  private static Image noise(Random random, int side) {
    return Image.ofArgb(
        side, side, random.ints((long) side * side).map(c -> c | 0x80000000).toArray());
  }
}
