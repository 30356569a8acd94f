package kinora.engine.api.internal.lowering;

/**
 * Where a scene lands on a surface. The model point (x, y) falls on pixel {@code (originX + x *
 * scale, originY - y * scale)}, and only pixels from (left, top) up to (right, bottom) are drawn.
 */
public record Viewport(
    int width,
    int height,
    double scale,
    int left,
    int top,
    int right,
    int bottom,
    double originX,
    double originY) {
  /** Returns the whole surface at one pixel a unit, with the origin at its centre. */
  public static Viewport centered(int width, int height) {
    return new Viewport(width, height, 1, 0, 0, width, height, width / 2.0, height / 2.0);
  }
}
