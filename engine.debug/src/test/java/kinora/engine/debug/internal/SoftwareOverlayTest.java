package kinora.engine.debug.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.EnumMap;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import kinora.backend.software.internal.kernel.Kernels;
import kinora.backend.software.internal.platform.SoftwarePlatform;
import kinora.backend.software.internal.raster.Rasterizer;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.NativeWindow;
import kinora.engine.api.internal.drawlist.FrameMeter;
import kinora.engine.api.internal.drawlist.FrameMeter.Activity;
import kinora.engine.api.internal.lowering.Lowering;
import kinora.engine.api.internal.lowering.Viewport;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Point;
import org.junit.jupiter.api.Test;

/** The software backend paints the overlay apart from the game, to the same picture. */
class SoftwareOverlayTest {
  private static final int SIDE = 160;

  /** It has bars at the sides. */
  private static final Viewport VIEW = new Viewport(SIDE, SIDE, 1, 20, 0, 140, SIDE, 80, 80);

  /** Counts the bands that are painted in each activity. */
  private static final class Metered implements SoftwarePlatform, FrameMeter {
    final Map<Activity, Integer> bands = new EnumMap<>(Activity.class);
    Activity current = Activity.DRAWING;

    @Override
    public Activity turnTo(Activity activity) {
      Activity ended = current;
      current = activity;
      return ended;
    }

    @Override
    public Workers workers(Supplier<IntConsumer> painters) {
      IntConsumer painter = painters.get();
      return new Workers() {
        @Override
        public void run(int count) {
          bands.merge(current, count, Integer::sum);
          IntStream.range(0, count).forEach(painter);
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

  private final Metered meter = new Metered();
  private final int[] pixels = new int[SIDE * SIDE];

  private DrawList lower(Node game, Node overlay) {
    return new Lowering().lower(game, overlay, VIEW, Filter.LINEAR, meter);
  }

  private static Node disc(Random random) {
    Point at = Point.at(random.nextInt(-80, 80), random.nextInt(-80, 80));
    return Node.fill(Circle.of(at, random.nextInt(5, 60)), Color.argb(random.nextInt()));
  }

  @Test
  void aChangeOfTheOverlayCostsTheGameNoBand() {
    var random = new Random(1);
    Node game = Node.fill(Circle.of(Point.ORIGIN, 200), Color.WHITE);
    try (var rasterizer = new Rasterizer(meter)) {
      rasterizer.draw(lower(game, disc(random)), pixels);
      assertTrue(meter.bands.containsKey(Activity.DRAWING));
      meter.bands.clear();
      rasterizer.draw(lower(game, disc(random)), pixels);
      assertEquals(Set.of(Activity.OVERLAY), meter.bands.keySet());
      assertEquals(Activity.DRAWING, meter.current);
    }
  }

  @Test
  void theWindowShowsBothAsEitherChangesComesAndGoes() {
    var random = new Random(2);
    int[] window = new int[pixels.length];
    int[] expected = new int[pixels.length];
    Node game = Node.empty();
    Node overlay = Node.empty();
    try (var rasterizer = new Rasterizer(meter);
        var reference = new Rasterizer(new Metered())) {
      for (int frame = 0; frame < 60; frame++) {
        switch (random.nextInt(5)) {
          case 0 -> overlay = Node.empty();
          case 1, 2 -> overlay = Node.group(disc(random), disc(random));
          default -> game = Node.group(disc(random), disc(random));
        }
        rasterizer.draw(lower(game, overlay), pixels);
        rasterizer.changes(
            (left, top, right, bottom) -> {
              for (int y = top; y < bottom; y++) {
                System.arraycopy(pixels, y * SIDE + left, window, y * SIDE + left, right - left);
              }
            });
        reference.draw(lower(Node.group(game, overlay), Node.empty()), expected);
        assertTrue(greatestDifference(expected, window) <= 3, "frame " + frame);
      }
    }
  }

  private static int greatestDifference(int[] expected, int[] actual) {
    int most = 0;
    for (int i = 0; i < expected.length; i++) {
      for (int shift = 0; shift < Integer.SIZE; shift += 8) {
        most = Math.max(most, Math.abs((expected[i] >> shift & 255) - (actual[i] >> shift & 255)));
      }
    }
    return most;
  }
}
