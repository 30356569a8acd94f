package kinora.engine.assets.internal.zstd;

import java.util.Arrays;

/** The prefix code of a block's literals. A symbol's weight is higher as its code is shorter. */
final class HuffmanTable {
  private static final String UNSOUND = "a Huffman table is unsound";
  private static final int LONGEST_CODE = 11;
  private static final int SYMBOLS = 256;

  private final int longest;

  /** By the next bits, as many as the longest code has. */
  private final byte[] symbols;

  private final byte[] widths;

  /** Reads a code's description. The last symbol has the weight that the others leave. */
  HuffmanTable(FrameBytes in) throws BadFrame {
    int[] weights = new int[SYMBOLS];
    int header = in.next();
    int count = header < 128 ? coded(in.take(header), weights) : plain(in, header - 127, weights);
    int total = 0;
    for (int i = 0; i < count; i++) {
      total += (1 << weights[i]) >> 1;
    }
    longest = BackwardBits.highestBit(total) + 1;
    int rest = (1 << longest) - total;
    BadFrame.unless(total > 0 && longest <= LONGEST_CODE && Integer.bitCount(rest) == 1, UNSOUND);
    weights[count] = BackwardBits.highestBit(rest) + 1;
    symbols = new byte[1 << longest];
    widths = new byte[1 << longest];
    int at = 0;
    for (int weight = 1; weight <= longest; weight++) {
      for (int symbol = 0; symbol <= count; symbol++) {
        if (weights[symbol] == weight) {
          int end = at + (1 << (weight - 1));
          Arrays.fill(symbols, at, end, (byte) symbol);
          Arrays.fill(widths, at, end, (byte) (longest + 1 - weight));
          at = end;
        }
      }
    }
  }

  private static int plain(FrameBytes in, int count, int[] weights) throws BadFrame {
    for (int i = 0; i < count; i += 2) {
      int pair = in.next();
      weights[i] = pair >> 4;
      weights[i + 1] = pair & 15;
    }
    return count;
  }

  /** Two states take turns until the bits run out, and then the other gives one weight more. */
  private static int coded(FrameBytes in, int[] weights) throws BadFrame {
    FseTable table = FseTable.read(in, 6, LONGEST_CODE + 1);
    var bits = new BackwardBits(in);
    int[] states = {table.first(bits), table.first(bits)};
    BadFrame.unless(!bits.isOverdrawn(), UNSOUND);
    int count = 0;
    while (!bits.isOverdrawn()) {
      BadFrame.unless(count < SYMBOLS - 2, UNSOUND);
      int turn = count & 1;
      weights[count++] = table.symbol(states[turn]);
      states[turn] = table.next(states[turn], bits);
    }
    weights[count] = table.symbol(states[count & 1]);
    return count + 1;
  }

  /** Decodes one whole stream into a range of an array. */
  void decode(FrameBytes stream, byte[] into, int from, int to) throws BadFrame {
    var bits = new BackwardBits(stream);
    for (int i = from; i < to; i++) {
      int ahead = bits.peek(longest);
      into[i] = symbols[ahead];
      bits.skip(widths[ahead]);
    }
    bits.checkUsedUp();
  }
}
