package kinora.examples.survivors.view;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.scene.Batch;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.scene.Stroke;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.core.math.Scalars;
import kinora.engine.core.random.Rng;
import kinora.examples.survivors.arena.Run;
import org.joml.Matrix3x2d;

/** The grid under the arena. It is lit around the hero, and blasts send ripples through it. */
public final class Floor {
  private static final double PITCH = 64;
  private static final double LINE = 1.3;
  private static final double RIPPLE_SECONDS = 0.9;
  private static final double RIPPLE_WIDTH = 80;

  private record Ripple(Point at, double reach, double height, double began) {}

  /** A crossing of the grid, as the ripples have moved and lit it. */
  private record Knot(double x, double y, double light) {}

  private final Sprite glow;
  private final List<Ripple> ripples = new ArrayList<>();
  private Color from = Color.rgb(0x2F6BFF);
  private Color to = from;
  private double changed;
  private double time;

  public Floor(Art art) {
    glow = art.glow.sprite();
  }

  public void update(double dt) {
    time += dt;
    ripples.removeIf(ripple -> time - ripple.began > RIPPLE_SECONDS);
  }

  public void ripple(Point at, double reach, double height) {
    if (ripples.size() < 10) {
      ripples.add(new Ripple(at, reach, height, time));
    }
  }

  public void fadeTo(Color color) {
    from = color();
    to = color;
    changed = time;
  }

  public Node node(Point light) {
    Color color = color();
    return Node.group(
        Node.fill(Rect.centered(light, 20_000, 20_000), Neon.NIGHT),
        Node.batch(
            batch -> {
              batch.sprite(glow, light.x(), light.y(), 0, 28, 28, Neon.faded(color, 0.23));
              stars(batch);
              grid(batch, light, color);
              wall(batch, color);
            }));
  }

  private Color color() {
    return from.mix(to, (time - changed) / 2);
  }

  /** Stars lie deeper than the grid, so they follow the view part of the way. */
  private void stars(Batch batch) {
    Rect view = batch.visible();
    Point center = view.center();
    Rng rng = Rng.seeded(7);
    for (int i = 0; i < 200; i++) {
      double depth = rng.nextDouble(0.15, 0.6);
      double x = Scalars.wrap(rng.nextDouble(1800) - depth * center.x(), -900, 900);
      double y = Scalars.wrap(rng.nextDouble(1200) - depth * center.y(), -600, 600);
      batch.circle(
          center.x() + x,
          center.y() + y,
          0.5 + 1.6 * depth,
          Neon.faded(Neon.TEXT, depth * (0.6 + 0.3 * Math.sin(2 * time + i))));
    }
  }

  private void grid(Batch batch, Point light, Color color) {
    Rect view = batch.visible();
    double left = (Math.floor(view.minX() / PITCH) - 1) * PITCH;
    double bottom = (Math.floor(view.minY() / PITCH) - 1) * PITCH;
    var below = new Knot[(int) (view.width() / PITCH) + 4];
    Color bright = color.mix(Color.WHITE, 0.25);
    for (int row = 0; row < view.height() / PITCH + 4; row++) {
      for (int column = 0; column < below.length; column++) {
        Knot knot = knot(left + column * PITCH, bottom + row * PITCH, light);
        int ink = Neon.faded(bright, knot.light);
        if (row > 0) {
          join(batch, below[column], knot, ink);
        }
        if (column > 0) {
          join(batch, below[column - 1], knot, ink);
        }
        below[column] = knot;
      }
    }
  }

  private static void join(Batch batch, Knot a, Knot b, int ink) {
    if (a.light == 0 || b.light == 0) {
      return;
    }
    // Most of the grid is at rest, and a rectangle costs less than a line with round ends.
    if (a.x == b.x) {
      batch.rect(a.x, (a.y + b.y) / 2, LINE, Math.abs(b.y - a.y), ink);
    } else if (a.y == b.y) {
      batch.rect((a.x + b.x) / 2, a.y, Math.abs(b.x - a.x), LINE, ink);
    } else {
      batch.line(a.x, a.y, b.x, b.y, LINE, ink);
    }
  }

  private Knot knot(double x, double y, Point light) {
    Point rest = Point.at(x, y);
    if (rest.distance(Point.ORIGIN) > Run.RADIUS) {
      return new Knot(x, y, 0);
    }
    double near = Math.max(0, 1 - rest.distance(light) / 620);
    double lit = 0.1 + 0.3 * near * near;
    double dx = 0;
    double dy = 0;
    for (Ripple ripple : ripples) {
      double age = (time - ripple.began) / RIPPLE_SECONDS;
      double distance = Math.max(1, rest.distance(ripple.at));
      double off = (distance - ripple.reach * Math.sqrt(age)) / RIPPLE_WIDTH;
      if (Math.abs(off) < 1) {
        double lift = ripple.height * (1 - age) * (1 - off * off) * (1 - off * off);
        dx += (x - ripple.at.x()) / distance * lift;
        dy += (y - ripple.at.y()) / distance * lift;
        lit += lift / 45;
      }
    }
    return new Knot(x + dx, y + dy, lit);
  }

  private static void wall(Batch batch, Color color) {
    Rect view = batch.visible();
    if (view.center().distance(Point.ORIGIN) + Math.hypot(view.width(), view.height()) / 2
        > Run.RADIUS) {
      Circle wall = Circle.of(Point.ORIGIN, Run.RADIUS);
      batch.stroke(wall, color, Stroke.of(18), new Matrix3x2d(), 0.25);
      batch.stroke(wall, color.mix(Color.WHITE, 0.55), Stroke.of(4), new Matrix3x2d(), 1);
    }
  }
}
