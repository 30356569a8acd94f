package kinora.engine.api.internal.node;

import kinora.engine.api.internal.drawlist.Affine;
import kinora.engine.api.scene.Node;

/** A node under a matrix, whose numbers are named as in {@link Affine}. */
public final class TransformNode extends WrapperNode {
  public final double a;
  public final double b;
  public final double c;
  public final double d;
  public final double tx;
  public final double ty;

  private TransformNode(Node node, double a, double b, double c, double d, double tx, double ty) {
    super(node);
    this.a = a;
    this.b = b;
    this.c = c;
    this.d = d;
    this.tx = tx;
    this.ty = ty;
    if (!child.isEmpty()) {
      setBox(
          tx + least(a, minX, maxX) + least(c, minY, maxY),
          ty + least(b, minX, maxX) + least(d, minY, maxY),
          tx + least(a, maxX, minX) + least(c, maxY, minY),
          ty + least(b, maxX, minX) + least(d, maxY, minY));
    }
  }

  /** Wraps a node. A transform of a transform becomes one, so a chain costs no more to draw. */
  public static Node of(Node node, double a, double b, double c, double d, double tx, double ty) {
    if (!(node instanceof TransformNode in)) {
      return new TransformNode(node, a, b, c, d, tx, ty);
    }
    return new TransformNode(
        in.child,
        a * in.a + c * in.b,
        b * in.a + d * in.b,
        a * in.c + c * in.d,
        b * in.c + d * in.d,
        a * in.tx + c * in.ty + tx,
        b * in.tx + d * in.ty + ty);
  }

  /** The least product of a factor and a range; with the range reversed, the greatest. */
  private static double least(double factor, double min, double max) {
    return factor * (factor > 0 ? min : max);
  }
}
