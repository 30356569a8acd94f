package kinora.engine.assets.internal.image;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import kinora.engine.api.scene.Image;
import kinora.engine.assets.internal.source.SizeLimits;

/** Reads the first frame of a GIF, on a clear canvas of the size that the file gives. */
final class GifReader {
  private static final int EXTENSION = 0x21;
  private static final int FRAME = 0x2C;
  private static final int GRAPHIC_CONTROL = 0xF9;
  private static final int HAS_PALETTE = 0x80;
  private static final int INTERLACED = 0x40;

  /** The first row of each pass, and the step to its others. */
  private static final int[][] PLAIN_PASSES = {{0, 1}};

  private static final int[][] INTERLACED_PASSES = {{0, 8}, {4, 8}, {2, 4}, {1, 2}};

  private final ByteBuffer in;
  private final int[] palette = new int[256];
  private boolean hasPalette;
  private int clearIndex = -1;

  private GifReader(byte[] bytes) {
    in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).position(6);
  }

  static boolean isGif(byte[] bytes) {
    String start = new String(bytes, 0, Math.min(6, bytes.length), StandardCharsets.ISO_8859_1);
    return start.equals("GIF87a") || start.equals("GIF89a");
  }

  static Image read(byte[] bytes) throws IOException {
    try {
      return new GifReader(bytes).read();
    } catch (BufferUnderflowException e) {
      throw ImageFaults.cutShort();
    }
  }

  private Image read() throws IOException {
    int width = in.getChar();
    int height = in.getChar();
    int flags = nextByte();
    in.getChar(); // The background and the pixels' shape, which viewers ignore.
    readPalette(flags);
    for (int block = nextByte(); block != FRAME; block = nextByte()) {
      if (block != EXTENSION) {
        throw ImageFaults.damaged("GIF", "no frame begins at byte " + (in.position() - 1));
      }
      int label = nextByte();
      byte[] data = joinedBlocks();
      if (label == GRAPHIC_CONTROL && data.length >= 4) {
        clearIndex = (data[0] & 1) == 0 ? -1 : data[3] & 0xFF;
      }
    }
    return readFrame(width, height);
  }

  private Image readFrame(int leastWidth, int leastHeight) throws IOException {
    int left = in.getChar();
    int top = in.getChar();
    int columns = in.getChar();
    int rows = in.getChar();
    int flags = nextByte();
    readPalette(flags);
    if (!hasPalette) {
      throw ImageFaults.damaged("GIF", "its palette is missing");
    }
    if (clearIndex >= 0) {
      palette[clearIndex] = 0;
    }
    int width = Math.max(leastWidth, left + columns);
    int height = Math.max(leastHeight, top + rows);
    SizeLimits.checkImage(columns, rows);
    SizeLimits.checkImage(width, height);
    byte[] indices = GifCodes.unpack(nextByte(), joinedBlocks(), columns * rows);
    int[] argb = new int[width * height];
    int next = 0;
    for (int[] pass : (flags & INTERLACED) == 0 ? PLAIN_PASSES : INTERLACED_PASSES) {
      for (int y = pass[0]; y < rows; y += pass[1]) {
        for (int x = 0; x < columns; x++) {
          argb[(top + y) * width + left + x] = palette[indices[next++] & 0xFF];
        }
      }
    }
    return Image.ofArgb(width, height, argb);
  }

  private void readPalette(int flags) {
    if ((flags & HAS_PALETTE) != 0) {
      hasPalette = true;
      for (int i = 0; i < palette.length; i++) {
        boolean listed = i < 2 << (flags & 7);
        palette[i] = 0xFF000000 | (listed ? nextByte() << 16 | nextByte() << 8 | nextByte() : 0);
      }
    }
  }

  /** Reads blocks that each begin with their length, up to an empty one. */
  private byte[] joinedBlocks() {
    var joined = new ByteArrayOutputStream();
    byte[] block = new byte[255];
    for (int length = nextByte(); length > 0; length = in.hasRemaining() ? nextByte() : 0) {
      in.get(block, 0, length);
      joined.write(block, 0, length);
    }
    return joined.toByteArray();
  }

  private int nextByte() {
    return in.get() & 0xFF;
  }
}
