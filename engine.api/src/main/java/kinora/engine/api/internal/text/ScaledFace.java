package kinora.engine.api.internal.text;

import org.jspecify.annotations.Nullable;

/** A face whose em is a multiple of the text's size. */
record ScaledFace(Face face, double factor) implements Face {
  static Face of(Face face, double factor) {
    if (face instanceof ScaledFace scaled) {
      return of(scaled.face, scaled.factor * factor);
    }
    return factor == 1 ? face : new ScaledFace(face, factor);
  }

  @Override
  public String name() {
    return face.name();
  }

  @Override
  public Kind kind() {
    return face.kind();
  }

  @Override
  public double ascent() {
    return factor * face.ascent();
  }

  @Override
  public double descent() {
    return factor * face.descent();
  }

  @Override
  public double lineGap() {
    return factor * face.lineGap();
  }

  @Override
  public double nativeSize() {
    return face.nativeSize() / factor;
  }

  @Override
  public @Nullable BitmapSource source() {
    return face.source();
  }

  @Override
  public boolean covers(int codePoint) {
    return face.covers(codePoint);
  }

  @Override
  public Face bold() {
    return new ScaledFace(face.bold(), factor);
  }

  @Override
  public ShapedRun shape(String text, int start, int end, boolean rightToLeft) {
    return face.shape(text, start, end, rightToLeft).scaled(factor);
  }
}
