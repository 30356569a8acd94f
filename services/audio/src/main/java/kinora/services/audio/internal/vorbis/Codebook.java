package kinora.services.audio.internal.vorbis;

import java.util.Arrays;

/** Codewords that stand for numbers, and perhaps for vectors. Section 3 of Vorbis I. */
final class Codebook {
  private static final int SYNC = 0x564342;

  final int dimensions;
  final int entries;
  final HuffmanTree words;

  /** Each entry's vector in turn, or nothing if the book holds only numbers. */
  final float[] vectors;

  /**
   * Reads a codebook.
   *
   * @param room the most that its entries times its dimensions may be
   */
  Codebook(PacketBits header, int room) {
    header.require(header.read(24) == SYNC, "a codebook without its mark");
    dimensions = header.read(16);
    entries = header.read(24);
    header.require(dimensions > 0, "a codebook of no dimensions");
    header.require((long) entries * dimensions <= room, "codebooks larger than any encoder's");
    words = new HuffmanTree(header.readFlag() ? readRuns(header) : readLengths(header), header);
    int lookup = header.readIndex(4, 3, "a kind of codebook");
    vectors = lookup == 0 ? new float[0] : readVectors(header, lookup);
  }

  private byte[] readLengths(PacketBits header) {
    var lengths = new byte[entries];
    boolean sparse = header.readFlag();
    for (int i = 0; i < entries; i++) {
      lengths[i] = (byte) (sparse && !header.readFlag() ? 0 : header.read(5) + 1);
    }
    return lengths;
  }

  private byte[] readRuns(PacketBits header) {
    var lengths = new byte[entries];
    for (int done = 0, length = header.read(5) + 1; done < entries; length++) {
      int run = header.read(PacketBits.width(entries - done));
      header.require(length <= 32 && run <= entries - done, "a codebook with too many lengths");
      Arrays.fill(lengths, done, done + run, (byte) length);
      done += run;
    }
    return lengths;
  }

  private float[] readVectors(PacketBits header, int lookup) {
    float least = unpack(header.read(32));
    float step = unpack(header.read(32));
    int width = header.read(4) + 1;
    boolean accumulates = header.readFlag();
    boolean lattice = lookup == 1;
    var values = new float[lattice ? latticeSide() : entries * dimensions];
    for (int i = 0; i < values.length; i++) {
      values[i] = header.read(width) * step + least;
    }
    var all = new float[entries * dimensions];
    for (int entry = 0, at = 0; entry < entries; entry++) {
      float last = 0;
      for (int i = 0, digits = entry; i < dimensions; i++, at++, digits /= values.length) {
        all[at] = values[lattice ? digits % values.length : at] + last;
        last = accumulates ? all[at] : 0;
      }
    }
    return all;
  }

  /** Returns the greatest number whose power of the dimensions is at most the entries. */
  private int latticeSide() {
    int side = 0;
    while (fits(side + 1)) {
      side++;
    }
    return side;
  }

  private boolean fits(int side) {
    long power = 1;
    for (int i = 0; i < dimensions && power <= entries; i++) {
      power *= side;
    }
    return power <= entries;
  }

  private static float unpack(int bits) {
    int mantissa = bits & 0x1FFFFF;
    double scale = Double.longBitsToDouble((long) ((bits >> 21 & 0x3FF) - 788 + 1023) << 52);
    return (float) ((bits < 0 ? -mantissa : mantissa) * scale);
  }
}
