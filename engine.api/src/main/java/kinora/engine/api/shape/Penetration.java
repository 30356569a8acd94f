package kinora.engine.api.shape;

import kinora.engine.api.internal.geometry.Numbers;

/**
 * The shortest move that takes one figure out of another, leaving them touching.
 *
 * @param depth the length of the move, zero or more
 * @param normalX the x part of its unit direction
 * @param normalY the y part of its unit direction
 */
public record Penetration(double depth, double normalX, double normalY) {
  /** Refuses a negative depth, NaN and infinity. */
  public Penetration {
    depth = Numbers.size("A penetration's depth", depth);
    normalX = Numbers.finite("A penetration's normalX", normalX);
    normalY = Numbers.finite("A penetration's normalY", normalY);
  }

  /** Returns the x part of the whole move. */
  public double dx() {
    return depth * normalX;
  }

  /** Returns the y part of the whole move. */
  public double dy() {
    return depth * normalY;
  }
}
