package kinora.examples.survivors.arena;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The enemies, in a grid that wraps round, so that a search costs by what is near it. */
final class Horde {
  private static final int LIMIT = 2500;
  private static final int SIDE = 64;
  private static final double CELL = 44;

  /** Enemies larger than this are few. They stay out of the grid, and every search tries them. */
  private static final double SMALL = CELL / 2;

  final List<Enemy> all = new ArrayList<>();
  private final List<Enemy> large = new ArrayList<>();
  private final @Nullable Enemy[] cells = new Enemy[SIDE * SIDE];

  void add(Enemy enemy) {
    if (all.size() < LIMIT || enemy.radius > SMALL) {
      all.add(enemy);
    }
  }

  /** Drops the dead, moves the rest, and pushes apart those that overlap. */
  void step(double dt, Run run) {
    all.removeIf(enemy -> enemy.gone);
    for (Enemy enemy : all) {
      enemy.step(dt, run);
    }
    large.clear();
    Arrays.fill(cells, null);
    double firmness = Math.min(0.5, 14 * dt);
    for (Enemy enemy : all) {
      if (enemy.radius > SMALL) {
        large.forEach(other -> separate(enemy, other, firmness));
        large.add(enemy);
      } else {
        squeezeIn(enemy, firmness);
      }
    }
  }

  /** Only those before it are in the grid yet, so each pair meets once. */
  private void squeezeIn(Enemy enemy, double firmness) {
    int column = index(enemy.x);
    int row = index(enemy.y);
    for (int y = row - 1; y <= row + 1; y++) {
      for (int x = column - 1; x <= column + 1; x++) {
        for (Enemy other = cells[cell(x, y)]; other != null; other = other.nextInCell) {
          separate(enemy, other, firmness);
        }
      }
    }
    enemy.nextInCell = cells[cell(column, row)];
    cells[cell(column, row)] = enemy;
  }

  /** Visits the living enemies that touch a disc. */
  void within(double x, double y, double radius, Consumer<Enemy> visitor) {
    double reach = Math.min(radius + SMALL + 4, (SIDE / 2.0 - 1) * CELL);
    for (int row = index(y - reach); row <= index(y + reach); row++) {
      for (int column = index(x - reach); column <= index(x + reach); column++) {
        for (Enemy enemy = cells[cell(column, row)]; enemy != null; enemy = enemy.nextInCell) {
          visitIfTouching(enemy, x, y, radius, visitor);
        }
      }
    }
    for (Enemy enemy : large) {
      visitIfTouching(enemy, x, y, radius, visitor);
    }
  }

  @Nullable Enemy nearest(Body from, double range, List<Enemy> except) {
    Enemy nearest = null;
    double least = range;
    for (Enemy enemy : all) {
      double distance = from.distance(enemy) - enemy.radius;
      if (distance < least && !enemy.gone && !except.contains(enemy)) {
        least = distance;
        nearest = enemy;
      }
    }
    return nearest;
  }

  private static void visitIfTouching(
      Enemy enemy, double x, double y, double radius, Consumer<Enemy> visitor) {
    if (!enemy.gone && enemy.distance(x, y) < radius + enemy.radius) {
      visitor.accept(enemy);
    }
  }

  private static void separate(Enemy a, Enemy b, double firmness) {
    double dx = a.x - b.x;
    double dy = a.y - b.y;
    double room = a.radius + b.radius;
    double squared = dx * dx + dy * dy;
    if (squared < room * room && squared > 1e-9) {
      double push = 2 * firmness * (room / Math.sqrt(squared) - 1) / room;
      a.x += dx * push * b.radius;
      a.y += dy * push * b.radius;
      b.x -= dx * push * a.radius;
      b.y -= dy * push * a.radius;
    }
  }

  private static int index(double coordinate) {
    return (int) Math.floor(coordinate / CELL);
  }

  private static int cell(int column, int row) {
    return (row & (SIDE - 1)) * SIDE + (column & (SIDE - 1));
  }
}
