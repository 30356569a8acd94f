package kinora.engine.assets.internal.aseprite;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** Reads the little-endian fields of one part of an Aseprite file, and never past its end. */
final class AsepriteBytes {
  private final byte[] bytes;
  private final int end;
  private int at;

  AsepriteBytes(byte[] bytes) {
    this(bytes, 0, bytes.length);
  }

  private AsepriteBytes(byte[] bytes, int start, int end) {
    this.bytes = bytes;
    this.end = end;
    at = start;
  }

  static IOException damaged(String cause) {
    return new IOException("the Aseprite file is damaged (" + cause + "); save it again");
  }

  int remaining() {
    return end - at;
  }

  void skip(long count) throws IOException {
    if (count < 0 || count > remaining()) {
      throw end == bytes.length
          ? new IOException("the Aseprite file is cut short; save it again")
          : damaged("the part that ends at byte " + end + " is too short");
    }
    at += (int) count;
  }

  /** Returns the next bytes as a part of their own, and goes on after them. */
  AsepriteBytes part(long length) throws IOException {
    int start = at;
    skip(length);
    return new AsepriteBytes(bytes, start, at);
  }

  /** Returns the bytes that are left, without taking them. */
  InputStream rest() {
    return new ByteArrayInputStream(bytes, at, remaining());
  }

  int u8() throws IOException {
    skip(1);
    return bytes[at - 1] & 0xFF;
  }

  int u16() throws IOException {
    return u8() | u8() << 8;
  }

  int s16() throws IOException {
    return (short) u16();
  }

  int s32() throws IOException {
    return u16() | u16() << 16;
  }

  long u32() throws IOException {
    return s32() & 0xFFFFFFFFL;
  }

  String text() throws IOException {
    int length = u16();
    skip(length);
    return new String(bytes, at - length, length, StandardCharsets.UTF_8);
  }
}
