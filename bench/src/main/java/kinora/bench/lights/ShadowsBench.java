package kinora.bench.lights;

import java.util.ArrayList;
import java.util.List;
import kinora.bench.draw.Contest;
import kinora.bench.draw.KinoraSide;
import kinora.bench.draw.Side;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Light;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.core.random.Rng;
import org.openjdk.jmh.annotations.Benchmark;

/**
 * 50 point lights of radius 150, with the default softness, among 250 turned boxes of 12 to 32 px,
 * on a floor of 1280 x 720. The lights move between the two frames. One thread draws it all.
 */
public class ShadowsBench extends Contest {
  private static final Rect SCREEN = Rect.centered(Point.ORIGIN, 1280, 720);

  @Override
  protected Side open(String method) {
    KinoraSide.configure(1, true);
    return new KinoraSide("software", 1, host -> frames());
  }

  @Benchmark
  public void kinora() {
    draw();
  }

  private static List<Node> frames() {
    Rng rng = Rng.seeded(1);
    List<Figure> boxes = new ArrayList<>();
    for (int i = 0; i < 250; i++) {
      Point at = place(rng);
      Rect box = Rect.centered(at, rng.nextDouble(12, 32), rng.nextDouble(12, 32));
      boxes.add(box.rotated(rng.nextDouble(Math.PI), at));
    }
    Node occluder = Node.occluder(boxes);
    return List.of(frame(rng, occluder), frame(rng, occluder));
  }

  private static Node frame(Rng rng, Node occluder) {
    List<Node> nodes = new ArrayList<>(List.of(Node.fill(SCREEN, Color.rgb(0xD0C8B8)), occluder));
    for (int i = 0; i < 50; i++) {
      nodes.add(Node.light(Light.point(place(rng), 150, Color.hsv(rng.nextDouble(), 0.6, 0.8))));
    }
    return Node.group(nodes).lit(Color.rgb(0x181828));
  }

  private static Point place(Rng rng) {
    return Point.at(rng.nextDouble(-640, 640), rng.nextDouble(-360, 360));
  }
}
