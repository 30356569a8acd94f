package kinora.engine.api.internal.lowering;

import java.util.Arrays;
import kinora.engine.api.internal.drawlist.Affine;

/**
 * The lines that the edges of some quads lie on. For each side of each, it keeps the stretch from
 * the first of the edges there to the last.
 */
final class SharedLines {
  private static final double LINES_PER_PIXEL = 256;
  private static final double DIRECTIONS = 1 << 20;

  /** Keeps round numbers away from the borders between the values that count as equal. */
  private static final double OFF_ROUND = 0.37;

  /** Edges that share less than this, in pixels, meet only at a corner. */
  private static final float LEAST_SHARED = 1f / 128;

  private static final long MIX = 0x9E3779B97F4A7C15L;

  /** An open table of hashed lines, none of them 0, in the first {@link #size} entries. */
  private long[] lines = {};

  /** For each line, where the stretch starts and ends on its first side, and on its second. */
  private float[] stretches = {};

  private int size;

  /** For each edge of each quad, its index in {@link #stretches}, and its own stretch. */
  private int[] places = {};

  private float[] edges = {};
  private int count;

  /** Forgets every quad, and makes room for a number of them. */
  void clear(int quads) {
    size = 16 * Integer.highestOneBit(quads);
    if (lines.length < size) {
      lines = new long[size];
      stretches = new float[4 * size];
      places = new int[size / 2];
      edges = new float[size];
    }
    Arrays.fill(lines, 0, size, 0);
    count = 0;
  }

  /** Adds an image of the unit square. Quads are numbered from 0. */
  void add(Affine q) {
    addPair(q, q.a, q.b, q.c, q.d);
    addPair(q, q.c, q.d, q.a, q.b);
  }

  /** Returns whether an edge of a quad has others across its line from it. */
  boolean meetsAnother(int quad) {
    for (int edge = 4 * quad; edge < 4 * quad + 4; edge++) {
      int across = places[edge] ^ 2;
      if (stretches[across] < edges[2 * edge + 1] - LEAST_SHARED
          && stretches[across + 1] > edges[2 * edge] + LEAST_SHARED) {
        return true;
      }
    }
    return false;
  }

  /** Adds the two edges that run along one side of a quad, and lie another side apart. */
  private void addPair(Affine q, double alongX, double alongY, double toX, double toY) {
    // The same direction for an edge that runs the other way.
    double scale =
        Math.copySign(1 / (Math.abs(alongX) + Math.abs(alongY)), alongX + OFF_ROUND * alongY);
    double x = alongX * scale;
    double y = alongY * scale;
    long direction = 2 * (long) (y * DIRECTIONS + OFF_ROUND) + (x < -0.01 ? 1 : 0);
    double offset = x * q.ty - y * q.tx;
    double width = x * toY - y * toX;
    double start = x * q.tx + y * q.ty;
    double length = x * alongX + y * alongY;
    addEdge(direction, offset, width > 0, start, length);
    addEdge(direction, offset + width, width < 0, start + x * toX + y * toY, length);
  }

  private void addEdge(long direction, double offset, boolean second, double start, double length) {
    long line = (direction * MIX + (long) (offset * LINES_PER_PIXEL + OFF_ROUND)) * MIX | 1;
    int place = 4 * find(line) + (second ? 2 : 0);
    float from = (float) (length < 0 ? start + length : start);
    float to = (float) (length < 0 ? start : start + length);
    stretches[place] = from < stretches[place] ? from : stretches[place];
    stretches[place + 1] = to > stretches[place + 1] ? to : stretches[place + 1];
    edges[2 * count] = from;
    edges[2 * count + 1] = to;
    places[count++] = place;
  }

  /** Returns a line's entry, which has empty stretches if it is new. */
  private int find(long line) {
    int slot = (int) (line >>> 40) & (size - 1);
    while (lines[slot] != line) {
      if (lines[slot] == 0) {
        lines[slot] = line;
        for (int at = 4 * slot; at < 4 * slot + 4; at += 2) {
          stretches[at] = Float.POSITIVE_INFINITY;
          stretches[at + 1] = Float.NEGATIVE_INFINITY;
        }
      } else {
        slot = (slot + 1) & (size - 1);
      }
    }
    return slot;
  }
}
