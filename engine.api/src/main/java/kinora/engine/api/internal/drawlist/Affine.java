package kinora.engine.api.internal.drawlist;

/** A mutable transform: {@code x' = a*x + c*y + tx} and {@code y' = b*x + d*y + ty}. */
public final class Affine {
  public double a = 1;
  public double b;
  public double c;
  public double d = 1;
  public double tx;
  public double ty;

  public Affine set(double a, double b, double c, double d, double tx, double ty) {
    this.a = a;
    this.b = b;
    this.c = c;
    this.d = d;
    this.tx = tx;
    this.ty = ty;
    return this;
  }

  public Affine set(Affine other) {
    return set(other.a, other.b, other.c, other.d, other.tx, other.ty);
  }

  /** Becomes the transform that applies the six numbers first and then {@code outer}. */
  public Affine product(
      Affine outer, double a, double b, double c, double d, double tx, double ty) {
    return set(
        outer.a * a + outer.c * b,
        outer.b * a + outer.d * b,
        outer.a * c + outer.c * d,
        outer.b * c + outer.d * d,
        outer.x(tx, ty),
        outer.y(tx, ty));
  }

  public Affine product(Affine outer, Affine inner) {
    return product(outer, inner.a, inner.b, inner.c, inner.d, inner.tx, inner.ty);
  }

  /** Becomes the inverse of another transform, and returns whether there is one. */
  public boolean invert(Affine m) {
    double det = m.determinant();
    double x = (m.c * m.ty - m.d * m.tx) / det;
    double y = (m.b * m.tx - m.a * m.ty) / det;
    set(m.d / det, -m.b / det, -m.c / det, m.a / det, x, y);
    return Double.isFinite(a + b + c + d + tx + ty);
  }

  public double x(double x, double y) {
    return a * x + c * y + tx;
  }

  public double y(double x, double y) {
    return b * x + d * y + ty;
  }

  /** Returns the width of the upright box around the image of one of a size. */
  public double boxWidth(double width, double height) {
    return Math.abs(a) * width + Math.abs(c) * height;
  }

  public double boxHeight(double width, double height) {
    return Math.abs(b) * width + Math.abs(d) * height;
  }

  public double determinant() {
    return a * d - b * c;
  }

  /** Returns whether this collapses the plane, or has overflowed. Nothing is drawn under it. */
  public boolean isDegenerate() {
    double det = determinant();
    return det == 0 || !Double.isFinite(det + tx + ty);
  }

  /** Returns whether the numbers are small enough for a backend to square them in floats. */
  public boolean fitsFloats() {
    return Math.abs(a) + Math.abs(b) + Math.abs(c) + Math.abs(d) + Math.abs(tx) + Math.abs(ty)
        < 1e18;
  }

  /** Returns whether upright rectangles stay upright, which a quarter turn allows. */
  public boolean keepsAxes() {
    double straight = Math.abs(a) + Math.abs(d);
    double turned = Math.abs(b) + Math.abs(c);
    return turned <= 1e-15 * straight || straight <= 1e-15 * turned;
  }

  /** Returns the factor on every length if circles stay circles, and otherwise 0. */
  public double uniformScale() {
    double turned = Math.abs(a - d) + Math.abs(b + c);
    double mirrored = Math.abs(a + d) + Math.abs(b - c);
    boolean uniform = turned <= 1e-9 * mirrored || mirrored <= 1e-9 * turned;
    return uniform ? Math.sqrt(a * a + b * b) : 0;
  }
}
