package kinora.engine.api.internal.lowering;

import kinora.engine.api.internal.drawlist.Affine;
import kinora.engine.api.internal.geometry.PixelBox;
import kinora.engine.api.internal.image.Premultiplied;
import kinora.engine.api.internal.paint.GradientPaint;
import kinora.engine.api.internal.tessellation.PolygonSink;
import kinora.engine.api.internal.tessellation.Tessellator;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Paint;
import kinora.engine.api.scene.Stroke;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.shape.Segment;
import kinora.engine.api.shape.Shape;

/**
 * Records fills and strokes: as a circle, box or capsule where one will do, and otherwise as a
 * path. Colours here are premultiplied. An alpha, from 0 to 255, applies to a plain colour only.
 */
final class ShapeLowering {
  /** Past these sizes in pixels, a closed form in floats is less exact than a path. */
  private static final double MAX_RADIUS = 1024;

  private static final double MAX_OVERHANG = 2048;

  /** A thinner circle or line covers less than half a level of any pixel. */
  private static final double MIN_RADIUS = 1.0 / 2048;

  private final ListRecorder canvas;
  private final PixelBox view;
  private final PixelBox extent;
  private final GradientLowering gradients;

  ShapeLowering(ListRecorder canvas) {
    this.canvas = canvas;
    view = canvas.view;
    extent = canvas.extent;
    gradients = new GradientLowering(canvas);
  }

  static int color(int argb, int alpha) {
    int color = Premultiplied.of(argb);
    return alpha == 255 ? color : Premultiplied.scale(color, alpha);
  }

  void fill(Shape shape, Paint paint, Affine m, int alpha) {
    if (paint instanceof Color plain) {
      int color = color(plain.argb(), alpha);
      if (shape instanceof Circle circle
          && tryCircle(circle.center().x(), circle.center().y(), circle.radius(), color, m)) {
        return;
      }
      if (shape instanceof Rect rect && rect.cornerRadius() == 0) {
        rect(rect.minX(), rect.minY(), rect.maxX(), rect.maxY(), color, m);
        return;
      }
    }
    canvas.trace(shape, null, m);
    endPath(Tessellator.isEvenOdd(shape), paint, m, alpha);
  }

  void stroke(Shape shape, Paint paint, Stroke stroke, Affine m, int alpha) {
    if (shape instanceof Segment segment
        && paint instanceof Color plain
        && stroke.cap() == Stroke.Cap.ROUND
        && !stroke.isDashed()) {
      Point from = segment.start();
      Point to = segment.end();
      int color = color(plain.argb(), alpha);
      if (tryCapsule(from.x(), from.y(), to.x(), to.y(), stroke.width() / 2, color, m)) {
        return;
      }
    }
    canvas.trace(shape, stroke, m);
    endPath(false, paint, m, alpha);
  }

  /** Draws a circle, unless it needs a path. */
  boolean tryCircle(double centerX, double centerY, double radius, int color, Affine m) {
    double scale = m.uniformScale();
    double r = radius * scale;
    if (scale == 0 || r > MAX_RADIUS) {
      return false;
    }
    double x = m.x(centerX, centerY);
    double y = m.y(centerX, centerY);
    if (color != 0 && r >= MIN_RADIUS && canvas.touch(x - r - 1, y - r - 1, x + r + 1, y + r + 1)) {
      canvas.list.circle(x, y, r, color);
    }
    return true;
  }

  /** Draws a line with round caps, unless it needs a path. */
  boolean tryCapsule(
      double ax, double ay, double bx, double by, double radius, int color, Affine m) {
    double scale = m.uniformScale();
    double r = radius * scale;
    if (scale == 0 || r > MAX_RADIUS) {
      return false;
    }
    double x0 = m.x(ax, ay);
    double y0 = m.y(ax, ay);
    double x1 = m.x(bx, by);
    double y1 = m.y(bx, by);
    // A line may run any way, so a branch here would often be mispredicted.
    double left = Math.min(x0, x1);
    double top = Math.min(y0, y1);
    double right = Math.max(x0, x1);
    double bottom = Math.max(y0, y1);
    if (color == 0
        || r < MIN_RADIUS
        || !extent.cover(left - r - 1, top - r - 1, right + r + 1, bottom + r + 1, view)) {
      return true;
    }
    if (left < view.left - MAX_OVERHANG
        || top < view.top - MAX_OVERHANG
        || right > view.right + MAX_OVERHANG
        || bottom > view.bottom + MAX_OVERHANG) {
      return false;
    }
    canvas.list.capsule(x0, y0, x1, y1, r, color);
    canvas.touch();
    return true;
  }

  void rect(double minX, double minY, double maxX, double maxY, int color, Affine m) {
    if (color == 0) {
      return;
    }
    if (!m.keepsAxes()) {
      PolygonSink sink = canvas.list.beginOutline(view);
      sink.moveTo(m.x(minX, minY), m.y(minX, minY));
      sink.lineTo(m.x(maxX, minY), m.y(maxX, minY));
      sink.lineTo(m.x(maxX, maxY), m.y(maxX, maxY));
      sink.lineTo(m.x(minX, maxY), m.y(minX, maxY));
      endPath(color);
    } else {
      box(minX, minY, maxX, maxY, color, m);
    }
  }

  /** Draws a rectangle in a colour that is not 0, under a transform that keeps the axes. */
  void box(double minX, double minY, double maxX, double maxY, int color, Affine m) {
    float x0 = (float) canvas.clampX(m.x(minX, minY));
    float y0 = (float) canvas.clampY(m.y(minX, minY));
    float x1 = (float) canvas.clampX(m.x(maxX, maxY));
    float y1 = (float) canvas.clampY(m.y(maxX, maxY));
    float left = x0 < x1 ? x0 : x1;
    float top = y0 < y1 ? y0 : y1;
    float right = x0 < x1 ? x1 : x0;
    float bottom = y0 < y1 ? y1 : y0;
    if (left < right && top < bottom && canvas.touch(left, top, right, bottom)) {
      canvas.list.box(left, top, right, bottom, color);
    }
  }

  /** Ends the outline that the canvas began, and fills it with a colour by the nonzero rule. */
  void endPath(int color) {
    if (canvas.list.endPath(false, extent)) {
      canvas.list.solidInk(color);
      canvas.touch();
    }
  }

  /** Ends the outline that the canvas began, and fills it with a paint placed by a transform. */
  void endPath(boolean evenOdd, Paint paint, Affine m, int alpha) {
    if (!canvas.list.endPath(evenOdd, extent)) {
      return;
    }
    canvas.touch();
    if (paint instanceof GradientPaint gradient) {
      gradients.record(gradient, m);
    } else {
      canvas.list.solidInk(color(((Color) paint).argb(), alpha));
    }
  }
}
