package kinora.engine.api.internal.unicode;

import static kinora.engine.api.internal.unicode.GraphemeClass.CONSONANT;
import static kinora.engine.api.internal.unicode.GraphemeClass.CR;
import static kinora.engine.api.internal.unicode.GraphemeClass.EXTEND;
import static kinora.engine.api.internal.unicode.GraphemeClass.L;
import static kinora.engine.api.internal.unicode.GraphemeClass.LF;
import static kinora.engine.api.internal.unicode.GraphemeClass.LINKER;
import static kinora.engine.api.internal.unicode.GraphemeClass.LV;
import static kinora.engine.api.internal.unicode.GraphemeClass.LVT;
import static kinora.engine.api.internal.unicode.GraphemeClass.PICTOGRAPH;
import static kinora.engine.api.internal.unicode.GraphemeClass.PREPEND;
import static kinora.engine.api.internal.unicode.GraphemeClass.REGIONAL_INDICATOR;
import static kinora.engine.api.internal.unicode.GraphemeClass.SPACINGMARK;
import static kinora.engine.api.internal.unicode.GraphemeClass.T;
import static kinora.engine.api.internal.unicode.GraphemeClass.V;
import static kinora.engine.api.internal.unicode.GraphemeClass.ZWJ;

/**
 * Groups code points into what a reader takes for one character: the extended grapheme clusters of
 * UAX #29. An Indic conjunct is one cluster, by the rule GB9c that Unicode 15.1 added.
 */
public final class Graphemes {
  /** How far a cluster has got through one of the sequences that join several bases. */
  private enum Sequence {
    NONE,
    PICTOGRAPH,
    PICTOGRAPH_AND_JOINER,
    CONSONANT,
    CONSONANT_AND_LINKER,
    HALF_A_FLAG
  }

  private Graphemes() {}

  /**
   * Returns the end of the cluster that starts at an index, which must be before the text's end.
   */
  public static int end(String text, int start) {
    int codePoint = text.codePointAt(start);
    GraphemeClass before = GraphemeClass.of(codePoint);
    Sequence sequence = advance(Sequence.NONE, before);
    int at = start + Character.charCount(codePoint);
    while (at < text.length()) {
      codePoint = text.codePointAt(at);
      GraphemeClass after = GraphemeClass.of(codePoint);
      if (!joins(before, after, sequence)) {
        break;
      }
      sequence = advance(sequence, after);
      before = after;
      at += Character.charCount(codePoint);
    }
    return at;
  }

  /** Returns the first boundary after an index, or else the text's length. */
  public static int following(String text, int index) {
    int at = 0;
    while (at <= index && at < text.length()) {
      at = end(text, at);
    }
    return at;
  }

  /** Returns the last boundary before an index, or else 0. */
  public static int preceding(String text, int index) {
    int last = 0;
    for (int at = 0; at < index; at = at < text.length() ? end(text, at) : index) {
      last = at;
    }
    return last;
  }

  /** Returns the first clusters of a text, or all of it if it has no more than that. */
  public static String first(String text, int count) {
    int at = 0;
    for (int i = 0; i < count && at < text.length(); i++) {
      at = end(text, at);
    }
    return text.substring(0, at);
  }

  private static boolean joins(GraphemeClass before, GraphemeClass after, Sequence sequence) {
    if (before.isControl() || after.isControl()) {
      return before == CR && after == LF;
    }
    if (after.isExtend() || after == ZWJ || after == SPACINGMARK || before == PREPEND) {
      return true;
    }
    return switch (after) {
      case L, LV, LVT -> before == L;
      case V -> before == L || before == LV || before == V;
      case T -> before == LV || before == V || before == LVT || before == T;
      case CONSONANT -> sequence == Sequence.CONSONANT_AND_LINKER;
      case PICTOGRAPH -> sequence == Sequence.PICTOGRAPH_AND_JOINER;
      case REGIONAL_INDICATOR -> sequence == Sequence.HALF_A_FLAG;
      default -> false;
    };
  }

  private static Sequence advance(Sequence sequence, GraphemeClass next) {
    if (next == PICTOGRAPH || (sequence == Sequence.PICTOGRAPH && next.isExtend())) {
      return Sequence.PICTOGRAPH;
    }
    if (next == CONSONANT) {
      return Sequence.CONSONANT;
    }
    if (next == REGIONAL_INDICATOR) {
      return sequence == Sequence.HALF_A_FLAG ? Sequence.NONE : Sequence.HALF_A_FLAG;
    }
    if (sequence == Sequence.CONSONANT || sequence == Sequence.CONSONANT_AND_LINKER) {
      if (next == LINKER) {
        return Sequence.CONSONANT_AND_LINKER;
      }
      return next == EXTEND || next == ZWJ ? sequence : Sequence.NONE;
    }
    boolean joiner = sequence == Sequence.PICTOGRAPH && next == ZWJ;
    return joiner ? Sequence.PICTOGRAPH_AND_JOINER : Sequence.NONE;
  }
}
