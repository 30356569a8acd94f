package kinora.engine.core.path;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SightTest {
  @Property(tries = 300, seed = "1")
  void seeingIsMutualAndTheFieldOfViewAgreesWithIt(@ForAll long seed) {
    var random = new RandomGrid(seed, 30);
    Sight sight = Sight.on(random.grid);
    for (int look = 0; look < 3; look++) {
      int eyeX = random.x();
      int eyeY = random.y();
      sight.lookFrom(eyeX, eyeY, Double.POSITIVE_INFINITY);
      int visible = 0;
      for (int y = 0; y < random.height; y++) {
        for (int x = 0; x < random.width; x++) {
          boolean line = sight.hasLineOfSight(eyeX, eyeY, x, y);
          assertEquals(line, sight.hasLineOfSight(x, y, eyeX, eyeY));
          assertTrue(
              line ? sight.isVisible(x, y) : !sight.isVisible(x, y) || random.grid.isBlocked(x, y));
          visible += sight.isVisible(x, y) ? 1 : 0;
        }
      }
      assertEquals(visible, sight.size());
      for (int i = 0; i < visible; i++) {
        assertTrue(sight.isVisible(sight.x(i), sight.y(i)));
      }
    }
  }

  /** A line that misses the circle around a cell is clear, and one near its centre is not. */
  @Property(tries = 500, seed = "2")
  void oneOpaqueCellBlocksTheLinesThatPassThroughIt(@ForAll long seed) {
    var random = new RandomGrid(seed, 14);
    int wallX = random.x();
    int wallY = random.y();
    Sight sight =
        Sight.of(random.width, random.height, random.neighbors, (x, y) -> x == wallX && y == wallY);
    double[] wall = random.center(wallX, wallY);
    for (int i = 0; i < 50; i++) {
      int[] ends = {random.x(), random.y(), random.x(), random.y()};
      double[] from = random.center(ends[0], ends[1]);
      double[] to = random.center(ends[2], ends[3]);
      double dx = to[0] - from[0];
      double dy = to[1] - from[1];
      double along = ((wall[0] - from[0]) * dx + (wall[1] - from[1]) * dy) / (dx * dx + dy * dy);
      double miss = Math.hypot(from[0] + along * dx - wall[0], from[1] + along * dy - wall[1]);
      boolean between = along > 1e-9 && along < 1 - 1e-9;
      boolean clear = sight.hasLineOfSight(ends[0], ends[1], ends[2], ends[3]);
      if (!between || miss > 0.51) {
        assertTrue(clear);
      } else if (miss < 0.35) {
        assertFalse(clear);
      }
    }
  }

  @Test
  void aRoomShowsAllItsWallsAndAPillarHidesWhatIsBehind() {
    List<String> room =
        List.of("#########..", "#.......#..", "#.@.#...#..", "#.......#..", "#########..");
    Sight sight = Sight.of(11, 5, Neighbors.EIGHT, (x, y) -> room.get(y).charAt(x) == '#');
    sight.lookFrom(2, 2, 20);
    var seen = new StringBuilder();
    for (int i = 0; i < 55; i++) {
      seen.append(sight.isVisible(i % 11, i / 11) ? room.get(i / 11).charAt(i % 11) : '?');
      seen.append(i % 11 == 10 ? "\n" : "");
    }
    assertEquals(
        """
        #########??
        #......????
        #.@.#??????
        #......????
        #########??
        """,
        seen.toString());
  }

  @Test
  void theRadiusIsADiscOfSquaresOrAHexagonOfHexagons() {
    Sight squares = Sight.of(21, 21, Neighbors.FOUR, (x, y) -> false);
    squares.lookFrom(10, 10, 5);
    assertEquals(81, squares.size());
    squares.lookFrom(10, 10, 0);
    assertEquals(1, squares.size());
    squares.lookFrom(-1, 10, 5);
    assertEquals(0, squares.size());
    Sight hexagons = Sight.of(21, 21, Neighbors.SIX_EVEN_COLUMNS, (x, y) -> false);
    hexagons.lookFrom(10, 10, 5);
    assertEquals(91, hexagons.size());
    assertThrows(IllegalArgumentException.class, () -> hexagons.lookFrom(0, 0, Double.NaN));
  }
}
