package kinora.backend.software.internal.raster;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A copy of everything that decides the pixels of some operations, to compare with another frame's.
 * An entry is a window, some numbers and some objects, which are equal only to themselves.
 */
final class OpLog {
  /** The words that start an entry, and hold its window. */
  private static final int HEAD = 2;

  private static final int WORDS = 0;
  private static final int RUNS = 1;
  private static final int OBJECTS = 2;
  private static final int PARTS = 3;

  private int[] words = new int[64];
  private float[] runs = {};
  private @Nullable Object[] objects = new Object[8];
  private int wordCount = HEAD;
  private int runCount;
  private int objectCount;

  /** Where each entry's words, runs and objects start, and then where the next one's will. */
  private int[] starts = new int[4 * PARTS];

  private int count;

  /** Entries by their hashes, counting from 1. Of those that collide, only the first is here. */
  private int[] table = {};

  private int tableSize;

  void clear() {
    Arrays.fill(objects, 0, objectCount, null);
    objectCount = 0;
    wordCount = HEAD;
    runCount = 0;
    count = 0;
    tableSize = 0;
  }

  int count() {
    return count;
  }

  /** Returns the number of ints and floats in all entries. */
  int size() {
    return wordCount + runCount;
  }

  OpLog add(int word) {
    if (wordCount >= words.length) {
      words = Arrays.copyOf(words, 2 * wordCount);
    }
    words[wordCount++] = word;
    return this;
  }

  OpLog add(boolean flag) {
    return add(flag ? 1 : 0);
  }

  OpLog addReal(float value) {
    return add(Float.floatToRawIntBits(value));
  }

  /** Adds a run of floats. These have an array of their own, to be copied and compared in bulk. */
  OpLog addReals(float[] values, int from, int to) {
    if (runCount + to - from > runs.length) {
      runs = Arrays.copyOf(runs, 2 * (runCount + to - from));
    }
    System.arraycopy(values, from, runs, runCount, to - from);
    runCount += to - from;
    return add(to - from);
  }

  /** Adds a bitmap or a program, with a number that changes whenever it does. */
  OpLog add(Object object, long version) {
    if (objectCount == objects.length) {
      objects = Arrays.copyOf(objects, 2 * objectCount);
    }
    objects[objectCount++] = object;
    return add((int) version).add((int) (version >> 32));
  }

  /** Makes an entry of what was added since the last, unless its window is empty. */
  void end(int left, int top, int right, int bottom) {
    int at = start(count, WORDS);
    if (left < right && top < bottom) {
      words[at] = left | top << 16;
      words[at + 1] = right | bottom << 16;
      int next = PARTS * ++count;
      if (next == starts.length) {
        starts = Arrays.copyOf(starts, 2 * next);
      }
      starts[next + WORDS] = wordCount;
      starts[next + RUNS] = runCount;
      starts[next + OBJECTS] = objectCount;
      wordCount += HEAD;
    } else {
      Arrays.fill(objects, start(count, OBJECTS), objectCount, null);
      objectCount = start(count, OBJECTS);
      runCount = start(count, RUNS);
      wordCount = at + HEAD;
    }
  }

  /** Adds to a set the tiles that an entry's window reaches. */
  void mark(int entry, Tiles tiles) {
    int near = words[start(entry, WORDS)];
    int far = words[start(entry, WORDS) + 1];
    tiles.add(near & 0xFFFF, near >>> 16, far & 0xFFFF, far >>> 16);
  }

  /** Returns whether there is an entry of an index, and it equals one of another log. */
  @SuppressWarnings("ReferenceEquality") // Each keeps its identity.
  boolean matches(int entry, OpLog other, int its) {
    if (entry >= count) {
      return false;
    }
    int at = start(entry, WORDS);
    int otherAt = other.start(its, WORDS);
    if (!Arrays.equals(words, at, end(entry, WORDS), other.words, otherAt, other.end(its, WORDS))) {
      return false;
    }
    // Equal words imply as many objects.
    otherAt = other.start(its, OBJECTS);
    for (at = start(entry, OBJECTS); at < end(entry, OBJECTS); at++) {
      if (objects[at] != other.objects[otherAt++]) {
        return false;
      }
    }
    at = start(entry, RUNS);
    otherAt = other.start(its, RUNS);
    return Arrays.equals(runs, at, end(entry, RUNS), other.runs, otherAt, other.end(its, RUNS));
  }

  /** Returns the index of an entry that equals one of another log, or -1. It may overlook one. */
  int find(OpLog other, int its) {
    if (tableSize == 0) {
      fillTable();
    }
    int entry = table[other.hash(its) & (tableSize - 1)] - 1;
    return entry >= 0 && matches(entry, other, its) ? entry : -1;
  }

  private int start(int entry, int part) {
    return starts[PARTS * entry + part];
  }

  private int end(int entry, int part) {
    return start(entry + 1, part);
  }

  private void fillTable() {
    tableSize = 8 * Integer.highestOneBit(count + 1);
    if (table.length < tableSize) {
      table = new int[tableSize];
    }
    Arrays.fill(table, 0, tableSize, 0);
    for (int entry = count - 1; entry >= 0; entry--) {
      table[hash(entry) & (tableSize - 1)] = entry + 1;
    }
  }

  /** Hashes the window and the first few numbers, which tell most entries apart. */
  private int hash(int entry) {
    int from = start(entry, WORDS);
    long hash = 0;
    for (int at = Math.min(from + HEAD + 2, end(entry, WORDS)) - 1; at >= from; at--) {
      hash = (hash + words[at]) * 0x9E3779B97F4A7C15L;
    }
    return (int) (hash >>> 40);
  }
}
