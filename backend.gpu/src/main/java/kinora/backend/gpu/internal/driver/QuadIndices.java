package kinora.backend.gpu.internal.driver;

import java.nio.IntBuffer;
import java.util.Arrays;

/** The content of the one index buffer: two triangles over each four vertices. */
public final class QuadIndices implements IntSource {
  /** The quads that it spans, and so the most in one draw. */
  public static final int QUADS = 1 << 16;

  public static final int PER_QUAD = 6;

  @Override
  public int size() {
    return PER_QUAD * QUADS;
  }

  @Override
  public void writeTo(IntBuffer buffer) {
    int[] all = Arrays.copyOf(new int[] {0, 1, 2, 2, 1, 3}, size());
    for (int i = PER_QUAD; i < all.length; i++) {
      all[i] = all[i - PER_QUAD] + 4;
    }
    buffer.put(all);
  }
}
