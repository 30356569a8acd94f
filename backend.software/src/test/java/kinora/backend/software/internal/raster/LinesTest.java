package kinora.backend.software.internal.raster;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Random;
import kinora.backend.software.internal.kernel.Kernels;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Gradient;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Segment;
import org.junit.jupiter.api.Test;

/** A line is drawn in parts, which must meet with no gap and no overlap. */
class LinesTest {
  private static final int SIZE = 72;

  /** A gradient makes the stroke an outline, which is scanned whole. */
  private static final Gradient WHITE =
      Gradient.linear(Point.ORIGIN, Point.at(1, 0), Color.WHITE, Color.WHITE);

  @Test
  void aLineMatchesItsOutlineAtAnyAngleAndWidth() {
    var random = new Random(1);
    try (var rasterizer = new Rasterizer(new FixedPlatform(1, Kernels.SCALAR))) {
      for (int i = 0; i < 1_000; i++) {
        double angle = i % 2 == 0 ? random.nextInt(8) * Math.PI / 4 : random.nextDouble(7);
        double length = random.nextDouble(100);
        double width = random.nextDouble(0.2, 14);
        Point from = Point.at(random.nextInt(-120, 120) / 4.0, random.nextInt(-120, 120) / 4.0);
        Point to =
            Point.at(from.x() + length * Math.cos(angle), from.y() + length * Math.sin(angle));
        Segment line = i % 3 == 0 ? Segment.of(to, from) : Segment.of(from, to);

        int[] parts = levels(rasterizer, Node.stroke(line, Color.WHITE, width));
        int[] whole = levels(rasterizer, Node.stroke(line, WHITE, width));

        assertTrue(Arrays.stream(parts).anyMatch(level -> level > 0), "line " + i + " is blank");
        Arrays.setAll(parts, at -> Math.abs(parts[at] - whole[at]));
        int worst = Arrays.stream(parts).max().orElseThrow();
        assertTrue(worst <= 4, "line " + i + " is off by " + worst);
      }
    }
  }

  private static int[] levels(Rasterizer rasterizer, Node node) {
    int[] pixels = new int[SIZE * SIZE];
    rasterizer.draw(DrawList.of(node, SIZE, SIZE), pixels);
    Arrays.setAll(pixels, at -> pixels[at] & 0xFF);
    return pixels;
  }
}
