package kinora.engine.assets.internal.zstd;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads the literals of one frame's blocks: the bytes that repeat nothing before them. */
final class BlockLiterals {
  private static final int RAW = 0;
  private static final int RUN = 1;
  private static final int WITH_TABLE = 2;

  /** The latest code, which a later block may use again. */
  private @Nullable HuffmanTable table;

  /** Returns a block's literals, of which there may be {@code most}. */
  FrameBytes read(FrameBytes block, int most) throws BadFrame {
    int kind = block.bits(0, 2);
    int format = block.bits(2, 2);
    if (kind == RAW || kind == RUN) {
      long written = format % 2 == 0 ? block.next() >> 3 : block.number(2 + format / 2) >> 4;
      int size = checked(written, most);
      if (kind == RAW) {
        return block.take(size);
      }
      byte[] run = new byte[size];
      Arrays.fill(run, (byte) block.next());
      return new FrameBytes(run, 0, size);
    }
    int length = Math.max(3, format + 2);
    int width = 4 * length - 2;
    long sizes = block.number(length) >> 4;
    byte[] literals = new byte[checked(sizes & ((1 << width) - 1), most)];
    FrameBytes coded = block.take(sizes >> width);
    if (kind == WITH_TABLE) {
      table = new HuffmanTable(coded);
    }
    if (table == null) {
      throw new BadFrame("a block uses a Huffman table that no earlier one has");
    }
    if (format == 0) {
      table.decode(coded, literals, 0, literals.length);
    } else {
      decodeQuarters(table, coded, literals);
    }
    return new FrameBytes(literals, 0, literals.length);
  }

  private static int checked(long size, int most) throws BadFrame {
    BadFrame.unless(size <= most, FrameWindow.TOO_LONG);
    return (int) size;
  }

  private static void decodeQuarters(HuffmanTable table, FrameBytes coded, byte[] literals)
      throws BadFrame {
    int quarter = (literals.length + 3) / 4;
    BadFrame.unless(3 * quarter <= literals.length, "a block has too few literals for its streams");
    FrameBytes lengths = coded.take(6);
    for (int i = 0; i < 3; i++) {
      table.decode(coded.take(lengths.number(2)), literals, i * quarter, (i + 1) * quarter);
    }
    table.decode(coded, literals, 3 * quarter, literals.length);
  }
}
