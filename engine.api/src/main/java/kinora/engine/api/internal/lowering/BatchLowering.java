package kinora.engine.api.internal.lowering;

import java.util.function.Consumer;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.internal.drawlist.Affine;
import kinora.engine.api.internal.geometry.PixelBox;
import kinora.engine.api.internal.image.Premultiplied;
import kinora.engine.api.internal.image.StyledSprite;
import kinora.engine.api.internal.node.BaseNode;
import kinora.engine.api.internal.node.LayerNode;
import kinora.engine.api.internal.node.TextNode;
import kinora.engine.api.internal.text.TextBlock;
import kinora.engine.api.scene.Batch;
import kinora.engine.api.scene.Blend;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Paint;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.scene.Stroke;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.shape.Segment;
import kinora.engine.api.shape.Shape;
import org.joml.Matrix3x2dc;

/** Sends a batch's items straight to the draw list. */
public final class BatchLowering implements Batch {
  /** Stretched to size by a matrix, so that a batch under an uneven scale allocates nothing. */
  private static final Circle UNIT_CIRCLE = Circle.of(Point.ORIGIN, 1);

  private final Lowering lowering;
  private final SpriteStamps stamps;
  private final Affine toDevice;
  private final Affine item = new Affine();
  private boolean linear;

  /** The number of the batch that is running, or 0. */
  private long serial;

  BatchLowering(Lowering lowering, Affine toDevice) {
    this.lowering = lowering;
    this.toDevice = toDevice;
    stamps = lowering.canvas.stamps;
  }

  void run(Consumer<Batch> content, boolean linearFilter) {
    linear = linearFilter;
    serial = stamps.newBatch();
    try {
      content.accept(this);
    } finally {
      serial = 0;
    }
  }

  @Override
  public Rect visible() {
    checkRunning();
    PixelBox view = lowering.canvas.view;
    item.invert(toDevice);
    double halfWidth = view.width() / 2.0;
    double halfHeight = view.height() / 2.0;
    double x = item.x(view.left + halfWidth, view.top + halfHeight);
    double y = item.y(view.left + halfWidth, view.top + halfHeight);
    double reachX = item.boxWidth(halfWidth, halfHeight);
    double reachY = item.boxHeight(halfWidth, halfHeight);
    return Double.isFinite(Math.abs(x) + Math.abs(y) + reachX + reachY)
        ? Rect.of(x - reachX, y - reachY, x + reachX, y + reachY)
        : Rect.centered(Point.ORIGIN, Double.MAX_VALUE, Double.MAX_VALUE);
  }

  @Override
  public void sprite(Sprite sprite, double x, double y) {
    if (!stamps.tryRepeat((StyledSprite) sprite, x, y, serial)) {
      drawAnew((StyledSprite) sprite, x, y);
    }
  }

  @Override
  public void sprite(
      Sprite sprite, double x, double y, double radians, double scaleX, double scaleY, int tint) {
    checkPosition(x, y);
    Require.finite("scaleX", scaleX);
    Require.finite("scaleY", scaleY);
    double cos = radians == 0 ? 1 : Math.cos(Require.finite("radians", radians));
    double sin = radians == 0 ? 0 : Math.sin(radians);
    item.product(toDevice, cos * scaleX, sin * scaleX, -sin * scaleY, cos * scaleY, x, y);
    lowering.sprites.draw((StyledSprite) sprite, 0, 0, item, Premultiplied.of(tint), linear);
  }

  @Override
  public void sprite(Sprite sprite, Matrix3x2dc matrix, int tint) {
    lowering.sprites.draw(
        (StyledSprite) sprite, 0, 0, place(matrix), Premultiplied.of(tint), linear);
  }

  @Override
  public void circle(double x, double y, double radius, int color) {
    checkPosition(x, y);
    Require.nonNegative("radius", radius);
    int ink = Premultiplied.of(color);
    if (!lowering.shapes.tryCircle(x, y, radius, ink, toDevice)
        && !item.product(toDevice, radius, 0, 0, radius, x, y).isDegenerate()) {
      lowering.canvas.tessellator.fill(UNIT_CIRCLE, lowering.canvas.beginOutline(item));
      lowering.shapes.endPath(ink);
    }
  }

