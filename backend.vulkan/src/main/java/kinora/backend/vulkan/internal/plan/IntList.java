package kinora.backend.vulkan.internal.plan;

import java.util.Arrays;
import kinora.engine.api.backend.BackendException;

/** A growing array of ints, bound for a buffer that shaders read. */
public final class IntList {
  private final String contents;
  private final int limit;
  private int[] array = new int[1024];
  private int size;

  IntList(String contents, long mostBytes) {
    this.contents = contents;
    limit = (int) (Math.min(mostBytes, 1 << 30) / Integer.BYTES);
  }

  /** Returns the array, which {@link #reserve} may replace. */
  public int[] array() {
    return array;
  }

  public int size() {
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

  /** Adds {@code 0xAARRGGBB} as red, green, blue and alpha from 0 to 1. */
  void addColor(int argb) {
    add(
        (argb >> 16 & 0xFF) / 255f,
        (argb >> 8 & 0xFF) / 255f,
        (argb & 0xFF) / 255f,
        (argb >>> 24) / 255f);
  }

  void set(int at, float x, float y, float z, float w) {
    array[at] = Float.floatToRawIntBits(x);
    array[at + 1] = Float.floatToRawIntBits(y);
    array[at + 2] = Float.floatToRawIntBits(z);
    array[at + 3] = Float.floatToRawIntBits(w);
  }

  private void grow() {
    if (size > limit) {
      throw new BackendException(
          "a frame's %s take more than the %d MiB that this device can read; draw fewer"
              .formatted(contents, limit >> 18));
    }
    array = Arrays.copyOf(array, Math.min(limit, size + size / 2));
  }
}
