package kinora.engine.ecs.projection;

import kinora.engine.api.internal.check.Require;

/**
 * The component that places an entity in a layer sorted by {@link Layers.Sort#ORDER}, or among the
 * children of its parent. An entity without it has the order 0.
 *
 * @param value higher is in front
 */
public record Order(double value) {
  /** Refuses NaN and infinity. */
  public Order {
    Require.finite("Order.value", value);
  }
}
