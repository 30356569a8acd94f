package kinora.engine.assets.internal.svg;

import java.util.Objects;

/** One character of a {@code text}, with what the lists of the elements around it give it. */
final class TextLetter {
  final int codePoint;
  final TextSpan span;

  /** Its position, of which each part is NaN if it follows from the letter before. */
  double x = Double.NaN;

  double y = Double.NaN;
  double dx;
  double dy;
  double degrees;

  TextLetter(int codePoint, TextSpan span) {
    this.codePoint = codePoint;
    this.span = span;
  }

  /** Returns whether it is white space, which is a space or a line feed by now. */
  boolean isBlank() {
    return codePoint == ' ' || codePoint == '\n';
  }

  /** Returns the space that is added after it. Arabic letters get none, as they join. */
  double spacing() {
    boolean partsWords = isBlank() || codePoint == '\u00A0';
    boolean joins = codePoint >= 0x620 && codePoint < 0x780 && Character.isLetter(codePoint);
    return (joins ? 0 : span.letterSpacing()) + (partsWords ? span.wordSpacing() : 0);
  }

  /** Returns whether it starts a chunk: letters that are shaped and anchored together. */
  boolean startsChunk(TextLetter before) {
    boolean placed = !Double.isNaN(x) || (!Double.isNaN(y) && span.track() == null);
    // An accent stays on its letter, whatever position a list has for it.
    return !Objects.equals(span.track(), before.span.track())
        || (placed && Character.getType(codePoint) != Character.NON_SPACING_MARK);
  }
}
