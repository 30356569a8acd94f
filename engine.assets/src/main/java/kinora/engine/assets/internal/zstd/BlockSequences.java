package kinora.engine.assets.internal.zstd;

import org.jspecify.annotations.Nullable;

/**
 * Carries out the sequences of one frame's blocks. Each writes some literals, and then a match: a
 * copy of bytes that lie some offset back.
 */
final class BlockSequences {
  // For each code of a length, the number of bits that follow it.
  private static final int[] LITERAL_BITS = {
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 3, 3, 4, 6, 7, 8, 9, 10, 11,
    12, 13, 14, 15, 16
  };
  private static final int[] MATCH_BITS = {
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16
  };
  private static final int[] LITERAL_BASES = bases(0, LITERAL_BITS);
  private static final int[] MATCH_BASES = bases(3, MATCH_BITS);
  private static final int OFFSET_CODES = 32;

  // The shares of the codes that a block may use without describing them.
  private static final int[] LITERAL_SHARES = {
    4, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 2, 1, 1, 1, 1, 1,
    -1, -1, -1, -1
  };
  private static final int[] MATCH_SHARES = {
    1, 4, 3, 2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
    1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1
  };
  private static final int[] OFFSET_SHARES = {
    1, 1, 1, 1, 1, 1, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1
  };
  private static final FseTable USUAL_LITERALS = new FseTable(6, LITERAL_SHARES);
  private static final FseTable USUAL_MATCHES = new FseTable(6, MATCH_SHARES);
  private static final FseTable USUAL_OFFSETS = new FseTable(5, OFFSET_SHARES);

  /** The last three offsets, the latest first. */
  private final long[] recent = {1, 4, 8};

  private @Nullable FseTable literalCode;
  private @Nullable FseTable offsetCode;
  private @Nullable FseTable matchCode;

  /** Each code's lengths begin where those of the one before end. */
  private static int[] bases(int first, int[] bits) {
    int[] bases = new int[bits.length];
    bases[0] = first;
    for (int i = 1; i < bits.length; i++) {
      bases[i] = bases[i - 1] + (1 << bits[i - 1]);
    }
    return bases;
  }

  /** Writes a block's content, given what follows its literals. */
  void run(FrameBytes block, FrameBytes literals, FrameWindow window) throws BadFrame {
    int count = block.next();
    if (count >= 128) {
      count = count < 255 ? ((count - 128) << 8) + block.next() : (int) block.number(2) + 0x7F00;
    }
    if (count > 0) {
      run(count, block, literals, window);
    } else {
      BadFrame.unless(block.left() == 0, "a block has bytes to spare");
    }
    window.append(literals, literals.left());
  }

  private void run(int count, FrameBytes block, FrameBytes literals, FrameWindow window)
      throws BadFrame {
    int modes = block.next();
    BadFrame.unless(modes % 4 == 0, "a reserved bit is set");
    literalCode = code(modes >> 6, block, USUAL_LITERALS, literalCode, 9, LITERAL_BITS.length);
    offsetCode = code(modes >> 4, block, USUAL_OFFSETS, offsetCode, 8, OFFSET_CODES);
    matchCode = code(modes >> 2, block, USUAL_MATCHES, matchCode, 9, MATCH_BITS.length);
    var bits = new BackwardBits(block);
    int literalState = literalCode.first(bits);
    int offsetState = offsetCode.first(bits);
    int matchState = matchCode.first(bits);
    for (int left = count; left > 0; left--) {
      int width = offsetCode.symbol(offsetState);
      long offset = (1L << width) + bits.read(width);
      int match = matchCode.symbol(matchState);
      int matchLength = MATCH_BASES[match] + bits.read(MATCH_BITS[match]);
      int literal = literalCode.symbol(literalState);
      int literalLength = LITERAL_BASES[literal] + bits.read(LITERAL_BITS[literal]);
      BadFrame.unless(literalLength <= literals.left(), "a block uses more literals than it has");
      window.append(literals, literalLength);
      window.repeat(distance(offset, literalLength), matchLength);
      if (left > 1) {
        literalState = literalCode.next(literalState, bits);
        matchState = matchCode.next(matchState, bits);
        offsetState = offsetCode.next(offsetState, bits);
      }
    }
    bits.checkUsedUp();
  }

  private static FseTable code(
      int mode, FrameBytes block, FseTable usual, @Nullable FseTable last, int accuracy, int codes)
      throws BadFrame {
    FseTable code =
        switch (mode & 3) {
          case 0 -> usual;
          case 1 -> FseTable.constant(block.next(), codes);
          case 2 -> FseTable.read(block, accuracy, codes);
          default -> last;
        };
    if (code == null) {
      throw new BadFrame("a block uses a table of probabilities that no earlier one has");
    }
    return code;
  }

  /**
   * The values 1 to 3 name recent offsets, counted from the second where no literal comes first.
   */
  private long distance(long value, int literalLength) {
    int rank = value > 3 ? 3 : (int) value - (literalLength == 0 ? 0 : 1);
    long distance = value > 3 ? value - 3 : rank == 3 ? recent[0] - 1 : recent[rank];
    for (int i = Math.min(rank, 2); i > 0; i--) {
      recent[i] = recent[i - 1];
    }
    recent[0] = distance;
    return distance;
  }
}
