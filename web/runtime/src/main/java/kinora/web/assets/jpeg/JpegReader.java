package kinora.web.assets.jpeg;

import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.List;
import kinora.engine.assets.internal.platform.AssetPlatform.Pixels;
import org.jspecify.annotations.Nullable;

/** Reads a baseline or progressive JPEG of 8 bits, as ITU-T T.81 gives them. */
public final class JpegReader {
  private static final int BASELINE = 0xC0;
  private static final int EXTENDED = 0xC1;
  private static final int PROGRESSIVE = 0xC2;
  private static final int CODES = 0xC4;
  private static final int FIRST_RESTART = 0xD0;
  private static final int END = 0xD9;
  private static final int SCAN = 0xDA;
  private static final int STEPS = 0xDB;
  private static final int RESTART_INTERVAL = 0xDD;
  private static final int APP0 = 0xE0;
  private static final int APP1 = 0xE1;
  private static final int APP14 = 0xEE;
  private static final int JFIF = 0x4A464946;
  private static final int ADOBE = 0x41646F62;

  /** Encoders write about ten. Each costs a pass over the picture, for as few as a dozen bytes. */
  private static final int MOST_SCANS = 500;

  private final byte[] bytes;
  private final @Nullable HuffmanTable[] codes = new HuffmanTable[8];
  private final int[][] steps = new int[4][0];
  private @Nullable JpegFrame frame;
  private int at = 2;
  private int scans;
  private int restartInterval;
  private boolean hasJfif;
  private boolean hasExif;

  /** How Adobe's segment says that the colours are stored: 0 is as they are. Without one, -1. */
  private int transform = -1;

  private JpegReader(byte[] bytes) {
    this.bytes = bytes;
  }

  /** Returns the pixels of a file that begins as a JPEG does. */
  public static Pixels read(byte[] bytes) throws IOException {
    try {
      return new JpegReader(bytes).read();
    } catch (BufferUnderflowException e) {
      throw JpegFaults.damaged("a segment is too short");
    }
  }

  private Pixels read() throws IOException {
    for (int marker = nextMarker(); marker != END; marker = nextMarker()) {
      boolean bare = marker < BASELINE || (marker >= FIRST_RESTART && marker < END);
      if (!bare) {
        take(marker, nextSegment());
      }
    }
    JpegFrame whole = frame();
    if (whole.channels.stream().anyMatch(channel -> channel.steps.length == 0)) {
      throw JpegFaults.dataEnds();
    }
    int[] argb = JpegColours.toArgb(whole, isLuma(whole.channels));
    return new Pixels(whole.width, whole.height, argb, false);
  }

  private int nextMarker() throws IOException {
    at = ScanBits.nextMarker(bytes, at) + 2;
    return bytes[at - 1] & 0xFF;
  }

  private ByteBuffer nextSegment() throws IOException {
    int length = Math.max(2, ByteBuffer.wrap(bytes, at, bytes.length - at).getChar());
    if (length > bytes.length - at) {
      throw JpegFaults.dataEnds();
    }
    at += length;
    return ByteBuffer.wrap(bytes, at - length + 2, length - 2).slice();
  }

  private void take(int marker, ByteBuffer segment) throws IOException {
    switch (marker) {
      case BASELINE, EXTENDED, PROGRESSIVE -> {
        if (frame != null) {
          throw JpegFaults.damaged("it has two headers");
        }
        frame = new JpegFrame(segment, marker == PROGRESSIVE, bytes.length);
      }
      case CODES -> {
        while (segment.hasRemaining()) {
          int number = segment.get();
          codes[(number >> 2 & 4) | (number & 3)] = new HuffmanTable(segment);
        }
      }
      case STEPS -> readSteps(segment);
      case RESTART_INTERVAL -> restartInterval = segment.getChar();
      case SCAN -> readScan(segment);
      case APP0 -> hasJfif |= segment.limit() >= 14 && segment.getInt() == JFIF;
      case APP1 -> hasExif = true;
      case APP14 -> {
        if (segment.limit() >= 12 && segment.getInt() == ADOBE) {
          transform = segment.get(11) & 0xFF;
        }
      }
      default -> {
        if (marker < FIRST_RESTART) {
          throw JpegFaults.damaged("it is lossless, hierarchical or arithmetically coded");
        }
      }
    }
  }

  private void readSteps(ByteBuffer segment) {
    while (segment.hasRemaining()) {
      int number = segment.get() & 0xFF;
      int[] table = new int[64];
      for (int k = 0; k < table.length; k++) {
        table[k] = number > 15 ? segment.getChar() : segment.get() & 0xFF;
      }
      steps[number & 3] = table;
    }
  }

  private void readScan(ByteBuffer header) throws IOException {
    if (++scans > MOST_SCANS) {
      throw JpegFaults.damaged("it has more than the limit of " + MOST_SCANS + " scans");
    }
    var bits = new ScanBits(bytes, at);
    var scan = new JpegScan(header, frame(), codes, bits);
    for (JpegChannel channel : scan.channels()) {
      channel.steps = channel.steps.length > 0 ? channel.steps : steps[channel.tableNumber];
      if (channel.steps.length == 0) {
        throw JpegFaults.damaged("a table of steps is missing");
      }
    }
    scan.read(restartInterval);
    at = bits.position();
  }

  private JpegFrame frame() throws IOException {
    if (frame == null) {
      throw JpegFaults.damaged("its header is missing");
    }
    return frame;
  }

  /** A file need not say how its colours are stored, so this goes by the signs that Java does. */
  private boolean isLuma(List<JpegChannel> channels) {
    if (channels.size() == 1) {
      return false;
    }
    boolean subsampled = channels.stream().anyMatch(each -> each.stretchX * each.stretchY > 1);
    if (channels.size() == 4) {
      return transform > 0 || subsampled;
    }
    if (hasJfif || transform >= 0) {
      return hasJfif || transform > 0;
    }
    List<Integer> ids = channels.stream().map(channel -> channel.id).toList();
    return !ids.equals(List.of((int) 'R', (int) 'G', (int) 'B'))
        && (hasExif || subsampled || ids.equals(List.of(1, 2, 3)));
  }
}
