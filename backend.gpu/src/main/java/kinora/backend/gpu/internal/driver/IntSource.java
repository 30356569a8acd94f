package kinora.backend.gpu.internal.driver;

import java.nio.IntBuffer;

/** Ints that write themselves straight into a device's memory. */
public interface IntSource {
  int size();

  /** Puts them all, from the buffer's position on. */
  void writeTo(IntBuffer buffer);
}
