package kinora.services.audio.internal.vorbis;

import java.util.Arrays;
import java.util.List;

/** A spectrum's detail, as sums of codebooks' vectors. Section 8 of Vorbis I. */
final class Residue {
  private static final int PASSES = 8;
  private static final int STRIDED = 0;
  private static final int INTERLEAVED = 2;

  private final Codebook[] books;
  private final int kind;
  private final int begin;
  private final int end;
  private final int partitionSize;
  private final Codebook classBook;

  /** For each class of partition and each pass, a book's number or -1. */
  private final int[][] passBooks;

  Residue(PacketBits header, Codebook[] books) {
    this.books = books;
    kind = header.readIndex(16, 3, "a kind of residue");
    begin = header.read(24);
    end = header.read(24);
    partitionSize = header.read(24) + 1;
    var cascades = new int[header.read(6) + 1];
    classBook = books[header.readIndex(8, books.length, "a codebook")];
    for (int i = 0; i < cascades.length; i++) {
      cascades[i] = header.read(3) | (header.readFlag() ? header.read(5) << 3 : 0);
    }
    passBooks = new int[cascades.length][PASSES];
    for (int i = 0; i < cascades.length; i++) {
      for (int pass = 0; pass < PASSES; pass++) {
        boolean used = (cascades[i] >> pass & 1) != 0;
        int book = used ? header.readIndex(8, books.length, "a codebook") : -1;
        header.require(
            !used || books[book].vectors.length == books[book].entries * books[book].dimensions,
            "a residue whose codebook holds no vectors");
        passBooks[i][pass] = book;
      }
    }
  }

  /**
   * Adds to the first {@code size} lines of some channels' spectra.
   *
   * @param scratch room for the lines of them all
   */
  void read(PacketBits bits, List<VorbisChannel> channels, int size, float[] scratch) {
    var coded = new float[channels.size()][];
    int count = 0;
    for (VorbisChannel channel : channels) {
      if (channel.hasResidue) {
        coded[count++] = channel.spectrum;
      }
    }
    int stride = channels.size();
    if (kind != INTERLEAVED || stride == 1) {
      readPasses(bits, Arrays.copyOf(coded, count), size);
    } else if (count > 0) {
      Arrays.fill(scratch, 0, stride * size, 0);
      readPasses(bits, new float[][] {scratch}, stride * size);
      for (int channel = 0; channel < stride; channel++) {
        float[] spectrum = channels.get(channel).spectrum;
        for (int i = 0; i < size; i++) {
          spectrum[i] = scratch[i * stride + channel];
        }
      }
    }
  }

  private void readPasses(PacketBits bits, float[][] targets, int size) {
    int partitions = Math.max(0, Math.min(end, size) - begin) / partitionSize;
    var classes = new byte[targets.length][partitions];
    for (int pass = 0; pass < PASSES; pass++) {
      for (int partition = 0; partition < partitions && !bits.isOverrun(); partition++) {
        if (pass == 0 && partition % classBook.dimensions == 0) {
          for (byte[] each : classes) {
            readClasses(bits, each, partition);
          }
        }
        for (int i = 0; i < targets.length; i++) {
          int book = passBooks[classes[i][partition]][pass];
          if (book >= 0) {
            readPartition(bits, books[book], targets[i], begin + partition * partitionSize, size);
          }
        }
      }
    }
  }

  /** One word gives the classes of several partitions, as its digits. */
  private void readClasses(PacketBits bits, byte[] classes, int first) {
    int digits = classBook.words.read(bits);
    for (int i = first + classBook.dimensions - 1; i >= first && digits > 0; i--) {
      if (i < classes.length) {
        classes[i] = (byte) (digits % passBooks.length);
      }
      digits /= passBooks.length;
    }
  }

  private void readPartition(PacketBits bits, Codebook book, float[] target, int start, int size) {
    int dimensions = book.dimensions;
    float[] vectors = book.vectors;
    int words = (partitionSize + (kind == STRIDED ? 0 : dimensions - 1)) / dimensions;
    int wordStep = kind == STRIDED ? 1 : dimensions;
    int valueStep = kind == STRIDED ? words : 1;
    for (int word = 0; word < words; word++) {
      int from = book.words.read(bits) * dimensions;
      if (from < 0) {
        return;
      }
      for (int i = 0, to = start + word * wordStep; i < dimensions && to < size; i++) {
        target[to] += vectors[from + i];
        to += valueStep;
      }
    }
  }
}