  @Override
  public void rect(double x, double y, double width, double height, int color) {
    checkPosition(x, y);
    double dx = Require.nonNegative("width", width) / 2;
    double dy = Require.nonNegative("height", height) / 2;
    lowering.shapes.rect(x - dx, y - dy, x + dx, y + dy, Premultiplied.of(color), toDevice);
  }

  @Override
  public void line(double x0, double y0, double x1, double y1, double width, int color) {
    checkPosition(x0, y0);
    checkPosition(x1, y1);
    double radius = Require.nonNegative("width", width) / 2;
    if (!lowering.shapes.tryCapsule(x0, y0, x1, y1, radius, Premultiplied.of(color), toDevice)) {
      Segment segment = Segment.of(Point.at(x0, y0), Point.at(x1, y1));
      lowering.shapes.stroke(segment, Color.argb(color), Stroke.of(width), toDevice, 255);
    }
  }

  @Override
  public void fill(Shape shape, Paint paint, Matrix3x2dc matrix, double opacity) {
    int depth = lowering.canvas.depth();
    if (!place(matrix).isDegenerate()) {
      lowering.shapes.fill(shape, paint, item, fade(paint instanceof Color, opacity));
      lowering.canvas.closeTo(depth);
    }
  }

  @Override
  public void stroke(Shape shape, Paint paint, Stroke stroke, Matrix3x2dc matrix, double opacity) {
    int depth = lowering.canvas.depth();
    if (!place(matrix).isDegenerate()) {
      lowering.shapes.stroke(shape, paint, stroke, item, fade(paint instanceof Color, opacity));
      lowering.canvas.closeTo(depth);
    }
  }

  @Override
  public void text(Text text, Paint paint, Matrix3x2dc matrix, double opacity) {
    int depth = lowering.canvas.depth();
    if (!place(matrix).isDegenerate()) {
      int alpha = fade(TextNode.isTintable((TextBlock) text, paint), opacity);
      lowering.texts.draw((TextBlock) text, 0, 0, paint, item, alpha, linear);
      lowering.canvas.closeTo(depth);
    }
  }

  @Override
  public void node(Node node, Matrix3x2dc matrix, double opacity) {
    var root = (BaseNode) node;
    Affine m = place(matrix);
    int alpha = LayerNode.level(opacity);
    LightGatherer lights = lowering.gatherer;
    if (lights != null && root.hasLighting()) {
      lights.gather(
          root,
          m,
          alpha / 255.0 * lowering.canvas.opacity / lights.outerOpacity,
          lowering.viewport());
    }
    lowering.draw(root, m, alpha, linear);
  }

  private void drawAnew(StyledSprite sprite, double x, double y) {
    checkPosition(x, y);
    lowering.sprites.draw(sprite, x, y, toDevice, -1, linear);
    stamps.allowRepeats(sprite, toDevice, linear, serial);
  }

  /** Returns the alpha to draw with, having opened a layer for an item that takes none. */
  private int fade(boolean tintable, double opacity) {
    int alpha = LayerNode.level(opacity);
    if (alpha == 255 || tintable) {
      return alpha;
    }
    lowering.canvas.pushLayer(alpha, Blend.NORMAL);
    return 255;
  }

  private Affine place(Matrix3x2dc m) {
    checkRunning();
    Require.finite("matrix", m);
    return item.product(toDevice, m.m00(), m.m01(), m.m10(), m.m11(), m.m20(), m.m21());
  }

  private void checkPosition(double x, double y) {
    checkRunning();
    Require.finite("x", x);
    Require.finite("y", y);
  }

  private void checkRunning() {
    if (serial == 0) {
      throw new IllegalStateException("a Batch works only during the callback that received it");
    }
  }
}
