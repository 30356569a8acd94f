package kinora.backend.software.internal.lane;

/**
 * What a kernel reads. A float is {@code lanes[i] * scale + offset}, and an int is the lane's bits
 * exclusive-or {@code flip}. Arithmetic is cheap beside memory, so this spares most operations with
 * a uniform a pass of their own. A uniform itself is an offset or a flip of zeros.
 */
public final class LaneOperand {
  public float[] lanes = {};
  public float scale = 1;
  public float offset;
  public int flip;

  float real(int lane) {
    return lanes[lane] * scale + offset;
  }

  int bits(int lane) {
    return Float.floatToRawIntBits(lanes[lane]) ^ flip;
  }
}
