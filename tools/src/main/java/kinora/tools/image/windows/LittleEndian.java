package kinora.tools.image.windows;

import static java.nio.charset.StandardCharsets.UTF_16LE;

import java.io.ByteArrayOutputStream;

/** Builds one of Windows' structures. */
final class LittleEndian {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();

  LittleEndian words(int... values) {
    for (int value : values) {
      out.write(value);
      out.write(value >> 8);
    }
    return this;
  }

  LittleEndian ints(int... values) {
    for (int value : values) {
      words(value, value >> 16);
    }
    return this;
  }

  LittleEndian text(String text) {
    return bytes(text.getBytes(UTF_16LE));
  }

  LittleEndian bytes(byte[] bytes) {
    out.writeBytes(bytes);
    return this;
  }

  /** Pads with zeros to a multiple of a size. */
  LittleEndian align(int size) {
    return bytes(new byte[Math.floorMod(-out.size(), size)]);
  }

  int size() {
    return out.size();
  }

  byte[] toBytes() {
    return out.toByteArray();
  }
}
