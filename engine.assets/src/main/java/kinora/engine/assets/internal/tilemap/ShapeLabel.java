package kinora.engine.assets.internal.tilemap;

import java.util.List;
import java.util.Optional;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Point;
import kinora.engine.assets.internal.data.DataValue;

/** The class and properties that a collision shape has, or inherits. */
public record ShapeLabel(String type, TiledProperties properties) {
  /** The property that says what kind of collider a shape is. */
  public static final String COLLISION = "collision";

  static final String ONE_WAY = "one-way";
  static final String SENSOR = "sensor";
  private static final String SOLID = "solid";
  private static final String NONE = "none";
  private static final List<String> KINDS = List.of(SOLID, ONE_WAY, SENSOR, NONE);

  /** Returns the kind of collider that a name spells, whatever its case and its underscores. */
  public static Optional<String> kindNamed(String name) {
    return switch (DataValue.plainName(name)) {
      case SOLID -> Optional.of(SOLID);
      case "oneway" -> Optional.of(ONE_WAY);
      case SENSOR -> Optional.of(SENSOR);
      default -> Optional.empty();
    };
  }

  public ShapeLabel over(ShapeLabel lower) {
    return new ShapeLabel(type.isEmpty() ? lower.type : type, properties.over(lower.properties));
  }

  /** Returns whether a shape with this label is a collider. A point only marks a place. */
  public boolean collides(Figure shape) {
    return !collision().equals(NONE) && !(shape instanceof Point) && !shape.isEmpty();
  }

  String collision() {
    // So says a tag of LDtk's that is named "collision", or a tick box.
    if (properties.value(COLLISION) instanceof Boolean collides) {
      return collides ? SOLID : NONE;
    }
    String kind = properties.text(COLLISION, SOLID);
    if (!KINDS.contains(kind)) {
      throw new IllegalArgumentException(
          "property \"%s\" of %s is \"%s\"; make it one of %s in %s"
              .formatted(
                  COLLISION, properties.ownerOf(COLLISION), kind, KINDS, properties.editor()));
    }
    return kind;
  }

  /** Returns a value that is equal for labels that say the same. */
  Object meaning() {
    return List.of(type, properties.contents());
  }
}
