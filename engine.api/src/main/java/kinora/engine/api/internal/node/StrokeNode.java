package kinora.engine.api.internal.node;

import java.util.Objects;
import kinora.engine.api.internal.tessellation.StrokeHits;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Paint;
import kinora.engine.api.scene.Stroke;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Shape;

/** The outline of a shape. */
public final class StrokeNode extends LeafNode {
  public final Shape shape;
  public final Paint paint;
  public final Stroke stroke;

  public StrokeNode(Shape shape, Paint paint, Stroke stroke) {
    this.shape = Objects.requireNonNull(shape, "shape");
    this.paint = Objects.requireNonNull(paint, "paint");
    this.stroke = Objects.requireNonNull(stroke, "stroke");
    tintable = paint instanceof Color;
    double cap = stroke.cap() == Stroke.Cap.SQUARE ? Math.sqrt(2) : 1;
    double join = stroke.join() == Stroke.Join.MITER ? stroke.miterLimit() : 1;
    setBox(shape, stroke.width() / 2 * Math.max(cap, join));
  }

  @Override
  boolean contains(Point point) {
    return StrokeHits.contains(shape, stroke, point.x(), point.y());
  }
}
