package kinora.examples.survivors.view;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kinora.engine.api.Host;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Polygon;
import kinora.engine.api.shape.Rect;
import kinora.examples.survivors.arena.Pickup;
import kinora.examples.survivors.data.EnemyType;
import kinora.examples.survivors.data.Rules;
import kinora.examples.survivors.data.Upgrade;
import org.jspecify.annotations.Nullable;

/**
 * The sprites. Each is a vector drawing that is rendered once, at the window's resolution: when it
 * is first asked for, or earlier by {@link #prepare}.
 */
public final class Art {
  /** An enemy at rest, and in the flash of a hit. */
  record Look(Baked plain, Baked flash) {}

  /** A drawing that becomes a sprite. */
  final class Baked {
    private final Node drawing;
    private final Rect area;
    private @Nullable Sprite sprite;

    private Baked(Node drawing, Rect area) {
      this.drawing = drawing;
      this.area = area;
    }

    Sprite sprite() {
      if (sprite == null) {
        sprite = render(drawing, area);
      }
      return sprite;
    }
  }

  static final Polygon HULL = Neon.polygon(19, 0, -12, 13, -6, 0, -12, -13);
  static final Node SHIP =
      Node.group(
          Neon.tube(HULL, Neon.CYAN, 2.8),
          Node.fill(Neon.polygon(10, 0, -3, 5, -1, 0, -3, -5), Color.WHITE));

  final Baked blade;
  final Baked bullet;
  final Baked glow;
  private final Host host;
  private final double scale;
  private final Queue<Baked> unprepared = new ArrayDeque<>();
  private final Map<String, Look> enemies = new HashMap<>();
  private final List<Baked> gems;
  private final List<Baked> pickups;

  public Art(Host host, Rules rules) {
    this.host = host;
    scale = Math.max(1.5, host.pixelScale());
    for (EnemyType type : rules.enemies()) {
      enemies.put(type.id(), enemy(type));
    }
    blade =
        bake(
            Neon.tube(
                Neon.polygon(0, 20, 7, 2, 2, -18, -3, 0), rules.gear(Upgrade.HALO).color(), 2.5),
            24);
    bullet =
        bake(
            Node.group(
                Neon.glow(15, Color.rgb(0xFF2040)),
                Neon.tube(Circle.of(Point.ORIGIN, 6.5), Color.rgb(0xFF3B3B), 2.5),
                Node.fill(Circle.of(Point.ORIGIN, 4), Color.WHITE)),
            15);
    glow = bake(Neon.glow(32, Color.WHITE), 32);
    gems = List.of(gem(Neon.MINT, 5), gem(Color.rgb(0x58C8FF), 7), gem(Neon.GOLD, 9));
    pickups = Stream.of(Pickup.Kind.values()).map(kind -> bake(prize(kind), 34)).toList();
  }

  /** Renders one more sprite ahead of its use, if any is left. */
  public void prepare() {
    if (!unprepared.isEmpty()) {
      unprepared.remove().sprite();
    }
  }

  /** Renders all that are left, so that no frame of play waits for one. */
  public void finish() {
    while (!unprepared.isEmpty()) {
      prepare();
    }
  }

  Look of(EnemyType type) {
    return Objects.requireNonNull(enemies.get(type.id()));
  }

  Sprite of(Pickup pickup) {
    if (pickup.kind() != Pickup.Kind.GEM) {
      return pickups.get(pickup.kind().ordinal()).sprite();
    }
    return gems.get(pickup.value() < 3 ? 0 : pickup.value() < 12 ? 1 : 2).sprite();
  }

  private Baked gem(Color color, double size) {
    return bake(
        Node.group(
            Node.fill(Neon.polygon(0, size, 0.65 * size, 0, 0, -size, -0.65 * size, 0), color),
            Node.fill(Neon.polygon(0, size, 0.65 * size, 0, 0, 0), color.mix(Color.WHITE, 0.7))),
        size + 1);
  }

