package kinora.engine.assets.internal.tilemap;

import java.util.Optional;
import kinora.engine.api.shape.Figure;
import kinora.engine.assets.map.MapCollider;
import kinora.engine.assets.map.MapObject;
import kinora.engine.core.collision.Collider;

/** A shape in a map's space, and what is said of it. */
public record PlacedCollider(Figure shape, ShapeLabel label, Optional<MapObject> object)
    implements MapCollider {
  @Override
  public Collider.Kind kind() {
    return switch (label.collision()) {
      case ShapeLabel.ONE_WAY -> Collider.Kind.ONE_WAY;
      case ShapeLabel.SENSOR -> Collider.Kind.SENSOR;
      default -> Collider.Kind.SOLID;
    };
  }

  @Override
  public String type() {
    return label.type();
  }

  @Override
  public TiledProperties properties() {
    return label.properties();
  }

  @Override
  public String toString() {
    return "MapCollider[" + shape + ", " + label.properties() + "]";
  }
}
