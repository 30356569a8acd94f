package kinora.backend.gpu.internal.plan;

import java.nio.IntBuffer;
import java.util.Arrays;
import kinora.engine.api.backend.BackendException;

/** A growing array of ints, bound for a buffer that shaders read. */
final class IntList {
  private final String contents;
  private final long mostBytes;
  private int[] array = new int[1024];
  private int size;

  IntList(String contents, long mostBytes) {
    this.contents = contents;
    this.mostBytes = mostBytes;
  }

  /** Returns the array, which {@link #reserve} may replace. */
  int[] array() {
    return array;
  }

  int size() {
    return size;
  }

  void clear() {
    size = 0;
  }

  /** Adds room for some ints, and returns the index of the first. */
  int reserve(int count) {
    int at = size;
    size += count;
    if (size > array.length) {
      grow();
    }
    return at;
  }

  void add(float x, float y, float z, float w) {
    set(reserve(4), x, y, z, w);
  }

  void addWhole(int x, int y, int z, int w) {
    setWhole(reserve(4), x, y, z, w);
  }

  void setWhole(int at, int x, int y, int z, int w) {
    array[at] = x;
    array[at + 1] = y;
    array[at + 2] = z;
    array[at + 3] = w;
  }

  void set(int at, float x, float y, float z, float w) {
    array[at] = Float.floatToRawIntBits(x);
    array[at + 1] = Float.floatToRawIntBits(y);
    array[at + 2] = Float.floatToRawIntBits(z);
    array[at + 3] = Float.floatToRawIntBits(w);
  }

  void writeTo(IntBuffer buffer) {
    buffer.put(array, 0, size);
  }

  /** Returns a number of ints, or throws if a device cannot read so many. */
  static int checkRoom(String contents, long ints, long mostBytes) {
    if (ints > mostBytes / Integer.BYTES) {
      throw new BackendException(
          "a frame's %s take more than the %d MiB that this device can read; draw fewer"
              .formatted(contents, mostBytes >> 20));
    }
    return (int) ints;
  }

  private void grow() {
    checkRoom(contents, size, mostBytes);
    array = Arrays.copyOf(array, size + size / 2);
  }
}