  private static Node prize(Pickup.Kind kind) {
    Color color =
        switch (kind) {
          case GEM, HEART -> Neon.MINT;
          case MAGNET -> Neon.CYAN;
          case BOMB -> Color.WHITE;
          case CHEST -> Neon.GOLD;
        };
    Node icon =
        switch (kind) {
          case GEM, HEART ->
              Node.group(
                  Node.stroke(Neon.line(-7, 0, 7, 0), color, 5),
                  Node.stroke(Neon.line(0, -7, 0, 7), color, 5));
          case MAGNET -> Icons.of(Upgrade.MAGNET, color).scaled(0.42);
          case BOMB -> Icons.of(Upgrade.NOVA, color).scaled(0.42);
          case CHEST -> Icons.of(Upgrade.POWER, color).scaled(0.45);
        };
    return Node.group(
        Neon.glow(34, color.withAlpha(0.7)),
        Neon.tube(Rect.centered(Point.ORIGIN, 28, 28).rounded(8), color, 2),
        icon);
  }

  private Look enemy(EnemyType type) {
    double r = type.radius();
    Color color = type.color();
    Polygon body =
        switch (type.behaviour()) {
          case WEAVE ->
              Neon.polygon(1.25 * r, 0, -0.3 * r, 0.7 * r, -1.1 * r, 0, -0.3 * r, -0.7 * r);
          case CHARGE -> Neon.polygon(1.25 * r, 0, -0.8 * r, r, -0.3 * r, 0, -0.8 * r, -r);
          case SHOOT, ELITE, BOSS -> star(r, type.sides(), type.sides() < 8 ? 0.55 : 0.74);
          case CHASE -> ring(type.sides() < 5 ? 1.15 * r : r, type.sides());
        };
    double line = 1.7 + r / 22;
    var parts = new ArrayList<>(List.of(Neon.tube(body, color, line)));
    if (type.behaviour() == EnemyType.Behaviour.BOSS) {
      Circle disc = Circle.of(Point.ORIGIN, 0.56 * r);
      parts.add(Neon.glow(r, Neon.GOLD));
      parts.add(Node.fill(disc, Color.BLACK));
      parts.add(Node.stroke(disc, Color.rgb(0xFFE9C4), 4));
    } else if (r > 15) {
      parts.add(
          Node.stroke(
              ring(0.5 * r, type.sides()).rotated(Math.PI / type.sides(), Point.ORIGIN),
              color.mix(Color.WHITE, 0.3),
              1 + r / 20));
    } else {
      parts.add(Node.fill(Circle.of(Point.ORIGIN, 0.18 * r), color.mix(Color.WHITE, 0.6)));
    }
    Rect box = body.boundingBox();
    Rect area = Rect.centered(box.center(), box.width() + line + 4.5, box.height() + line + 4.5);
    Node flash =
        Node.group(
            Node.fill(body, Neon.NIGHT.mix(color, 0.55)), Node.stroke(body, Color.WHITE, line));
    return new Look(bake(Node.group(parts), area), bake(flash, area));
  }

  private static Polygon ring(double radius, int sides) {
    return Polygon.of(
        IntStream.range(0, sides)
            .mapToObj(i -> Point.polar(radius, 2 * Math.PI * i / sides))
            .toList());
  }

  private static Polygon star(double radius, int tips, double waist) {
    return Polygon.of(
        IntStream.range(0, 2 * tips)
            .mapToObj(i -> Point.polar(radius * (i % 2 == 0 ? 1.03 : waist), Math.PI * i / tips))
            .toList());
  }

  private Baked bake(Node drawing, double radius) {
    return bake(drawing, Rect.centered(Point.ORIGIN, 2 * radius, 2 * radius));
  }

  private Baked bake(Node drawing, Rect area) {
    var baked = new Baked(drawing, area);
    unprepared.add(baked);
    return baked;
  }

  /** The area's rim is clear, so the sprite's own edges need no smoothing. */
  private Sprite render(Node drawing, Rect area) {
    Image image =
        host.render(
            drawing,
            area,
            (int) Math.ceil(area.width() * scale),
            (int) Math.ceil(area.height() * scale));
    return Sprite.of(image)
        .withSize(area.width(), area.height())
        .withPivot(-area.minX() / area.width(), -area.minY() / area.height())
        .withHardEdges();
  }
}
