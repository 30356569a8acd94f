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

  /** Whether the next edge's shadow goes on from here, so that there is no wedge. */
  boolean isDeep;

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

  void setDeep(boolean deep) {
    isDeep = deep;
    spread = deep ? 0 : spread;
  }

  /** Returns how far past the corner a place is. */
  double along(double placeX, double placeY) {
    return alongX * placeX + alongY * placeY - distance;
  }

  /** Returns the y at which the wedge's outer side is a reach or more from the lamp. */
  double farY(double reach) {
    return y + (alongY - spread * acrossY) * Math.max(0, reach - distance);
  }

  /** Returns whether all of a run along a row is further from the lamp than the corner. */
  boolean isBefore(double left, double right, double placeY) {
    return along(alongX > 0 ? left : right, placeY) > 0;
  }

  /** Returns whether all of a run lies beyond the wedge, on the shadow's side. */
  boolean isPassed(double left, double right, double placeY) {
    return beyond(left, placeY) >= 0.5 && beyond(right, placeY) >= 0.5;
  }

  private double beyond(double placeX, double placeY) {
    double along = along(placeX, placeY);
    return acrossX * placeX + acrossY * placeY - 0.5 * (along + Math.abs(along)) * spread;
  }

  /** Adds what the corner hides from a run of texels that it {@link #isBefore}. */
  void shade(float[] texels, int from, int to, double left, double placeY) {
    double across = acrossX * left + acrossY * placeY;
    double half = along(left, placeY) * spread + 0.5;
    double growth = alongX * spread;
    for (int column = from; column < to; column++, across += acrossX, half += growth) {
      texels[column] += (float) (0.5 + ofDisc(across / half));
    }
  }

  /** Adds what the edge to another corner hides from a run of texels that both are before. */
  void shadeWith(Penumbra other, float[] texels, int from, int to, double left, double placeY) {
    double across = acrossX * left + acrossY * placeY;
    double half = along(left, placeY) * spread + 0.5;
    double otherAcross = other.acrossX * left + other.acrossY * placeY;
    double otherHalf = other.along(left, placeY) * other.spread + 0.5;
    for (int column = from; column < to; column++) {
      double part = ofDisc(across / half) + ofDisc(otherAcross / otherHalf);
      texels[column] += (float) (0.5 * (part + Math.abs(part)));
      across += acrossX;
      half += alongX * spread;
      otherAcross += other.acrossX;
      otherHalf += other.alongX * other.spread;
    }
  }

  /**
   * Returns how much of the lamp lies on the shadow's side of the corner, less a half.
   *
   * @param back how fast the corner stops counting for places that are nearer than it is
   */
  double past(double placeX, double placeY, double back) {
    double along = along(placeX, placeY);
    double across = acrossX * placeX + acrossY * placeY;
    return ofDisc(along > 0 ? across / (along * spread + 0.5) : 2 * (across - back * along));
  }

  /** Approximates the part of a unit disc between its middle and a chord. */
  private static double ofDisc(double offset) {
    double t = 0.5 * (Math.abs(offset + 1) - Math.abs(offset - 1));
    return t * (0.75 - 0.25 * t * t);
  }

  /** Clamps with no branch, which in a shadow's narrow edge would seldom be predicted. */
  static double within(double value, double least, double most) {
    return 0.5 * (Math.abs(value - least) - Math.abs(value - most) + least + most);
  }
}
