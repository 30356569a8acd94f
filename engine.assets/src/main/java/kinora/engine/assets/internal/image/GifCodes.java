package kinora.engine.assets.internal.image;

import java.io.IOException;

/** GIF's LZW compression. Each code past the plain ones names a stretch of earlier output. */
final class GifCodes {
  private static final int MOST_BITS = 12;

  private GifCodes() {}

  /** Returns the first {@code count} palette indices that some codes stand for. */
  static byte[] unpack(int indexBits, byte[] codes, int count) throws IOException {
    if (indexBits < 1 || indexBits > 8) {
      throw ImageFaults.damaged("GIF", "its pixels have " + indexBits + " bits");
    }
    int reset = 1 << indexBits;
    int end = reset + 1;
    int[] starts = new int[1 << MOST_BITS];
    int[] lengths = new int[1 << MOST_BITS];
    byte[] out = new byte[count];
    int last = end;
    int bits = indexBits + 1;
    for (int filled = 0, held = 0, heldBits = 0, at = 0; filled < count; ) {
      for (; heldBits < bits && at < codes.length; heldBits += 8) {
        held |= (codes[at++] & 0xFF) << heldBits;
      }
      int code = held & ((1 << bits) - 1);
      if (heldBits < bits || code == end) {
        throw ImageFaults.cutShort();
      }
      held >>= bits;
      heldBits -= bits;
      if (code == reset) {
        last = end;
        bits = indexBits + 1;
        continue;
      }
      if (code > last) {
        throw ImageFaults.damaged("GIF", "its data does not unpack");
      }
      int start = filled;
      if (code < reset) {
        out[filled++] = (byte) code;
      } else {
        // The newest stretch ends with the first byte that is written here.
        for (int i = 0; i < lengths[code] && filled < count; i++) {
          out[filled++] = out[starts[code] + i];
        }
      }
      if (last + 1 < starts.length) {
        starts[++last] = start;
        lengths[last] = filled - start + 1;
        bits += last >> bits;
      }
    }
    return out;
  }
}
