package kinora.services.lua.internal.value;

import java.util.Arrays;

/** Builds a string of unknown length in a library function, paying for it as it grows. */
public final class LuaStringBuilder {
  private final Meter meter;
  private byte[] bytes = new byte[32];
  private int length;

  public LuaStringBuilder(Meter meter) {
    this.meter = meter;
  }

  public void add(int b) {
    makeRoom(1);
    bytes[length++] = (byte) b;
  }

  public void add(String chars) {
    add(LuaString.ofChars(chars));
  }

  public void add(LuaString text) {
    add(text, 0, text.length());
  }

  public void add(LuaString text, int from, int to) {
    makeRoom(to - from);
    text.copy(from, to, bytes, length);
    length += to - from;
  }

  private void makeRoom(int more) {
    meter.chargeBytes((long) length % Meter.BYTES_PER_INSTRUCTION + more);
    long needed = (long) length + more;
    if (needed > bytes.length) {
      long capacity = Math.max(needed, bytes.length * 3L / 2);
      meter.hold(capacity - bytes.length);
      bytes = Arrays.copyOf(bytes, (int) capacity);
    }
  }

  public LuaString build() {
    meter.reserve((long) LuaString.OVERHEAD + length);
    return new LuaString(Arrays.copyOf(bytes, length));
  }
}
