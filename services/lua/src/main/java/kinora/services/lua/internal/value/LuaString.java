package kinora.services.lua.internal.value;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/**
 * A Lua string: bytes that never change. Where a Java string stands for one, as in messages and
 * names, it has one character for each byte.
 */
public final class LuaString extends Counted {
  static final int OVERHEAD = 48;
  public static final LuaString EMPTY = permanent("");

  private final byte[] bytes;
  private int hash;

  /** Takes over an array, which {@link Meter#newBytes} gives at its proper cost. */
  public LuaString(byte[] bytes) {
    this.bytes = bytes;
  }

  public static LuaString ofChars(String chars) {
    return new LuaString(chars.getBytes(ISO_8859_1));
  }

  public static LuaString encode(String unicode) {
    return new LuaString(unicode.getBytes(UTF_8));
  }

  /** Makes a constant that every script may share. */
  public static LuaString permanent(String chars) {
    LuaString text = ofChars(chars);
    text.mark = PERMANENT;
    text.hash = text.computeHash();
    return text;
  }

  public int length() {
    return bytes.length;
  }

  /** Returns a byte, from 0 to 255, counting from 0. */
  public int at(int index) {
    return bytes[index] & 0xFF;
  }

  /** Returns one character for each byte. */
  public String chars() {
    return new String(bytes, ISO_8859_1);
  }

  public String decode() {
    return new String(bytes, UTF_8);
  }

  public void copy(int from, int to, byte[] target, int offset) {
    System.arraycopy(bytes, from, target, offset, to - from);
  }

  public LuaString slice(int from, int to, Meter meter) {
    if (to - from == bytes.length) {
      return this;
    }
    byte[] part = meter.newBytes(to - from);
    copy(from, to, part, 0);
    return new LuaString(part);
  }

  /** Returns how many bytes, up to a limit, are equal from a place in each string. */
  public int commonLength(int from, LuaString other, int otherFrom, int limit) {
    int most = Math.min(limit, Math.min(bytes.length - from, other.bytes.length - otherFrom));
    int length = 0;
    while (length < most && bytes[from + length] == other.bytes[otherFrom + length]) {
      length++;
    }
    return length;
  }

  /** Orders by unsigned bytes, whatever the locale. */
  public int compare(LuaString other, Meter meter) {
    int common = commonLength(0, other, 0, bytes.length);
    meter.chargeBytes(common);
    return common < bytes.length && common < other.bytes.length
        ? at(common) - other.at(common)
        : bytes.length - other.bytes.length;
  }

  @SuppressWarnings("ReferenceEquality")
  boolean sameAs(LuaString other, Meter meter) {
    if (this == other) {
      return true;
    } else if (bytes.length != other.bytes.length || hash() != other.hash()) {
      return false;
    }
    meter.owe(bytes.length / Meter.BYTES_PER_INSTRUCTION);
    return Arrays.equals(bytes, other.bytes);
  }

  /** This reads the bytes once only, so making the string has paid for it. */
  int hash() {
    if (hash == 0) {
      hash = computeHash();
    }
    return hash;
  }

  private int computeHash() {
    int sum = 0x811C9DC5;
    for (byte b : bytes) {
      sum = (sum ^ b) * 0x01000193;
    }
    sum ^= sum >>> 15;
    return sum == 0 ? 1 : sum;
  }

  @Override
  public long size() {
    return (long) OVERHEAD + bytes.length;
  }
}
