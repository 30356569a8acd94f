package kinora.engine.api.internal.light;

/**
 * The wedge behind one end of an edge, across which the lamp goes from wholly seen to wholly
 * hidden. Places are from the lamp's centre. With {@code along} the distance past the corner and
 * {@code across} the distance toward the shadow, it is {@code |across| < along*spread + 0.5}. The
 * half texel smooths a hard edge.
 */
final class Penumbra {
  /** A lamp counts as no larger than this part of its distance, so that it holds no corner. */
  private static final double LARGEST_LAMP = 0.7;

  double x;
  double y;
  double distance;

  /** The unit vectors along and across. */
  double alongX;

  double alongY;
  double acrossX;
  double acrossY;
  double spread;

  /** The radius of the lamp, as it counts for this corner. */
  double lamp;

  /** Takes a corner, with 1 if the shadow lies anticlockwise of it, and otherwise -1. */
  void set(double cornerX, double cornerY, int side, double softness) {
    x = cornerX;
    y = cornerY;
    distance = Math.sqrt(x * x + y * y);
    alongX = x / distance;
    alongY = y / distance;
    acrossX = -side * alongY;
    acrossY = side * alongX;
    lamp = Math.min(softness, LARGEST_LAMP * distance);
    spread = lamp / Math.sqrt(distance * distance - lamp * lamp);
  }

  /** Returns how far past the corner a place is. */
  double along(double placeX, double placeY) {
    return alongX * placeX + alongY * placeY - distance;
  }

  /** Returns the y at which the wedge's outer side is a reach or more from the lamp. */
  double farY(double reach) {
    return y + (alongY - spread * acrossY) * Math.max(0, reach - distance);
  }
}
