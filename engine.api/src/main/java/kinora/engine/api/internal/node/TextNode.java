package kinora.engine.api.internal.node;

import java.util.Objects;
import kinora.engine.api.internal.text.TextBlock;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Paint;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;

/** Text with its origin at a point. */
public final class TextNode extends LeafNode {
  public final TextBlock text;
  public final Point origin;
  public final Paint paint;

  public TextNode(Text source, Point origin, Paint paint) {
    this.text = (TextBlock) Objects.requireNonNull(source, "text");
    this.origin = origin;
    this.paint = Objects.requireNonNull(paint, "paint");
    tintable = isTintable(text, paint);
    setBox(box(), text.overhang());
  }

  public static boolean isTintable(TextBlock text, Paint paint) {
    return paint instanceof Color && text.outlineWidth == 0;
  }

  @Override
  boolean contains(Point point) {
    return HitTester.inside(box(), point);
  }

  private Rect box() {
    return text.box().translated(origin.x(), origin.y());
  }
}
