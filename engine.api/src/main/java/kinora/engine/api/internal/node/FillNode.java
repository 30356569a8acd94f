package kinora.engine.api.internal.node;

import java.util.Objects;
import kinora.engine.api.internal.image.Premultiplied;
import kinora.engine.api.internal.paint.GradientPaint;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Paint;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.shape.Shape;

/** The inside of a shape. */
public final class FillNode extends LeafNode {
  public final Shape shape;
  public final Paint paint;

  /** The premultiplied colour if this just fills its box with one, and otherwise 0. */
  public final int boxColor;

  public FillNode(Shape shape, Paint paint) {
    this.shape = Objects.requireNonNull(shape, "shape");
    this.paint = Objects.requireNonNull(paint, "paint");
    tintable = paint instanceof Color;
    setBox(shape, 0);
    boxColor =
        shape instanceof Rect rect && rect.cornerRadius() == 0 && paint instanceof Color plain
            ? Premultiplied.of(plain.argb())
            : 0;
  }

  /** Returns true only if a paint hides what lies below it everywhere. */
  public static boolean isOpaque(Paint paint) {
    return paint instanceof GradientPaint gradient
        ? gradient.stops().isOpaque()
        : paint instanceof Color color && color.alpha() == 1;
  }

  @Override
  boolean contains(Point point) {
    return HitTester.inside(shape, point);
  }
}
