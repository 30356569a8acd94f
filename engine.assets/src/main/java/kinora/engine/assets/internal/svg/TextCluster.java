package kinora.engine.assets.internal.svg;

import kinora.engine.api.internal.text.ShapedRun;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/** Glyphs that are placed as one: a run of letters, or one letter where each has its own place. */
final class TextCluster {
  final TextLetter first;
  final String characters;
  final ShapedRun glyphs;

  /** How wide it is, with its kerning to the next. */
  double advance;

  /** The space that follows it. */
  double gap;

  /** How many times wider than the font's its glyphs are. */
  double stretch = 1;

  /**
   * From its own space, with its left end on the origin, to the text's. Null if it is not shown.
   */
  @Nullable Matrix3x2d place;

  TextCluster(TextLetter first, String characters, ShapedRun glyphs, double advance) {
    this.first = first;
    this.characters = characters;
    this.glyphs = glyphs;
    this.advance = advance;
  }

  TextSpan span() {
    return first.span;
  }
}
