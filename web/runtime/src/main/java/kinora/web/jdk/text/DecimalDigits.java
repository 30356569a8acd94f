package kinora.web.jdk.text;

/** A number that is not negative, as exact decimal digits: 0.d₀d₁d₂… times 10^{@link #point}. */
final class DecimalDigits {
  static final DecimalDigits ZERO = new DecimalDigits(new byte[0], 0, 1);

  private static final int BILLION = 1_000_000_000;

  /** How many digits come before the point. It is 1 for zero. */
  final int point;

  /** How many digits there are, up to the last that is not zero. */
  final int length;

  private final byte[] digits;

  private DecimalDigits(byte[] digits, int length, int point) {
    this.digits = digits;
    this.length = length;
    this.point = point;
  }

  /** Takes over the first {@code count} digits of an array, whose first digit is not zero. */
  static DecimalDigits of(byte[] digits, int count, int point) {
    int length = count;
    while (length > 0 && digits[length - 1] == 0) {
      length--;
    }
    return length == 0 ? ZERO : new DecimalDigits(digits, length, point);
  }

  /** Expands {@code significand} times 2^{@code power}, for a significand from 1 to 10^18. */
  static DecimalDigits ofBinary(long significand, int power) {
    // Nine digits to an int, least first. Halving is multiplying by 5 and moving the point.
    var groups = new int[4 + Math.abs(power) / 12];
    groups[0] = (int) (significand % BILLION);
    groups[1] = (int) (significand / BILLION);
    int used = groups[1] == 0 ? 1 : 2;
    for (int left = Math.abs(power); left > 0; ) {
      long factor = 1;
      for (; left > 0 && factor < BILLION / 5; left--) {
        factor *= power < 0 ? 5 : 2;
      }
      long carry = 0;
      for (int i = 0; i < used; i++) {
        carry += groups[i] * factor;
        groups[i] = (int) (carry % BILLION);
        carry /= BILLION;
      }
      if (carry != 0) {
        groups[used++] = (int) carry;
      }
    }
    int count = 9 * (used - 1);
    for (int top = groups[used - 1]; top != 0; top /= 10) {
      count++;
    }
    var digits = new byte[count];
    for (int i = 0; i < count; i++) {
      digits[count - 1 - i] = (byte) (groups[i / 9] % 10);
      groups[i / 9] /= 10;
    }
    return of(digits, count, count + Math.min(0, power));
  }

  /** Returns a digit, which is zero before the first and after the last. */
  int digit(int index) {
    return index >= 0 && index < length ? digits[index] : 0;
  }

  /** Returns how many first digits are the same in a number of the same size. */
  int sharedDigits(DecimalDigits other) {
    int count = 0;
    int longest = Math.max(length, other.length);
    while (point == other.point && count < longest && digit(count) == other.digit(count)) {
      count++;
    }
    return count;
  }

  /** Compares two numbers, neither of them zero. */
  int compare(DecimalDigits other) {
    int shared = sharedDigits(other);
    return point != other.point ? point - other.point : digit(shared) - other.digit(shared);
  }

  DecimalDigits roundedDown(int count) {
    return count >= length ? this : of(digits, Math.max(0, count), point);
  }

  DecimalDigits roundedUp(int count) {
    if (count >= length) {
      return this;
    }
    int last = count - 1;
    while (last >= 0 && digits[last] == 9) {
      last--;
    }
    if (last < 0) {
      return of(new byte[] {1}, 1, point + 1);
    }
    var raised = new byte[last + 1];
    System.arraycopy(digits, 0, raised, 0, raised.length);
    raised[last]++;
    return of(raised, raised.length, point);
  }

  DecimalDigits roundedHalfUp(int count) {
    return digit(count) >= 5 ? roundedUp(count) : roundedDown(count);
  }

  /** Appends the digits from one index up to another. */
  StringBuilder appendTo(StringBuilder out, int from, int to) {
    for (int i = from; i < to; i++) {
      out.append((char) ('0' + digit(i)));
    }
    return out;
  }
}
