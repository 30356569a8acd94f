package kinora.engine.api.internal.unicode;

import static kinora.engine.api.internal.unicode.BidiClass.AL;
import static kinora.engine.api.internal.unicode.BidiClass.B;
import static kinora.engine.api.internal.unicode.BidiClass.FSI;
import static kinora.engine.api.internal.unicode.BidiClass.L;
import static kinora.engine.api.internal.unicode.BidiClass.LRO;
import static kinora.engine.api.internal.unicode.BidiClass.ON;
import static kinora.engine.api.internal.unicode.BidiClass.PDF;
import static kinora.engine.api.internal.unicode.BidiClass.PDI;
import static kinora.engine.api.internal.unicode.BidiClass.R;
import static kinora.engine.api.internal.unicode.BidiClass.RLE;
import static kinora.engine.api.internal.unicode.BidiClass.RLI;
import static kinora.engine.api.internal.unicode.BidiClass.RLO;
import static kinora.engine.api.internal.unicode.BidiClass.S;
import static kinora.engine.api.internal.unicode.BidiClass.WS;

import java.util.Arrays;

/**
 * Orders text of mixed directions, by UAX #9. Comments give the numbers of its rules. A level is
 * even for text that runs from the left, and odd for text that runs from the right.
 */
public final class Bidi {
  private static final int MAX_LEVEL = 125;

  /** Text of the chars before this one is all at level 0. */
  private static final char FIRST_HEBREW = 0x590;

  private final int[] codePoints;
  private final BidiClass[] classes;

  /** The classes, after overrides. */
  private final BidiClass[] types;

  /** The levels that embeddings and isolates give. */
  private final byte[] explicit;

  /** For each isolate's opener the index of its PDI, or else the length. */
  private final int[] closers;

  private Bidi(String paragraph) {
    codePoints = paragraph.codePoints().toArray();
    classes = new BidiClass[codePoints.length];
    Arrays.setAll(classes, i -> BidiClass.of(codePoints[i]));
    types = classes.clone();
    explicit = new byte[codePoints.length];
    closers = new int[codePoints.length];
    matchIsolates();
  }

  /** Returns the level of each char of a paragraph, whose first letter gives its direction. */
  public static byte[] levels(String paragraph) {
    if (isAllFromTheLeft(paragraph)) {
      return new byte[paragraph.length()];
    }
    var bidi = new Bidi(paragraph);
    return bidi.resolve(bidi.firstDirection(0, bidi.classes.length), paragraph.length());
  }

  /** Returns the level of each char of a paragraph that is itself at level 0 or 1. */
  public static byte[] levels(String paragraph, int level) {
    return level == 0 && isAllFromTheLeft(paragraph)
        ? new byte[paragraph.length()]
        : new Bidi(paragraph).resolve(level, paragraph.length());
  }

  private static boolean isAllFromTheLeft(String paragraph) {
    for (int i = 0; i < paragraph.length(); i++) {
      if (paragraph.charAt(i) >= FIRST_HEBREW && raisesLevels(paragraph.codePointAt(i))) {
        return false;
      }
    }
    return true;
  }

  /** Returns the indices of one line's pieces from left to right, given their levels (L2). */
  public static int[] visualOrder(byte[] levels) {
    int[] order = new int[levels.length];
    int highest = 0;
    for (int i = 0; i < order.length; i++) {
      order[i] = i;
      highest = Math.max(highest, levels[i]);
    }
    for (int level = highest; level > 0; level--) {
      for (int from = 0, to; from < order.length; from = to + 1) {
        to = from;
        while (to < order.length && levels[order[to]] >= level) {
          to++;
        }
        for (int i = from, j = to - 1; i < j; i++, j--) {
          int moved = order[i];
          order[i] = order[j];
          order[j] = moved;
        }
      }
    }
    return order;
  }

  /** Returns whether a code point has no direction of its own, as spaces and most signs do not. */
  public static boolean isNeutral(int codePoint) {
    return BidiClass.of(codePoint).direction() == ON;
  }

  private static boolean raisesLevels(int codePoint) {
    return switch (BidiClass.of(codePoint)) {
      case R, AL, AN, LRE, LRO, RLE, RLO, LRI, RLI, FSI -> true;
      default -> false;
    };
  }

  /** BD9. */
  private void matchIsolates() {
    int[] open = new int[classes.length];
    int depth = 0;
    for (int i = 0; i < classes.length; i++) {
      if (classes[i].opensIsolate()) {
        closers[i] = classes.length;
        open[depth++] = i;
      } else if (classes[i] == PDI && depth > 0) {
        closers[open[--depth]] = i;
      }
    }
  }

  /** P2 and P3. */
  private int firstDirection(int start, int end) {
    for (int i = start; i < end; i = (classes[i].opensIsolate() ? closers[i] : i) + 1) {
      if (classes[i] == L || classes[i] == R || classes[i] == AL) {
        return classes[i] == L ? 0 : 1;
      }
    }
    return 0;
  }

