package kinora.web.jdk.math;

import java.math.BigInteger;
import java.util.function.IntBinaryOperator;
import kinora.web.link.Patches;

/** Bit operations in two's complement. TeaVM's go wrong on some negative numbers. */
@Patches("java.math.BigInteger")
final class BigIntegerBitsPatch {
  private BigIntegerBitsPatch() {}

  @Patches.Instance
  public static BigInteger not(BigInteger self) {
    return self.negate().subtract(BigInteger.ONE);
  }

  @Patches.Instance
  public static BigInteger and(BigInteger self, BigInteger other) {
    return combine(self, other, (a, b) -> a & b);
  }

  @Patches.Instance
  public static BigInteger andNot(BigInteger self, BigInteger other) {
    return combine(self, other, (a, b) -> a & ~b);
  }

  @Patches.Instance
  public static BigInteger or(BigInteger self, BigInteger other) {
    return combine(self, other, (a, b) -> a | b);
  }

  @Patches.Instance
  public static BigInteger xor(BigInteger self, BigInteger other) {
    return combine(self, other, (a, b) -> a ^ b);
  }

  @Patches.Instance
  public static BigInteger setBit(BigInteger self, int index) {
    return self.testBit(index) ? self : self.add(BigInteger.ONE.shiftLeft(index));
  }

  @Patches.Instance
  public static BigInteger clearBit(BigInteger self, int index) {
    return self.testBit(index) ? self.subtract(BigInteger.ONE.shiftLeft(index)) : self;
  }

  @Patches.Instance
  public static BigInteger flipBit(BigInteger self, int index) {
    return self.testBit(index) ? self.clearBit(index) : self.setBit(index);
  }

  private static BigInteger combine(
      BigInteger first, BigInteger second, IntBinaryOperator operation) {
    byte[] a = first.toByteArray();
    byte[] b = second.toByteArray();
    byte[] result = new byte[Math.max(a.length, b.length)];
    for (int place = 1; place <= result.length; place++) {
      result[result.length - place] =
          (byte) operation.applyAsInt(fromEnd(a, place), fromEnd(b, place));
    }
    return new BigInteger(result);
  }

  /** The sign fills the places beyond the number's own. */
  private static int fromEnd(byte[] number, int place) {
    return place <= number.length ? number[number.length - place] : number[0] >> 7;
  }
}
