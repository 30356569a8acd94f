package kinora.examples.survivors.view;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.scene.Batch;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Stroke;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Point;
import kinora.engine.core.random.Rng;
import org.joml.Matrix3x2d;

/** Pictures that last a moment and fade: rings, beams, lightning and numbers. */
final class Flashes {
  private static final int LIMIT = 90;

  private interface Painter {
    /** Paints with a part of the life left, from 1 to 0. */
    void paint(Batch batch, double left);
  }

  private record Flash(double began, double seconds, Painter painter) {}

  private final List<Flash> flashes = new ArrayList<>();
  private final Rng rng = Rng.seeded(1);
  private final Font font;
  private double time;
  private double nextNumber;

  Flashes(Font font) {
    this.font = font;
  }

  static void ring(Batch batch, Point at, double radius, Color color, double strength) {
    if (radius > 8) {
      var place = new Matrix3x2d();
      batch.stroke(
          Circle.of(at, radius - 6), color, Stroke.of(4 + 12 * strength), place, 0.35 * strength);
      batch.stroke(
          Circle.of(at, radius),
          color.mix(Color.WHITE, 0.45),
          Stroke.of(1 + 3.5 * strength),
          place,
          strength);
    }
  }

  void update(double dt) {
    time += dt;
    flashes.removeIf(flash -> time >= flash.began + flash.seconds);
  }

  Node node() {
    return Node.batch(
        batch ->
            flashes.forEach(
                flash ->
                    flash.painter.paint(
                        batch, Neon.unit(1 - (time - flash.began) / flash.seconds))));
  }

  void blast(Point at, double radius, Color color, double seconds) {
    add(seconds, (batch, left) -> ring(batch, at, radius * (1 - left * left * left), color, left));
  }

  void beam(Point from, Point to, double width, Color color) {
    add(0.32, (batch, left) -> glowingLine(batch, from, to, width * left, color, left));
  }

  void lightning(List<Point> path, Color color) {
    var jagged = new ArrayList<>(path.subList(0, 1));
    for (int i = 1; i < path.size(); i++) {
      int kinks = 2 + (int) (path.get(i - 1).distance(path.get(i)) / 30);
      for (int k = 1; k <= kinks; k++) {
        double stray = k == kinks ? 0 : 12;
        jagged.add(
            path.get(i - 1)
                .toward(path.get(i), (double) k / kinks)
                .translated(stray * rng.nextDouble(-1, 1), stray * rng.nextDouble(-1, 1)));
      }
    }
    add(
        0.26,
        (batch, left) -> {
          for (int i = 1; i < jagged.size(); i++) {
            glowingLine(batch, jagged.get(i - 1), jagged.get(i), 3 + 6 * left, color, left);
          }
        });
  }

  /** Shows a number unless others have just appeared, so that a crowd stays readable. */
  void number(Point at, double amount, boolean critical) {
    if (time + (critical ? 0.1 : 0) >= nextNumber) {
      nextNumber = Math.max(time, nextNumber) + 0.05;
      Text text = Text.of(Long.toString(Math.round(amount)), font, critical ? 24 : 15).centered();
      add(
          0.55,
          (batch, left) ->
              batch.text(
                  text,
                  critical ? Neon.GOLD : Neon.TEXT,
                  new Matrix3x2d().translation(at.x(), at.y() + 44 - 30 * left * left),
                  Neon.unit(2.5 * left)));
    }
  }

  private static void glowingLine(
      Batch batch, Point a, Point b, double width, Color color, double strength) {
    Neon.ray(batch, a, b, width, color, 0.38 * strength);
    Neon.ray(batch, a, b, Math.min(7, 0.33 * width), Color.WHITE, 2 * strength);
  }

  private void add(double seconds, Painter painter) {
    if (flashes.size() < LIMIT) {
      flashes.add(new Flash(time, seconds, painter));
    }
  }
}