  private byte[] resolve(int base, int chars) {
    var embeddings = new Embeddings(base);
    for (int i = 0; i < classes.length; i++) {
      embeddings.apply(i);
    }
    byte[] levels = explicit.clone();
    resolveSequences(base, levels);
    resetLineEnds(base, levels);
    byte[] byChar = new byte[chars];
    int at = 0;
    for (int i = 0; i < levels.length; i++) {
      // A joiner takes the level before it, so that it is shaped with the letters that it joins.
      byte level = classes[i].isRemoved() && at > 0 ? byChar[at - 1] : levels[i];
      for (int unit = Character.charCount(codePoints[i]); unit > 0; unit--) {
        byChar[at++] = level;
      }
    }
    return byChar;
  }

  /** X10: each sequence is a run of one level, which goes on after any isolate that it ends in. */
  private void resolveSequences(int base, byte[] levels) {
    int length = classes.length;
    boolean[] done = new boolean[length];
    int[] members = new int[length];
    int previous = base;
    for (int first = kept(0); first < length; first = kept(first + 1)) {
      int level = explicit[first];
      if (!done[first]) {
        int count = 0;
        int at = first;
        while (at < length && explicit[at] == level) {
          members[count++] = at;
          done[at] = true;
          int next = kept(at + 1);
          boolean leaps = classes[at].opensIsolate() && next < length && explicit[next] != level;
          at = leaps ? closers[at] : next;
        }
        int next = at == length || classes[members[count - 1]].opensIsolate() ? base : explicit[at];
        new BidiSequence(Arrays.copyOf(members, count), types, codePoints, level, previous, next)
            .resolve(levels);
      }
      previous = level;
    }
  }

  /** Returns the first index from one on that X9 does not remove. */
  private int kept(int from) {
    int at = from;
    while (at < classes.length && classes[at].isRemoved()) {
      at++;
    }
    return at;
  }

  /** L1. */
  private void resetLineEnds(int base, byte[] levels) {
    boolean trailing = true;
    for (int i = classes.length - 1; i >= 0; i--) {
      BidiClass kind = classes[i];
      boolean blank = kind == WS || kind == PDI || kind.opensIsolate() || kind.isRemoved();
      trailing = kind == S || kind == B || (trailing && blank);
      if (trailing) {
        levels[i] = (byte) base;
      }
    }
  }

  /** The embeddings, overrides and isolates that are open, by X1 to X8. */
  private final class Embeddings {
    private final int[] levels = new int[MAX_LEVEL + 2];

    /** The class of the code point that opened each. */
    private final BidiClass[] openers = new BidiClass[MAX_LEVEL + 2];

    private int top;
    private int isolates;
    private int isolatesTooDeep;
    private int embeddingsTooDeep;

    Embeddings(int base) {
      levels[0] = base;
      openers[0] = B;
    }

    void apply(int index) {
      BidiClass kind = classes[index];
      if (kind == PDI) {
        closeIsolate();
      } else if (kind == PDF) {
        closeEmbedding();
      }
      explicit[index] = (byte) levels[kind == B ? 0 : top];
      if (kind != B && (openers[top] == LRO || openers[top] == RLO)) {
        types[index] = openers[top] == LRO ? L : R;
      }
      switch (kind) {
        case LRE, LRO, RLE, RLO, LRI, RLI -> open(kind, kind == RLE || kind == RLO || kind == RLI);
        case FSI -> open(FSI, firstDirection(index + 1, closers[index]) == 1);
        default -> {}
      }
    }

    private void open(BidiClass kind, boolean fromTheRight) {
      int level = fromTheRight ? (levels[top] + 1) | 1 : (levels[top] + 2) & ~1;
      if (level <= MAX_LEVEL && isolatesTooDeep == 0 && embeddingsTooDeep == 0) {
        isolates += kind.opensIsolate() ? 1 : 0;
        levels[++top] = level;
        openers[top] = kind;
      } else if (kind.opensIsolate()) {
        isolatesTooDeep++;
      } else if (isolatesTooDeep == 0) {
        embeddingsTooDeep++;
      }
    }

    private void closeIsolate() {
      if (isolatesTooDeep > 0) {
        isolatesTooDeep--;
      } else if (isolates > 0) {
        embeddingsTooDeep = 0;
        while (!openers[top].opensIsolate()) {
          top--;
        }
        top--;
        isolates--;
      }
    }

    private void closeEmbedding() {
      if (isolatesTooDeep > 0) {
        return;
      }
      if (embeddingsTooDeep > 0) {
        embeddingsTooDeep--;
      } else if (top > 0 && !openers[top].opensIsolate()) {
        top--;
      }
    }
  }
}
