package kinora.engine.api.internal.tessellation;

import kinora.engine.api.scene.Stroke;
import kinora.engine.api.shape.Shape;

/** Hit-tests a stroke by outlining it near one point, so that what is hit is what is drawn. */
public final class StrokeHits {
  /** The stroke is outlined as if it were this many pixels wide. */
  private static final double RESOLUTION = 256;

  private StrokeHits() {}

  /**
   * Returns whether a stroke covers a point, to within a thousandth of its width. Caps, joins and
   * dashes count.
   *
   * @throws IllegalStateException if the shape is not one of the engine's
   */
  public static boolean contains(Shape shape, Stroke stroke, double x, double y) {

    double scale = RESOLUTION / stroke.width();
    Tessellator tessellator = new Tessellator();
    tessellator.setView(-1, -1, 1, 1);
    tessellator.setTransform(scale, 0, 0, scale, -x * scale, -y * scale);
    Winding winding = new Winding();
    tessellator.stroke(shape, stroke, winding);
    winding.moveTo(0, 0);
    return winding.turns != 0;
  }

  /** Counts how often contours wind around the origin. */
  private static final class Winding implements PolygonSink {
    int turns;
    private double startX;
    private double startY;
    private double lastX;
    private double lastY;

    @Override
    public void moveTo(double x, double y) {
      lineTo(startX, startY);
      startX = lastX = x;
      startY = lastY = y;
    }

    @Override
    public void lineTo(double x, double y) {
      boolean rises = y > 0;
      if (rises != (lastY > 0) && rises == (lastX * y > lastY * x)) {
        turns += rises ? 1 : -1;
      }
      lastX = x;
      lastY = y;
    }
  }
}
