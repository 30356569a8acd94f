package kinora.backend.software.internal.raster;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import kinora.backend.software.internal.kernel.Kernels;
import kinora.backend.software.internal.platform.SoftwarePlatform;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.NativeWindow;
import kinora.engine.api.backend.Target;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Effect;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.scene.MutableImage;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Shader;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import org.junit.jupiter.api.Test;

/** What has not changed is not drawn again, and what is in doubt is. */
class SkippedWorkTest {
  private static final int SIDE = 320;
  private static final int SCRIBBLE = 0x01020304;

  private final Counting platform = new Counting();
  private final Rasterizer rasterizer = new Rasterizer(platform);
  private final int[] pixels = new int[SIDE * SIDE];

  /** Counts the bands that are worked on, and fails after so many. */
  private static final class Counting implements SoftwarePlatform {
    int bands;
    int limit = Integer.MAX_VALUE;

    @Override
    public Workers workers(Supplier<IntConsumer> painters) {
      IntConsumer painter = painters.get();
      return new Workers() {
        @Override
        public void run(int count) {
          for (int band = 0; band < count; band++) {
            if (++bands > limit) {
              throw new IllegalStateException("out of order");
            }
            painter.accept(band);
          }
        }

        @Override
        public void close() {}
      };
    }

    @Override
    public Supplier<Kernels> kernels() {
      return () -> Kernels.SCALAR;
    }

    @Override
    public NativeWindow openWindow() {
      throw new UnsupportedOperationException();
    }
  }

  @Test
  void aStillFrameRunsNoBandAndNoPass() {
    for (int seed = 0; seed < 10; seed++) {
      DrawList list = RandomScenes.list(seed, SIDE, SIDE, 24);
      assertTrue(bands(list) > 0);
      assertEquals(0, bands(list), "seed " + seed);
      assertEquals(List.of(), changes());
    }
  }

  @Test
  void aSmallChangeWritesAndReportsOnlyItsTiles() {
    bands(scene(ground(0), dot(16, 40), dot(-112, -104)));
    Arrays.fill(pixels, SCRIBBLE);
    assertEquals(1, bands(scene(ground(0), dot(18, 40), dot(-112, -104))));
    assertEquals(32 * 48, Arrays.stream(pixels).filter(pixel -> pixel != SCRIBBLE).count());
    assertEquals(List.of(List.of(160, 96, 192, 144)), changes());
  }

  @Test
  void addingOrRemovingOneThingSparesThoseAfterIt() {
    bands(scene(dot(16, 40), dot(-112, -104), dot(80, 88)));
    assertEquals(1, bands(scene(dot(-48, 136), dot(16, 40), dot(-112, -104), dot(80, 88))));
    assertEquals(2, bands(scene(dot(-48, 136), dot(-112, -104), dot(80, 88), dot(48, -56))));
  }

  @Test
  void aSceneThatStopsIsFoundStill() {
    for (int frame = 0; frame < 700; frame++) {
      bands(scene(ground(frame)));
    }
    for (int frame = 0; frame < 66; frame++) {
      bands(scene(ground(0)));
    }
    assertEquals(0, bands(scene(ground(0))));
  }

  @Test
  void aFrameThatFailedAtAnyPointIsMadeGood() {
    MutableImage image = MutableImage.of(90, 90);
    DrawList list = scene(Node.image(Sprite.of(image), Point.ORIGIN).withEffect(Effect.blur(9)));
    int most = bands(list);
    image.fill(0, 0, 90, 90, Color.WHITE);
    int count = bands(list);
    assertTrue(count > 3 && count <= most);
    for (int done = 0; done < count; done++) {
      image.fill(0, 0, 90, 90, Color.rgb(0x102030 + 9 * done));
      platform.limit = done;
      assertThrows(IllegalStateException.class, () -> bands(list));
      platform.limit = Integer.MAX_VALUE;
      bands(list);
      assertArrayEquals(whole(list), pixels, "after " + done + " bands");
      bands(list);
    }
  }

  @Test
  void aTargetThatOthersHaveUsedIsDrawnAgain() {
    DrawList list = scene(dot(0, 0).withEffect(Effect.blur(4)));
    bands(list);
    int[] expected = pixels.clone();
    List<Target> targets = new ArrayList<>();
    list.replayPasses((content, target) -> targets.add(target));
    Arrays.fill(targets.get(0).pixels(), 0, targets.get(0).width(), -1);
    assertTrue(bands(list) > 0);
    assertArrayEquals(expected, pixels);
  }

  @Test
  void aShaderIsDrawnAgainWhenAnythingThatItReadsChanges() {
    String source =
        "uniform sampler2D p; uniform float k; vec4 shade(vec2 uv) { return texture(p, k * uv)%s; }";
    MutableImage image = MutableImage.of(4, 4);
    image.fill(0, 0, 2, 3, Color.WHITE);
    Shader first = Shader.compile(source.formatted("")).with("p", image).with("k", 2);
    Shader other = Shader.compile(source.formatted(".aaaa * .5")).with("p", image).with("k", 2);
    for (Shader changed :
        List.of(
            first.with("k", 3),
            first.withRepeat("p"),
            first.withFilter("p", Filter.NEAREST),
            other)) {
      bands(shaded(first));
      assertEquals(0, bands(shaded(first.with("k", 2))));
      assertTrue(bands(shaded(changed)) > 0);
      assertArrayEquals(whole(shaded(changed)), pixels);
    }
    image.fill(3, 0, 1, 4, Color.WHITE);
    assertTrue(bands(shaded(other)) > 0);
    assertArrayEquals(whole(shaded(other)), pixels);
  }

  private static DrawList shaded(Shader shader) {
    return scene(Node.shader(shader, Rect.of(-30, -20, 40, 20)));
  }

  @Test
  void aBitmapThatIsNoLongerDrawnIsLetGo() {
    WeakReference<int[]> texels = drawTargetOnce();
    for (int frame = 0; frame < 600; frame++) {
      bands(scene(dot(0, 0)));
    }
    System.gc();
    assertNull(texels.get());
  }

  private WeakReference<int[]> drawTargetOnce() {
    DrawList list = scene(dot(0, 0).withEffect(Effect.lowResolution(4, Filter.NEAREST)));
    List<Target> targets = new ArrayList<>();
    list.replayPasses((content, target) -> targets.add(target));
    bands(list);
    return new WeakReference<>(targets.get(0).pixels());
  }

  private int bands(DrawList list) {
    platform.bands = 0;
    rasterizer.draw(list, pixels);
    return platform.bands;
  }

  private List<List<Integer>> changes() {
    List<List<Integer>> boxes = new ArrayList<>();
    rasterizer.changes((left, top, right, bottom) -> boxes.add(List.of(left, top, right, bottom)));
    return boxes;
  }

  private static int[] whole(DrawList list) {
    int[] fresh = new int[SIDE * SIDE];
    new Rasterizer(new Counting()).draw(list, fresh);
    return fresh;
  }

  private static DrawList scene(Node... nodes) {
    return DrawList.of(Node.group(nodes), SIDE, SIDE);
  }

  private static Node ground(int color) {
    return Node.fill(Rect.centered(Point.ORIGIN, SIDE, SIDE), Color.rgb(color));
  }

  private static Node dot(double x, double y) {
    return Node.fill(Circle.of(Point.at(x, y), 6), Color.WHITE);
  }
}
