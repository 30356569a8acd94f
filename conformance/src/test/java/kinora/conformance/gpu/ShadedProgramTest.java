package kinora.conformance.gpu;

import static kinora.conformance.gpu.Scenes.SIZE;
import static kinora.conformance.gpu.Scenes.color;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import kinora.backend.gpu.internal.driver.GpuDriver;
import kinora.backend.gpu.internal.driver.Program;
import kinora.backend.gpu.internal.render.GpuRenderer;
import kinora.conformance.scene.Stage;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Shader;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** When a device compiles a game's shader and frees it, and what follows if it will not. */
class ShadedProgramTest {
  /** The programs that stay on a device however idle they are. */
  private static final int KEPT = 64;

  private static final int BLACK = 0xFF000000;

  /** The programs that the driver has been asked to compile, and not to free. */
  private final Set<Object> live = new HashSet<>();

  private int compiled;

  /** The calls that do not reach the driver, to save the time of compiling. */
  private Set<String> skipped = Set.of();

  @BeforeAll
  static void needsDrivers() {
    Stage.gpuBackends().forEach(Drivers::assume);
  }

  @Test
  void newShadersTakeThePlaceOfIdleOnesAndThoseThatComeBackStay() {
    skipped = Set.of("prepare", "use", "draw");
    List<Node> scenes = IntStream.range(0, KEPT + 6).mapToObj(ShadedProgramTest::flat).toList();
    try (GpuRenderer renderer = open(Drivers.OPENGL)) {
      scenes.forEach(scene -> Scenes.submit(renderer, scene));
      assertEquals(List.of(scenes.size(), KEPT), List.of(compiled, live.size()));
      for (int round = 0; round < 2; round++) {
        compiled = 0;
        scenes.forEach(scene -> Scenes.submit(renderer, scene));
      }
      assertEquals(0, compiled);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"VULKAN", "OPENGL"})
  @Tag("soak")
  void aNewShaderInEachFrameIsDrawnAndLeavesNoMoreThanAreKept(Drivers drivers) {
    List<Node> scenes = IntStream.range(0, KEPT + 6).mapToObj(ShadedProgramTest::flat).toList();
    try (GpuRenderer renderer = open(drivers)) {
      scenes.forEach(scene -> Scenes.submit(renderer, scene));
      assertEquals(KEPT, drivers == Drivers.OPENGL ? programsInTheContext() : live.size());
      for (int i : new int[] {1, KEPT}) {
        assertEquals(color(i), Scenes.draw(renderer, scenes.get(i)).argb(9, 9));
      }
      assertEquals(scenes.size() + 1, compiled);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"VULKAN", "OPENGL"})
  void aProgramGoesWhenItsShaderIsCollected(Drivers drivers) {
    Node kept = flat(1);
    try (GpuRenderer renderer = open(drivers)) {
      Scenes.submit(renderer, Node.group(flat(2), kept));
      assertEquals(2, live.size());
      for (int frame = 0; frame < 20 && live.size() > 1; frame++) {
        System.gc();
        Scenes.submit(renderer, Node.empty());
      }
      assertEquals(1, live.size());
      assertEquals(color(1), Scenes.draw(renderer, kept).argb(9, 9));
      assertEquals(2, compiled);
    }
  }

  @Test
  void aShaderThatIsRefusedIsLoggedOnceAndTheRestIsDrawn() {
    Node refused = flat(1);
    Node scene = Node.group(flat(2), refused);
    try (GpuRenderer renderer = open(Drivers.OPENGL)) {
      long builtIn = programsInTheContext();
      WatchedContext.LAST.get().answers.put("isLinked", false);
      WatchedContext.LAST.get().answers.put("getProgramInfoLog", "too many registers");
      String message =
          theOneWarning(
              () -> {
                assertEquals(BLACK, Scenes.draw(renderer, refused).argb(9, 9));
                assertEquals(color(2), Scenes.draw(renderer, scene).argb(9, 9));
              });
      assertTrue(message.endsWith("too many registers"), message);
      assertEquals(builtIn + 1, programsInTheContext());
    }
  }

  @Test
  @Tag("soak")
  void loopsNestedNearlyToTheLimitAreDrawn() {
    Node scene =
        shaded(
            "uniform int n = 1; vec4 shade(vec2 uv) { float x = 0.;"
                + "for (int i = 0; i < n; i++)".repeat(14)
                + "x++; return vec4(x); }");
    for (Drivers drivers : List.of(Drivers.OPENGL, Drivers.VULKAN)) {
      try (GpuRenderer renderer = open(drivers)) {
        assertEquals(0xFFFFFFFF, Scenes.draw(renderer, scene).argb(9, 9));
      }
    }
  }

  @Test
  void aContextThatIsLostWhileCompilingRefusesNothing() {
    Node before = flat(2);
    try (GpuRenderer renderer = open(Drivers.OPENGL)) {
      Scenes.submit(renderer, before);
      WatchedContext lost = WatchedContext.LAST.get();
      lost.failingCall = "compileShader";
      assertEquals(color(1), Scenes.draw(renderer, flat(1)).argb(9, 9));
      assertEquals(color(2), Scenes.draw(renderer, before).argb(9, 9));
      assertTrue(lost.closed);
    }
  }

  private GpuRenderer open(Drivers drivers) {
    return GpuRenderer.offscreen(drivers.name(), () -> watched(drivers.driver()));
  }

  private GpuDriver watched(GpuDriver driver) {
    return (GpuDriver)
        Proxy.newProxyInstance(
            GpuDriver.class.getClassLoader(),
            new Class<?>[] {GpuDriver.class},
            (proxy, method, arguments) -> {
              if (method.getName().equals("prepare") && ((Program) arguments[0]).isShaded()) {
                live.add(arguments[0]);
                compiled++;
              } else if (method.getName().equals("retire")) {
                live.remove(arguments[0]);
              }
              try {
                return skipped.contains(method.getName()) ? null : method.invoke(driver, arguments);
              } catch (InvocationTargetException e) {
                throw e.getCause();
              }
            });
  }

  private static long programsInTheContext() {
    return WatchedContext.LAST.get().live.stream().filter(o -> o.startsWith("Program")).count();
  }

  private static String theOneWarning(Runnable drawing) {
    List<String> logged = new ArrayList<>();
    Logger log = Logger.getLogger("kinora.backend");
    log.setFilter(record -> !logged.add(record.getMessage()));
    try {
      drawing.run();
    } finally {
      log.setFilter(null);
    }
    assertEquals(1, logged.size(), logged::toString);
    return logged.get(0);
  }

  /** Compiles a new program, which fills the frame with a numbered colour. */
  private static Node flat(int number) {
    int rgb = color(number);
    return shaded(
        "vec4 shade(vec2 uv) { return vec4(%s, %s, %s, 255) / 255.; }"
            .formatted(rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255));
  }

  private static Node shaded(String source) {
    return Node.shader(Shader.compile(source), Rect.centered(Point.ORIGIN, SIZE, SIZE));
  }
}
