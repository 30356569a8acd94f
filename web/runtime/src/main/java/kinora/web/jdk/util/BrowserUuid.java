package kinora.web.jdk.util;

import kinora.web.link.Replaces;
import org.jspecify.annotations.Nullable;

/** An identifier of 128 bits. TeaVM's is only a string, with another hash code. */
@Replaces("java.util.UUID")
public final class BrowserUuid implements Comparable<BrowserUuid> {
  private static final int[] GROUP_DIGITS = {8, 4, 4, 4, 12};

  private final long high;
  private final long low;

  public BrowserUuid(long high, long low) {
    this.high = high;
    this.low = low;
  }

  public static BrowserUuid randomUUID() {
    long high = SecureBits.nextLong();
    long low = SecureBits.nextLong();
    return new BrowserUuid((high & ~0xf000L) | 0x4000, low >>> 2 | Long.MIN_VALUE);
  }

  public static BrowserUuid fromString(String text) {
    var groups = new long[GROUP_DIGITS.length];
    int start = 0;
    for (int i = 0; i < groups.length; i++) {
      int end = text.indexOf('-', start);
      if (text.length() > 36 || (end < 0) != (i == groups.length - 1)) {
        throw new IllegalArgumentException("Invalid UUID string: " + text);
      }
      String digits = text.substring(start, end < 0 ? text.length() : end);
      groups[i] = Long.parseLong(digits, 16) & ((1L << 4 * GROUP_DIGITS[i]) - 1);
      start = end + 1;
    }
    return new BrowserUuid(
        groups[0] << 32 | groups[1] << 16 | groups[2], groups[3] << 48 | groups[4]);
  }

  public long getMostSignificantBits() {
    return high;
  }

  public long getLeastSignificantBits() {
    return low;
  }

  public int version() {
    return (int) (high >> 12 & 15);
  }

  @Override
  public int compareTo(BrowserUuid other) {
    return high != other.high ? Long.compare(high, other.high) : Long.compare(low, other.low);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BrowserUuid id && high == id.high && low == id.low;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(high ^ low);
  }

  @Override
  public String toString() {
    return String.format(
        "%08x-%04x-%04x-%04x-%012x",
        high >>> 32, high >>> 16 & 0xffff, high & 0xffff, low >>> 48, low << 16 >>> 16);
  }
}
