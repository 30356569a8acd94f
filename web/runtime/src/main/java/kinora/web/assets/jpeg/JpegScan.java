package kinora.web.assets.jpeg;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One pass over the blocks of some channels. In a progressive file it holds a band of their
 * coefficients, and either their high bits or one further bit.
 */
final class JpegScan {
  /** A channel with its tables, and its last block's mean, from which the next one's is coded. */
  private static final class Member {
    final JpegChannel channel;
    final @Nullable HuffmanTable means;
    final @Nullable HuffmanTable details;
    int mean;

    Member(JpegChannel channel, @Nullable HuffmanTable means, @Nullable HuffmanTable details) {
      this.channel = channel;
      this.means = means;
      this.details = details;
    }
  }

  private final JpegFrame frame;
  private final ScanBits bits;
  private final List<Member> members = new ArrayList<>();
  private final int first;
  private final int last;
  private final boolean refining;
  private final int shift;

  /** How many blocks from here on have no new coefficient in the band. */
  private int emptyBlocks;

  /** Reads a scan's header. The tables are four for means and then four for details. */
  JpegScan(ByteBuffer header, JpegFrame frame, @Nullable HuffmanTable[] tables, ScanBits bits)
      throws IOException {
    this.frame = frame;
    this.bits = bits;
    List<JpegChannel> unused = new ArrayList<>(frame.channels);
    for (int count = header.get() & 0xFF; count > 0; count--) {
      JpegChannel channel = take(unused, header.get() & 0xFF);
      int numbers = header.get();
      members.add(new Member(channel, tables[numbers >> 4 & 3], tables[4 + (numbers & 3)]));
    }
    // Some phones write nonsense here when the file is not progressive.
    first = frame.progressive ? header.get() & 0xFF : 0;
    last = frame.progressive ? header.get() & 0xFF : 63;
    int precision = frame.progressive ? header.get() & 0xFF : 0;
    refining = precision > 15;
    shift = precision & 15;
    boolean soundBand = first == 0 ? last == 0 : first <= last && last < 64 && members.size() == 1;
    if (members.isEmpty() || (frame.progressive && !soundBand)) {
      throw JpegFaults.damaged("a scan's header makes no sense");
    }
  }

  private static JpegChannel take(List<JpegChannel> unused, int id) throws IOException {
    for (int i = 0; i < unused.size(); i++) {
      if (unused.get(i).id == id) {
        return unused.remove(i);
      }
    }
    throw JpegFaults.damaged("there is no channel " + id);
  }

  List<JpegChannel> channels() {
    return members.stream().map(member -> member.channel).toList();
  }

  /** Reads every block, with a restart after each so many units unless that is 0. */
  void read(int restartInterval) throws IOException {
    boolean alone = members.size() == 1;
    JpegChannel only = members.get(0).channel;
    int columns = alone ? (only.width + 7) / 8 : frame.unitsAcross();
    int rows = alone ? (only.height + 7) / 8 : frame.unitsDown();
    for (int unit = 0; unit < columns * rows; unit++) {
      if (restartInterval > 0 && unit > 0 && unit % restartInterval == 0) {
        bits.restart();
        emptyBlocks = 0;
        members.forEach(member -> member.mean = 0);
      }
      for (int i = 0; i < members.size(); i++) {
        Member member = members.get(i);
        int across = alone ? 1 : member.channel.across;
        int down = alone ? 1 : member.channel.down;
        for (int block = 0; block < across * down; block++) {
          int row = unit / columns * down + block / across;
          int column = unit % columns * across + block % across;
          readBlock(member, (row * member.channel.blocksPerRow + column) * 64);
        }
      }
    }
  }

  private void readBlock(Member member, int block) throws IOException {
    short[] values = member.channel.coefficients;
    if (first == 0 && refining) {
      values[block] = (short) (values[block] | bits.unsigned(1) << shift);
    } else if (first == 0) {
      member.mean += bits.signed(bits.symbol(present(member.means)) & 15);
      values[block] = (short) (member.mean << shift);
    }
    if (last > 0 && refining) {
      refineBand(present(member.details), values, block);
    } else if (last > 0) {
      readBand(present(member.details), values, block);
    }
  }

  private static HuffmanTable present(@Nullable HuffmanTable table) throws IOException {
    if (table == null) {
      throw JpegFaults.damaged("a table of codes is missing");
    }
    return table;
  }

  /** Each symbol gives the zeros before a coefficient, and how many bits that takes. */
  private void readBand(HuffmanTable table, short[] values, int block) throws IOException {
    for (int k = Math.max(1, first); emptyBlocks == 0 && k <= last; k++) {
      int symbol = bits.symbol(table);
      int zeros = symbol >> 4;
      int size = symbol & 15;
      k += zeros;
      if (size > 0) {
        values[block + Math.min(k, 63)] = (short) (bits.signed(size) << shift);
      } else if (zeros < 15) {
        emptyBlocks = frame.progressive ? (1 << zeros) + bits.unsigned(zeros) : 1;
      }
    }
    emptyBlocks = Math.max(0, emptyBlocks - 1);
  }

  private void refineBand(HuffmanTable table, short[] values, int block) throws IOException {
    int k = first;
    while (emptyBlocks == 0 && k <= last) {
      int symbol = bits.symbol(table);
      int zeros = symbol >> 4;
      if ((symbol & 15) == 0 && zeros < 15) {
        emptyBlocks = (1 << zeros) + bits.unsigned(zeros);
      } else {
        int fresh = (symbol & 15) == 0 ? 0 : bits.signed(1) << shift;
        k = refineUpToZero(values, block, k, zeros);
        if (k <= last) {
          values[block + k++] = (short) fresh;
        }
      }
    }
    if (emptyBlocks > 0) {
      refineUpToZero(values, block, k, 64);
      emptyBlocks--;
    }
  }

  /** Passes over some zeros, giving all else its next bit, and returns where the next zero is. */
  private int refineUpToZero(short[] values, int block, int from, int zeros) throws IOException {
    int k = from;
    for (int left = zeros; k <= last; k++) {
      int value = values[block + k];
      if (value == 0 && left-- == 0) {
        break;
      }
      if (value != 0 && bits.unsigned(1) == 1) {
        values[block + k] = (short) (value + (Integer.signum(value) << shift));
      }
    }
    return k;
  }
}
