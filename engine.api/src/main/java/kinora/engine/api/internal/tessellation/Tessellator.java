package kinora.engine.api.internal.tessellation;

import kinora.engine.api.scene.Stroke;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.FillRule;
import kinora.engine.api.shape.Line;
import kinora.engine.api.shape.Path;
import kinora.engine.api.shape.Shape;

/**
 * Turns shapes into polygons that are accurate inside a view and only roughly right outside it. An
 * instance serves one thread, and stops allocating once its buffers have grown. It starts with the
 * identity transform and an empty view.
 */
public final class Tessellator {
  private final TessellationView view = new TessellationView();
  private final Filler filler = new Filler(view);
  private final SpineTracer tracer = new SpineTracer(view, filler);

  /** Sets the device area in which the polygons must be accurate. */
  public void setView(double left, double top, double right, double bottom) {
    view.setArea(left, top, right, bottom);
  }

  /**
   * Sets the transform: device x = a x + c y + tx, and device y = b x + d y + ty. One that flattens
   * the plane draws nothing.
   */
  public void setTransform(double a, double b, double c, double d, double tx, double ty) {
    view.setTransform(a, b, c, d, tx, ty);
  }

  /**
   * Emits a shape's inside, to be filled by the rule that {@link #isEvenOdd} gives. Points,
   * dipoles, lines, segments and polylines have none.
   *
   * @throws IllegalStateException if the shape is not one of the engine's
   */
  public void fill(Shape shape, PolygonSink sink) {
    Figure figure = figure(shape);
    if (OutlineWalker.isSolid(figure) && view.prepare()) {
      filler.begin(sink);
      OutlineWalker.walk(figure, filler);
    }
  }

  /**
   * Emits the stroke of a shape's outline, to be filled by the nonzero rule. A point, and each
   * point of a dipole, is a contour of no length: it shows as its two caps.
   *
   * @throws IllegalStateException if the shape is not one of the engine's
   */
  public void stroke(Shape shape, Stroke stroke, PolygonSink sink) {
    Figure figure = figure(shape);
    if (stroke.width() > 0 && view.prepare()) {
      filler.begin(sink);
      tracer.begin(stroke);
      if (figure instanceof Line line) {
        tracer.line(line);
      } else {
        OutlineWalker.walk(figure, tracer);
        tracer.end();
      }
    }
  }

  /** Returns whether a shape fills by the even-odd rule. Its stroke never does. */
  public static boolean isEvenOdd(Shape shape) {
    return shape instanceof Path path && path.fillRule() == FillRule.EVEN_ODD;
  }

  private static Figure figure(Shape shape) {
    if (shape instanceof Figure figure) {
      return figure;
    }
    throw new IllegalStateException(
        "Cannot draw a %s: it is neither a Primitive nor a Composite. Describe it as a Polygon or a Path"
            .formatted(shape.getClass().getName()));
  }
}
