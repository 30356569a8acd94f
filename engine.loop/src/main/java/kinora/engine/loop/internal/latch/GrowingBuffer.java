package kinora.engine.loop.internal.latch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;

/** A reusable, growing, big-endian buffer. Arrays and text are written after their length. */
public final class GrowingBuffer {
  private ByteBuffer buffer = ByteBuffer.allocate(256);

  /** Returns the buffer, to write at most so many bytes into. */
  public ByteBuffer room(int count) {
    if (buffer.remaining() < count) {
      buffer = ByteBuffer.allocate(2 * buffer.position() + count).put(buffer.flip());
    }
    return buffer;
  }

  public void putArray(byte[] array) {
    room(Integer.BYTES + array.length).putInt(array.length).put(array);
  }

  public void putText(String text) {
    putArray(text.getBytes(UTF_8));
  }

  /** Returns what was written, to be read. Nothing more may be written before {@link #clear}. */
  public ByteBuffer flip() {
    return buffer.flip();
  }

  public void clear() {
    buffer.clear();
  }

  /** Reads what {@link #putArray} wrote, checking the length before taking memory. */
  public static byte[] getArray(ByteBuffer in) {
    int length = in.getInt();
    if (length < 0 || length > in.remaining()) {
      throw new BufferUnderflowException();
    }
    var array = new byte[length];
    in.get(array);
    return array;
  }

  public static String getText(ByteBuffer in) {
    return new String(getArray(in), UTF_8);
  }
}
