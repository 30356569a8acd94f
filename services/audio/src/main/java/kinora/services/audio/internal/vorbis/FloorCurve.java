package kinora.services.audio.internal.vorbis;

import java.util.Arrays;

/** A spectrum's outline, as straight lines in decibels. Section 7 of Vorbis I: floor 1. */
final class FloorCurve {
  /** The most points that a header can give a curve. */
  static final int MOST_POINTS = 2 + 31 * 8;

  private static final int[] RANGES = {256, 128, 86, 64};
  private static final float[] AMPLITUDES = amplitudes();

  /** Marks a height that no line is drawn to. */
  private static final int UNUSED = 1 << 16;

  private final Codebook[] books;
  private final PointClass[] partitions;
  private final int multiplier;
  private final int range;
  private final int[] xs;
  private final int[] leftToRight;
  private final int[] lowNeighbours;
  private final int[] highNeighbours;

  /** How a few points are coded: a first word chooses the book of each. */
  private static final class PointClass {
    final int points;
    final int choiceBits;
    final int chooser;
    final int[] choices;

    PointClass(PacketBits header, int bookCount) {
      points = header.read(3) + 1;
      choiceBits = header.read(2);
      chooser = choiceBits == 0 ? -1 : header.readIndex(8, bookCount, "a codebook");
      choices = new int[1 << choiceBits];
      for (int i = 0; i < choices.length; i++) {
        choices[i] = header.readIndex(8, bookCount + 1, "a codebook") - 1;
      }
    }
  }

  FloorCurve(PacketBits header, Codebook[] books) {
    if (header.readIndex(16, 2, "a kind of floor") == 0) {
      throw new IllegalArgumentException(
          "it uses floor 0, as only the earliest Vorbis encoders did; save it again");
    }
    this.books = books;
    partitions = readPartitions(header, books.length);
    multiplier = header.read(2) + 1;
    range = RANGES[multiplier - 1];
    xs = readXs(header);
    leftToRight = new int[xs.length];
    lowNeighbours = new int[xs.length];
    highNeighbours = new int[xs.length];
    for (int i = 0; i < xs.length; i++) {
      int rank = 0;
      highNeighbours[i] = 1;
      for (int other = 0; other < xs.length; other++) {
        header.require(other == i || xs[other] != xs[i], "a floor with a point twice");
        rank += xs[other] < xs[i] ? 1 : 0;
        if (other < i && xs[other] < xs[i] && xs[other] > xs[lowNeighbours[i]]) {
          lowNeighbours[i] = other;
        } else if (other < i && xs[other] > xs[i] && xs[other] < xs[highNeighbours[i]]) {
          highNeighbours[i] = other;
        }
      }
      leftToRight[rank] = i;
    }
  }

  private static PointClass[] readPartitions(PacketBits header, int bookCount) {
    var numbers = new int[header.read(5)];
    int highest = -1;
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = header.read(4);
      highest = Math.max(highest, numbers[i]);
    }
    var classes = new PointClass[highest + 1];
    Arrays.setAll(classes, i -> new PointClass(header, bookCount));
    var partitions = new PointClass[numbers.length];
    Arrays.setAll(partitions, i -> classes[numbers[i]]);
    return partitions;
  }

  private int[] readXs(PacketBits header) {
    int width = header.read(4);
    var all = new int[MOST_POINTS];
    all[1] = 1 << width;
    int count = 2;
    for (PointClass partition : partitions) {
      for (int i = 0; i < partition.points; i++) {
        all[count++] = header.read(width);
      }
    }
    return Arrays.copyOf(all, count);
  }

  /** Reads the height of each point, and returns false if the channel is silent. */
  boolean read(PacketBits bits, int[] heights) {
    if (!bits.readFlag()) {
      return false;
    }
    heights[0] = Math.min(range - 1, bits.read(PacketBits.width(range - 1)));
    heights[1] = Math.min(range - 1, bits.read(PacketBits.width(range - 1)));
    int point = 2;
    for (PointClass partition : partitions) {
      int choice = partition.chooser < 0 ? 0 : books[partition.chooser].words.read(bits);
      for (int i = 0; i < partition.points; i++, choice >>= partition.choiceBits) {
        int book = partition.choices[choice & (partition.choices.length - 1)];
        place(point++, book < 0 ? 0 : books[book].words.read(bits), heights);
      }
    }
    return !bits.isOverrun();
  }

  /** A point is coded by how far it lies from the line between its earlier neighbours. */
  private void place(int point, int code, int[] heights) {
    int low = lowNeighbours[point];
    int high = highNeighbours[point];
    int from = heights[low] & ~UNUSED;
    int to = heights[high] & ~UNUSED;
    int predicted = from + (to - from) * (xs[point] - xs[low]) / (xs[high] - xs[low]);
    if (code <= 0) {
      heights[point] = predicted | UNUSED;
      return;
    }
    int above = range - predicted;
    int height;
    if (code >= 2 * Math.min(above, predicted)) {
      height = above > predicted ? code : range - 1 - code;
    } else {
      height = code % 2 == 1 ? predicted - (code + 1) / 2 : predicted + code / 2;
    }
    heights[low] = from;
    heights[high] = to;
    heights[point] = Math.max(0, Math.min(range - 1, height));
  }

  /** Multiplies the first {@code size} lines of a spectrum by the curve. */
  void apply(int[] heights, float[] spectrum, int size) {
    int x = 0;
    int y = heights[0] * multiplier;
    for (int i = 1; i < xs.length; i++) {
      int point = leftToRight[i];
      if ((heights[point] & UNUSED) == 0) {
        int nextY = heights[point] * multiplier;
        applyLine(x, y, xs[point], nextY, spectrum, size);
        x = xs[point];
        y = nextY;
      }
    }
    if (x < size) {
      applyLine(x, y, size, y, spectrum, size);
    }
  }

  private static void applyLine(int x0, int y0, int x1, int y1, float[] spectrum, int size) {
    int run = x1 - x0;
    int step = (y1 - y0) / run;
    int remainder = Math.abs(y1 - y0) % run;
    int carry = y1 < y0 ? -1 : 1;
    for (int x = x0, y = y0, error = 0, end = Math.min(x1, size); x < end; x++) {
      spectrum[x] *= AMPLITUDES[y];
      y += step;
      error += remainder;
      if (error >= run) {
        error -= run;
        y += carry;
      }
    }
  }

  /** The heights divide 140 decibels into 256 steps, of which the top one is full scale. */
  private static float[] amplitudes() {
    var table = new float[256];
    for (int i = 0; i < table.length; i++) {
      table[i] = (float) StrictMath.exp((i - 255) * (140.0 / 256) * 0.11512925);
    }
    return table;
  }
}
