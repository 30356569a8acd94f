package kinora.examples.platformer;

import java.util.List;
import java.util.stream.Stream;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Gradient;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.atlas.Atlas;
import kinora.engine.assets.atlas.Clip;
import kinora.engine.assets.atlas.Frame;
import kinora.engine.assets.map.MapObject;
import kinora.engine.core.collision.Collider;
import kinora.engine.core.collision.ColliderSource;
import kinora.engine.core.hash.CanonicalWrite;
import kinora.engine.core.hash.StateHasher;

/** An object of the map that the hero can touch: a sensor, and when it was last set off. */
final class Thing implements ColliderSource, CanonicalWrite {
  /** The classes that an object of the map's "things" layer may have. */
  enum Type {
    GEM(Rect.of(-6, -7, 6, 7)),
    SPRING(Rect.of(-6, 0, 6, 8)),
    LANTERN(Rect.of(-6, 0, 6, 96)),
    FLAG(Rect.of(-18, 0, -6, 128));

    /** Around the object's point. Lanterns and flags are tall, so that no jump misses them. */
    @SuppressWarnings("ImmutableEnumChecker") // A Rect never changes.
    private final Rect sensor;

    Type(Rect sensor) {
      this.sensor = sensor;
    }
  }

  private static final double NEVER = -1;

  private final Type type;
  private final Point position;
  private double usedAt = NEVER;

  Thing(MapObject object) {
    type = typeOf(object);
    position = object.position();
  }

  Type type() {
    return type;
  }

  Point position() {
    return position;
  }

  @Override
  public Collider.Kind kind() {
    return Collider.Kind.SENSOR;
  }

  @Override
  public Rect shape() {
    return type.sensor.translated(position.x(), position.y());
  }

  boolean isUsed() {
    return usedAt != NEVER;
  }

  void use(double now) {
    usedAt = now;
  }

  Node node(Atlas atlas, double now) {
    return switch (type) {
      case GEM -> isUsed() ? Node.empty() : gem(atlas, now);
      case SPRING -> standing(atlas.clip(isUsed() ? "bounce" : "spring").once(), now - usedAt);
      case LANTERN ->
          isUsed()
              ? Node.group(glow(), standing(atlas.clip("lit"), now))
              : standing(atlas.clip("unlit"), now);
      case FLAG -> standing(atlas.clip("flag"), now);
    };
  }

  @Override
  public void writeTo(StateHasher hasher) {
    hasher.f64(usedAt);
  }

  /** A row of gems turns and bobs in a wave. */
  private Node gem(Atlas atlas, double now) {
    double time = now + position.x() / 128;
    return atlas.clip("gem").frameAt(time).node(position.translated(0, StrictMath.sin(4 * time)));
  }

  private Node glow() {
    Circle halo = Circle.of(position.translated(0, 20), 22);
    return Node.fill(halo, Gradient.radial(halo, Color.argb(0x90FFD970), Color.argb(0x00FFD970)));
  }

  private Node standing(Clip clip, double seconds) {
    Frame frame = clip.frameAt(seconds);
    return frame.node(position.translated(0, frame.height() / 2));
  }

  private static Type typeOf(MapObject object) {
    return Stream.of(Type.values())
        .filter(type -> type.name().equalsIgnoreCase(object.type()))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "%s has the class \"%s\"; give it one of %s"
                        .formatted(object, object.type(), List.of(Type.values()))));
  }
}
