package kinora.backend.gpu.internal.plan;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import kinora.backend.gpu.internal.driver.IntSource;

/**
 * All that a frame's shaders read: the tiles, the quads' records, and then arrays that are borrowed
 * from draw lists, which are copied nowhere but to the device. Places count vectors of four ints.
 */
public final class FrameData implements IntSource {
  private final Quads quads;
  private final long mostBytes;
  private final List<int[]> borrowed = new ArrayList<>();

  /** The start and the length of each one's part. */
  private int[] parts = new int[16];

  private long borrowedInts;

  FrameData(Quads quads, long mostBytes) {
    this.quads = quads;
    this.mostBytes = mostBytes;
  }

  /** Returns the place of a quad's record. */
  public int record(int quad) {
    return (quads.tiles.size() + Quads.SIZE * quad) / 4;
  }

  /** Returns the place of the first borrowed array. */
  public int firstBorrowed() {
    return record(quads.count());
  }

  @Override
  public int size() {
    long ints = borrowedInts + quads.tiles.size() + quads.words.size();
    return IntList.checkRoom("shapes, paths and sprites", ints, mostBytes);
  }

  @Override
  public void writeTo(IntBuffer buffer) {
    quads.tiles.writeTo(buffer);
    quads.words.writeTo(buffer);
    for (int i = 0; i < borrowed.size(); i++) {
      buffer.put(borrowed.get(i), parts[2 * i], parts[2 * i + 1]);
    }
  }

  void clear() {
    quads.words.clear();
    quads.tiles.clear();
    borrowed.clear();
    borrowedInts = 0;
  }

  /** Adds part of an array, and returns where its start would lie among the borrowed ints. */
  int borrow(int[] array, int start, int length) {
    int at = 2 * borrowed.size();
    if (at == parts.length) {
      parts = Arrays.copyOf(parts, 2 * at);
    }
    parts[at] = start;
    parts[at + 1] = length;
    borrowed.add(array);
    borrowedInts += length;
    return (int) ((borrowedInts - length - start) / 4);
  }
}
