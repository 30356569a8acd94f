package kinora.engine.assets.internal.svg;

import kinora.engine.api.shape.Rect;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/**
 * Where an element is met.
 *
 * @param matrix from its parent's space to model units
 * @param copy whether a reference led to it, so that its id means the original
 * @param context the element whose paints {@code context-fill} and {@code context-stroke} mean
 */
record ElementSite(
    InheritedStyle style,
    FontSize font,
    Matrix3x2d matrix,
    boolean copy,
    @Nullable PaintContext context) {

  /** A shape with markers, or a {@code use}, whose box is not known until it is drawn. */
  record PaintContext(ElementSite site, @Nullable Rect box) {}

  ElementSite inner(InheritedStyle other, FontSize otherFont, Matrix3x2d step) {
    return new ElementSite(other, otherFont, matrix.mul(step, new Matrix3x2d()), copy, context);
  }

  /** Returns the site of what the element here refers to, and lends its paints. */
  ElementSite lending(@Nullable Rect box) {
    return new ElementSite(style, font, matrix, true, new PaintContext(this, box));
  }
}
