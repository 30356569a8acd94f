package kinora.web.canvas;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import kinora.engine.api.backend.BackendException;

/**
 * Memory that both Java and JavaScript reach, where a Java array would cross one element at a time.
 * WebAssembly never gives such memory back, so all renderers share it, each within one of its
 * calls.
 */
public final class TransferMemory {
  private static final long MOST_BYTES = 1L << 30;

  /** The memory is freed when this is collected, whatever views of it remain. */
  private static ByteBuffer memory = allocate(1 << 18);

  private TransferMemory() {}

  /**
   * Returns room for at least so many ints, which holds what it last did unless it had to grow. A
   * JavaScript view of it lasts only until anything allocates a direct buffer.
   */
  public static IntBuffer ints(long count) {
    long bytes = Integer.BYTES * count;
    if (bytes > MOST_BYTES) {
      throw new BackendException(
          "a frame has "
              + (bytes >> 20)
              + " MiB to send, and a browser takes 1024; use fewer or smaller images");
    }
    if (bytes > memory.capacity()) {
      memory = allocate((int) Math.min(MOST_BYTES, Math.max(bytes, 2L * memory.capacity())));
    }
    return memory.asIntBuffer();
  }

  private static ByteBuffer allocate(int bytes) {
    return ByteBuffer.allocateDirect(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }
}
