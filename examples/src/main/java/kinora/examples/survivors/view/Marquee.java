package kinora.examples.survivors.view;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.scene.Batch;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.shape.Point;
import kinora.engine.core.math.Scalars;
import kinora.engine.core.random.Rng;
import kinora.examples.survivors.data.Rules;
import org.joml.Matrix3x2d;

/**
 * The picture behind the title: the name in neon tubes, and a galaxy of enemies turning under it.
 */
public final class Marquee {
  /** The strokes of each letter, as x and y by turns on a grid of 4 by 6. */
  private static final double[][][] LETTERS = {
    {{0, 0, 0, 4, 2, 6, 4, 4, 4, 0}, {0, 2.4, 4, 2.4}},
    {{0, 0, 0, 6, 4, 6}, {0, 3, 3, 3}},
    {{0, 6, 4, 6}, {2, 6, 2, 0}},
    {{4, 0, 0, 0, 0, 6, 4, 6}, {0, 3, 3, 3}},
    {{0, 0, 0, 6, 3, 6, 4, 5, 4, 3.7, 3, 2.7, 1.4, 2.7, 4, 0}},
    {{4, 6, 1, 6, 0, 5, 0, 1, 1, 0, 4, 0, 4, 3, 2.2, 3}},
    {{0, 6, 0, 0, 4, 0}},
    {{1, 0, 0, 1, 0, 5, 1, 6, 3, 6, 4, 5, 4, 1, 3, 0, 1, 0}},
    {{0, 6, 0, 0, 2, 2.4, 4, 0, 4, 6}}
  };

  private static final int ARMS = 5;
  private static final int ENEMIES_IN_ARM = 46;

  private final List<Sprite> enemies;
  private final Node name = name();

  public Marquee(Art art, Rules rules) {
    enemies =
        rules.enemies().stream()
            .filter(type -> type.radius() < 30)
            .map(type -> art.of(type).plain().sprite())
            .toList();
  }

  public Node node(double time) {
    return Node.group(
        Node.batch(batch -> galaxy(batch, time)),
        Neon.glow(620, Neon.NIGHT).scaled(1.25, 0.36).translated(0, 190),
        name.translated(0, 165));
  }

  private void galaxy(Batch batch, double time) {
    Rng rng = Rng.seeded(3);
    for (int i = 0; i < ARMS * ENEMIES_IN_ARM && !enemies.isEmpty(); i++) {
      double out = Scalars.wrap(rng.nextDouble() - 0.025 * time, 0, 1);
      double angle =
          2 * Math.PI * (i % ARMS) / ARMS + 2.4 * out + 0.05 * time + rng.nextDouble(0.26);
      Point at = Point.polar(250 + 640 * out, angle);
      double size = 0.35 + 0.9 * out;
      batch.sprite(
          enemies.get(i % ARMS % enemies.size()),
          at.x(),
          0.72 * at.y() - 70,
          angle + 4.2,
          size,
          size,
          Neon.faded(Color.WHITE, Math.min(1.7 * out, 8 - 8 * out)));
    }
  }

  private static Node name() {
    var tubes = new ArrayList<Node>();
    for (int i = 0; i < LETTERS.length; i++) {
      Color color = i < 5 ? Neon.CYAN : Neon.PINK;
      Color[] inks = {Neon.NIGHT.mix(color, 0.3), color, color.mix(Color.WHITE, 0.85)};
      for (int pass = 0; pass < inks.length; pass++) {
        for (double[] stroke : LETTERS[i]) {
          Node tube = Node.stroke(Neon.line(stroke), inks[pass], 1.1 - 0.43 * pass);
          tubes.add(tube.translated(5.8 * i - 25.8, 0));
        }
      }
    }
    return Node.group(tubes).transformed(new Matrix3x2d(16, 0, 3, 16, 0, 0));
  }
}
