package kinora.examples.gallery;

import static kinora.engine.api.shape.Point.ORIGIN;
import static kinora.engine.api.shape.Point.at;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Light;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Polygon;
import kinora.engine.api.shape.Polyline;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.shape.Segment;

/** The third page: one room under different lights. */
final class LightsPage {
  private static final Color DUSK = Color.rgb(0x242440);
  private static final List<Figure> THINGS =
      List.of(
          Circle.of(at(-62, 22), 13),
          Rect.centered(at(58, 26), 24, 24),
          Polygon.of(at(30, -46), at(62, -46), at(46, -20)),
          Rect.centered(at(-44, -34), 44, 8));
  private static final Node ROOM =
      Node.group(
          Node.fill(Rect.centered(ORIGIN, 266, 140).rounded(8), Color.rgb(0xE8E0D0)),
          Node.group(THINGS.stream().map(thing -> Node.fill(thing, Theme.VIOLET)).toList()),
          Node.occluder(THINGS));

  private static final Node FAN =
      wall(Segment.of(at(-12, 34), at(12, 34)), Segment.of(at(-12, -34), at(12, -34)));
  private static final Node FENCE = wall(Polyline.of(at(-26, 30), at(0, 44), at(26, 30)));

  private LightsPage() {}

  static Page of() {
    return new Page(
        "Lights and shadows",
        List.of(
            Card.moving(
                "Point light", "a large lamp, soft shadows", t -> lit(lamp(t).withSoftness(9))),
            Card.moving("Hard shadows", "a lamp of no size", t -> lit(lamp(t).withSoftness(0))),
            Card.moving(
                "Cone", "a beam", t -> lit(Light.cone(ORIGIN, 190, t + 0.3, 1.1, Color.WHITE))),
            Card.moving("Colors", "lights add up", LightsPage::colors),
            Card.moving(
                "Ambient",
                "the light that is everywhere",
                t -> ROOM.lit(DUSK.mix(Theme.AMBER, 0.5 + 0.5 * StrictMath.sin(t)))),
            Card.moving(
                "Intensity", "a wider, fully lit part", t -> lit(lamp(t).withIntensity(2.5))),
            Card.moving(
                "No shadows", "a glow, which costs less", t -> lit(lamp(t).withoutShadows())),
            Card.moving(
                "Transformed",
                "a light follows its node",
                t -> among(Node.light(lamp(0)).scaled(1, 0.25).rotated(t + 0.3))),
            Card.moving(
                "Turning walls",
                "prepared only once",
                t -> among(FAN.rotated(t), Node.light(lamp(0)))),
            Card.moving(
                "Thin walls", "segments and polylines", t -> among(FENCE, Node.light(lamp(t)))),
            Card.moving(
                "Faded",
                "a flicker, by opacity",
                t -> among(Node.light(lamp(0)).faded(0.7 + 0.3 * StrictMath.sin(7 * t)))),
            Card.moving("Fireflies", "many small lights", LightsPage::fireflies)));
  }

  private static Light lamp(double time) {
    return Light.point(Point.polar(14, time), 190, Color.rgb(0xFFE8C0));
  }

  private static Node colors(double time) {
    return lit(
        Light.point(Point.polar(18, time), 170, Color.rgb(0xE00000)),
        Light.point(Point.polar(18, time + 2.1), 170, Color.rgb(0x00E000)),
        Light.point(Point.polar(18, time + 4.2), 170, Color.rgb(0x0000E0)));
  }

  private static Node fireflies(double time) {
    Light[] flies = new Light[14];
    Arrays.setAll(
        flies,
        i -> {
          double x = 115 * StrictMath.sin(0.3 * time + 2.4 * i);
          double y = 55 * StrictMath.cos(0.5 * time + 1.7 * i);
          return Light.point(at(x, y), 36, Color.rgb(0xA0C860));
        });
    return lit(flies);
  }

  private static Node lit(Light... lights) {
    return among(Stream.of(lights).map(Node::light).toArray(Node[]::new));
  }

  private static Node among(Node... nodes) {
    return Node.group(ROOM, Node.group(nodes)).lit(DUSK);
  }

  private static Node wall(Figure... lines) {
    Stream<Node> drawn = Stream.of(lines).map(line -> Node.stroke(line, Theme.ROSE, 2));
    return Node.group(Node.group(drawn.toList()), Node.occluder(List.of(lines)));
  }
}
