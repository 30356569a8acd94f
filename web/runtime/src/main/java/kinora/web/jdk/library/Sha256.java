package kinora.web.jdk.library;

import static java.lang.Integer.rotateRight;

import java.nio.ByteBuffer;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import kinora.web.link.Replaces;

/** The one digest that a browser has here, from FIPS 180-4. The browser's own is asynchronous. */
@Replaces("java.security.MessageDigest")
final class Sha256 {
  private static final int[] FIRST = new int[8];
  private static final int[] ROUNDS = new int[64];

  static {
    // The first 32 bits of the fractions of the primes' square and cube roots.
    for (int count = 0, prime = 2; count < ROUNDS.length; prime++) {
      if (isPrime(prime)) {
        if (count < FIRST.length) {
          FIRST[count] = (int) (long) (Math.sqrt(prime) * 0x1p32);
        }
        ROUNDS[count++] = (int) (long) (StrictMath.cbrt(prime) * 0x1p32);
      }
    }
  }

  private final int[] words = new int[64];
  private int[] state = FIRST.clone();
  private long length;

  private Sha256() {}

  public static Sha256 getInstance(String algorithm) throws NoSuchAlgorithmException {
    if (!algorithm.equalsIgnoreCase("SHA-256")) {
      throw new NoSuchAlgorithmException("A browser has no " + algorithm + "; use SHA-256");
    }
    return new Sha256();
  }

  public static boolean isEqual(byte[] a, byte[] b) {
    return Arrays.equals(a, b);
  }

  public void update(byte value) {
    int word = (int) length >> 2 & 15;
    words[word] = words[word] << 8 | value & 0xFF;
    if (++length % 64 == 0) {
      compress();
    }
  }

  public void update(byte[] bytes) {
    update(bytes, 0, bytes.length);
  }

  public void update(byte[] bytes, int start, int count) {
    for (int i = start; i < start + count; i++) {
      update(bytes[i]);
    }
  }

  public byte[] digest(byte[] bytes) {
    update(bytes);
    return digest();
  }

  public byte[] digest() {
    long bits = length * 8;
    update((byte) 0x80);
    while (length % 64 != 56) {
      update((byte) 0);
    }
    update(ByteBuffer.allocate(Long.BYTES).putLong(bits).array());
    ByteBuffer digest = ByteBuffer.allocate(32);
    for (int word : state) {
      digest.putInt(word);
    }
    reset();
    return digest.array();
  }

  public void reset() {
    state = FIRST.clone();
    length = 0;
  }

  private void compress() {
    for (int i = 16; i < 64; i++) {
      int x = words[i - 15];
      int y = words[i - 2];
      words[i] =
          words[i - 16]
              + (rotateRight(x, 7) ^ rotateRight(x, 18) ^ x >>> 3)
              + words[i - 7]
              + (rotateRight(y, 17) ^ rotateRight(y, 19) ^ y >>> 10);
    }
    // The eight working variables turn round this array, so that none is moved.
    int[] v = state.clone();
    for (int i = 0; i < 64; i++) {
      int a = v[-i & 7];
      int b = v[1 - i & 7];
      int c = v[2 - i & 7];
      int e = v[4 - i & 7];
      int sum =
          v[7 - i & 7]
              + (rotateRight(e, 6) ^ rotateRight(e, 11) ^ rotateRight(e, 25))
              + (e & v[5 - i & 7] ^ ~e & v[6 - i & 7])
              + ROUNDS[i]
              + words[i];
      v[3 - i & 7] += sum;
      v[7 - i & 7] =
          sum
              + (rotateRight(a, 2) ^ rotateRight(a, 13) ^ rotateRight(a, 22))
              + (a & b ^ a & c ^ b & c);
    }
    for (int i = 0; i < state.length; i++) {
      state[i] += v[i];
    }
  }

  private static boolean isPrime(int number) {
    for (int divisor = 2; divisor * divisor <= number; divisor++) {
      if (number % divisor == 0) {
        return false;
      }
    }
    return true;
  }
}
