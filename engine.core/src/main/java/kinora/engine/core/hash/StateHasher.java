package kinora.engine.core.hash;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import kinora.engine.api.internal.check.Require;
import org.apache.commons.codec.digest.Blake3;

/**
 * Hashes a series of writes with BLAKE3. The encoding is frozen: integers are little-endian, and
 * there is no header and no type tag, so the order of the writes is the schema.
 *
 * <p>Every write returns this hasher. A value out of its type's range is refused with an {@link
 * IllegalArgumentException}, and nothing is written. Not thread-safe.
 */
public final class StateHasher {
  private final Blake3 blake = Blake3.initHash();
  private final byte[] scratch = new byte[Long.BYTES];

  /** Starts a hash of nothing. */
  public StateHasher() {}

  /** Writes 0 to 255 as one byte. */
  public StateHasher u8(int value) {
    return littleEndian(Require.between("a u8", value, 0, 0xFF), 1);
  }

  /** Writes 0 to 65,535 as two bytes. */
  public StateHasher u16(int value) {
    return littleEndian(Require.between("a u16", value, 0, 0xFFFF), 2);
  }

  /** Writes 0 to 4,294,967,295 as four bytes. */
  public StateHasher u32(long value) {
    return littleEndian(Require.between("a u32", value, 0, 0xFFFF_FFFFL), 4);
  }

  /** Writes eight bytes. The bits are taken as unsigned, so every {@code long} is in range. */
  public StateHasher u64(long bits) {
    return littleEndian(bits, 8);
  }

  /** Writes four bytes in two's complement. */
  public StateHasher i32(int value) {
    return littleEndian(value, 4);
  }

  /** Writes eight bytes in two's complement. */
  public StateHasher i64(long value) {
    return littleEndian(value, 8);
  }

  /** Writes one byte, 1 or 0. */
  public StateHasher bool(boolean value) {
    return littleEndian(value ? 1 : 0, 1);
  }

  /** Writes the IEEE 754 bits, with -0 as 0 and every NaN as {@code 0x7fc00000}. */
  public StateHasher f32(float value) {
    return i32(value == 0 ? 0 : Float.floatToIntBits(value));
  }

  /** Writes the IEEE 754 bits, with -0 as 0 and every NaN as {@code 0x7ff8000000000000}. */
  public StateHasher f64(double value) {
    return i64(value == 0 ? 0 : Double.doubleToLongBits(value));
  }

  /** Writes the length as a u32, then the bytes. */
  public StateHasher bytes(byte[] value) {
    return u32(value.length).raw(value, 0, value.length);
  }

  /** Writes the text's UTF-8 as {@link #bytes}. */
  public StateHasher string(String value) {
    return bytes(value.getBytes(StandardCharsets.UTF_8));
  }

  /**
   * Writes part of an array with no length in front, as when hashing a file piece by piece.
   *
   * @throws IndexOutOfBoundsException if the part lies outside the array
   */
  public StateHasher raw(byte[] data, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, data.length);
    blake.update(data, offset, length);
    return this;
  }

  /** Writes whatever the value writes, with nothing around it. */
  public StateHasher write(CanonicalWrite value) {
    value.writeTo(this);
    return this;
  }

  /** Writes the count as a u32, then each element. */
  public StateHasher sequence(List<? extends CanonicalWrite> elements) {
    return sequence(elements, StateHasher::write);
  }

  /** Writes the count as a u32, then each element by a writer such as {@code StateHasher::i32}. */
  public <T> StateHasher sequence(List<T> elements, BiConsumer<StateHasher, ? super T> writer) {
    u32(elements.size());
    for (T element : elements) {
      writer.accept(this, element);
    }
    return this;
  }

  /** Returns the hash of all the writes so far. More writes may follow. */
  public Digest finish() {
    return new Digest(blake.doFinalize(Digest.LENGTH));
  }

  private StateHasher littleEndian(long value, int length) {
    for (int i = 0; i < length; i++) {
      scratch[i] = (byte) (value >>> (Byte.SIZE * i));
    }
    return raw(scratch, 0, length);
  }
}
