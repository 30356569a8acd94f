package kinora.engine.api.internal.lowering;

import java.util.Arrays;
import kinora.engine.api.internal.drawlist.Affine;
import kinora.engine.api.internal.drawlist.RecordedDrawList;

/**
 * Gives hard edges to the smoothed quads of a list that lie edge to edge with others, since what is
 * behind would show between them.
 *
 * <p>Only turned quads and those thinner than a pixel come here. One that is parallel to no other,
 * like a spinning particle, costs no look at its edges.
 */
final class SeamCloser {
  /** A quad is the six numbers of its transform. */
  private static final int FIELDS = 6;

  /** Stands for the look of a quad whose edges are hard already. */
  private static final int HARD = -1;

  /**
   * The most quads that are compared with one another, so that the tables stay in the cache. Even
   * of a shuffled floor, so many hold some tiles from each side of every line.
   */
  private static final int MOST_COMPARED = 4096;

  private static final double SLANTS = 1 << 28;

  private final SharedLines lines = new SharedLines();
  private final Affine quad = new Affine();
  private double[] quads = {};
  private int[] looks = {};
  private int[] slants = {};
  private int count;

  /** For each hash of a slant, a bit that says it was seen, and one that says it was seen again. */
  private long[] seen = {};

  /** The quads that may be parallel to another. */
  private int[] parallel = {};

  /** Returns where the quads of a list that starts now will begin. */
  int mark() {
    return count;
  }

  void clear() {
    count = 0;
  }

  /** Notes a smoothed quad, as an image of the unit square, and the index of its look. */
  void addSmooth(Affine q, int look) {
    if (count == looks.length) {
      looks = Arrays.copyOf(looks, 2 * count + 16);
      slants = Arrays.copyOf(slants, looks.length);
      quads = Arrays.copyOf(quads, FIELDS * looks.length);
      parallel = new int[looks.length];
      seen = new long[looks.length];
    }
    int at = FIELDS * count;
    quads[at] = q.a;
    quads[at + 1] = q.b;
    quads[at + 2] = q.c;
    quads[at + 3] = q.d;
    quads[at + 4] = q.tx;
    quads[at + 5] = q.ty;
    // The same for a quad of any size, flipped or with its sides swapped.
    double slant = q.a * q.b * q.c * q.d / ((q.a * q.a + q.b * q.b) * (q.c * q.c + q.d * q.d));
    slants[count] = 0x9E3779B9 * (int) (Math.abs(slant) * SLANTS + 0.37);
    looks[count++] = look;
  }

  /** Notes a hard quad, which a smoothed one may meet. */
  void addHard(Affine q) {
    addSmooth(q, HARD);
  }

  /** Closes the seams among the quads from a mark on, which are a whole list's, and drops them. */
  void close(int mark, RecordedDrawList list) {
    int found = count - mark > 1 ? findParallel(mark) : 0;
    long parts = (found + MOST_COMPARED - 1L) / MOST_COMPARED;
    for (long part = 0; part < parts; part++) {
      compare((int) (found * part / parts), (int) (found * (part + 1) / parts), list);
    }
    count = mark;
  }

  /** Lists the quads but for most of those whose slant is theirs alone, and returns how many. */
  private int findParallel(int mark) {
    int words = Integer.highestOneBit(count - mark);
    int shift = Integer.numberOfLeadingZeros(words) + 1;
    Arrays.fill(seen, 0, words, 0);
    for (int i = mark; i < count; i++) {
      long once = 1L << 2 * slants[i];
      seen[slants[i] >>> shift] |= once | (seen[slants[i] >>> shift] & once) << 1;
    }
    int found = 0;
    for (int i = mark; i < count; i++) {
      if ((seen[slants[i] >>> shift] & 2L << 2 * slants[i]) != 0) {
        parallel[found++] = i;
      }
    }
    return found;
  }

  private void compare(int from, int to, RecordedDrawList list) {
    int smooth = from;
    while (smooth < to && looks[parallel[smooth]] == HARD) {
      smooth++;
    }
    if (smooth == to) {
      return;
    }
    lines.clear(to - from);
    for (int i = from; i < to; i++) {
      lines.add(load(parallel[i]));
    }
    for (int i = smooth; i < to; i++) {
      int look = looks[parallel[i]];
      if (look != HARD && lines.meetsAnother(i - from)) {
        list.quads.harden(look, load(parallel[i]));
      }
    }
  }

  private Affine load(int index) {
    int at = FIELDS * index;
    return quad.set(
        quads[at], quads[at + 1], quads[at + 2], quads[at + 3], quads[at + 4], quads[at + 5]);
  }
}
