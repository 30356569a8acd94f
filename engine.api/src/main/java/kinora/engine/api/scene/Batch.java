package kinora.engine.api.scene;

import kinora.engine.api.internal.lowering.BatchLowering;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.shape.Shape;
import org.joml.Matrix3x2dc;

/**
 * Draws the content of a {@link Node#batch} in order, with no allocation for each item. It works
 * only during the callback that receives it.
 *
 * <p>Colours given as ints are {@link Color#argb()} values. A matrix places one item, and is read
 * at once, so one instance can serve them all.
 */
public sealed interface Batch permits BatchLowering {
  /** Returns a rectangle, in the batch's own space, outside which nothing shows. */
  Rect visible();

  /** Draws a sprite with its pivot at a point. */
  void sprite(Sprite sprite, double x, double y);

  /** Draws a sprite scaled, then turned, then moved, with a tint on top of its own. */
  void sprite(
      Sprite sprite, double x, double y, double radians, double scaleX, double scaleY, int tint);

  /** Draws a sprite under a matrix, with a tint on top of its own. */
  void sprite(Sprite sprite, Matrix3x2dc matrix, int tint);

  /** Fills a circle. */
  void circle(double x, double y, double radius, int color);

  /** Fills an upright rectangle with its centre at a point. */
  void rect(double x, double y, double width, double height, int color);

  /** Draws a line with round caps. */
  void line(double x0, double y0, double x1, double y1, double width, int color);

  /** Fills a shape, at an opacity from 0 to 1. */
  void fill(Shape shape, Paint paint, Matrix3x2dc matrix, double opacity);

  /** Strokes a shape, at an opacity from 0 to 1. */
  void stroke(Shape shape, Paint paint, Stroke stroke, Matrix3x2dc matrix, double opacity);

  /** Draws text from the matrix's origin, at an opacity from 0 to 1. */
  void text(Text text, Paint paint, Matrix3x2dc matrix, double opacity);

  /** Draws any node, at an opacity from 0 to 1. Batches nest up to 64 deep. */
  void node(Node node, Matrix3x2dc matrix, double opacity);
}
