package kinora.engine.assets.internal.zstd;

import java.util.Arrays;

/** The states of a finite state entropy code: each has a symbol, and a way to the next state. */
final class FseTable {
  private static final String UNSOUND = "a table of probabilities is unsound";

  /** The share of a symbol that is rarer than one state. */
  private static final int RARE = -1;

  private final int accuracy;
  private final byte[] symbols;
  private final byte[] widths;
  private final short[] baselines;

  /** Takes the share of each symbol. They add up to 2 to the power of the accuracy. */
  FseTable(int accuracy, int... shares) {
    this.accuracy = accuracy;
    int size = 1 << accuracy;
    symbols = new byte[size];
    widths = new byte[size];
    baselines = new short[size];
    spread(shares);
    int[] next = new int[shares.length];
    Arrays.setAll(next, symbol -> Math.abs(shares[symbol]));
    for (int state = 0; state < size; state++) {
      int rank = next[symbols[state]]++;
      widths[state] = (byte) (accuracy - BackwardBits.highestBit(rank));
      baselines[state] = (short) ((rank << widths[state]) - size);
    }
  }

  /** Gives rare symbols the last states, and scatters the others over the rest. */
  private void spread(int[] shares) {
    int size = symbols.length;
    int common = size;
    for (int symbol = 0; symbol < shares.length; symbol++) {
      if (shares[symbol] == RARE) {
        symbols[--common] = (byte) symbol;
      }
    }
    int state = 0;
    for (int symbol = 0; symbol < shares.length; symbol++) {
      for (int i = 0; i < shares[symbol]; i++) {
        symbols[state] = (byte) symbol;
        do {
          state = (state + size / 2 + size / 8 + 3) & (size - 1);
        } while (state >= common);
      }
    }
  }

  /** Returns the code that gives one symbol for ever, and takes no bits. */
  static FseTable constant(int symbol, int alphabet) throws BadFrame {
    BadFrame.unless(symbol < alphabet, UNSOUND);
    int[] shares = new int[symbol + 1];
    shares[symbol] = 1;
    return new FseTable(0, shares);
  }

  /** Reads the description of a code whose symbols are below {@code alphabet}. */
  static FseTable read(FrameBytes in, int mostAccuracy, int alphabet) throws BadFrame {
    int accuracy = 5 + in.bits(0, 4);
    BadFrame.unless(accuracy <= mostAccuracy, UNSOUND);
    int[] shares = new int[alphabet];
    int at = 4;
    for (int symbol = 0, left = 1 << accuracy; left > 0; symbol++) {
      BadFrame.unless(symbol < alphabet, UNSOUND);
      // A value is from 0 to left + 1, and the lowest few are written with one bit less.
      int width = BackwardBits.highestBit(left + 1);
      int shorter = (2 << width) - (left + 2);
      int value = in.bits(at, width);
      at += width;
      if (value >= shorter && in.bits(at++, 1) == 1) {
        value += (1 << width) - shorter;
      }
      shares[symbol] = value - 1;
      left -= Math.abs(value - 1);
      for (int zeros = value == 1 ? 3 : 0; zeros == 3; at += 2) {
        zeros = in.bits(at, 2);
        symbol += zeros;
      }
    }
    in.take((at + 7) / 8);
    return new FseTable(accuracy, shares);
  }

  int first(BackwardBits bits) {
    return bits.read(accuracy);
  }

  int symbol(int state) {
    return symbols[state];
  }

  int next(int state, BackwardBits bits) {
    return baselines[state] + bits.read(widths[state]);
  }
}
