package kinora.engine.api.scene;

import kinora.engine.api.internal.paint.GradientPaint;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Point;
import org.joml.Matrix3x2dc;

/**
 * Colours that change along a line or out to a circle, placed in the same space as the shape that
 * they fill. They mix premultiplied, so a fade to transparent has no dark fringe. A gradient of no
 * length is its last colour. Gradients are immutable, and compared by value.
 */
public sealed interface Gradient extends Paint permits GradientPaint {
  /** How a gradient goes on past its ends. */
  enum Spread {
    /** It keeps the end's colour. This is the default. */
    PAD,
    /** It starts again. */
    REPEAT,
    /** It runs back and forth. */
    REFLECT
  }

  /** Returns a gradient from one point to another through evenly spaced colours, one at least. */
  static Gradient linear(Point from, Point to, Color... colors) {
    return GradientPaint.linear(from, to, colors);
  }

  /** Returns a gradient from a circle's centre to its rim through evenly spaced colours. */
  static Gradient radial(Circle circle, Color... colors) {
    return GradientPaint.radial(circle, circle.center(), colors);
  }

  /** Returns a radial gradient that starts at a focus, which is moved inside the circle. */
  static Gradient radial(Circle circle, Point focus, Color... colors) {
    return GradientPaint.radial(circle, focus, colors);
  }

  /**
   * Places the colours: one offset each, from 0 to 1 and never decreasing. Two equal offsets make a
   * hard edge.
   */
  Gradient withOffsets(double... offsets);

  /** Returns this gradient with another way to go on past its ends. */
  Gradient withSpread(Spread spread);

  /** Returns this gradient moved by a matrix, which can make a circle an ellipse. */
  Gradient transformed(Matrix3x2dc matrix);
}
