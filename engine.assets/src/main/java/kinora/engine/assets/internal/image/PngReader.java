package kinora.engine.assets.internal.image;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import kinora.engine.api.scene.Image;
import kinora.engine.assets.internal.platform.AssetPlatform.Pixels;

/** Reads a PNG of any colour type and depth. Of an animated one, it reads the still picture. */
public final class PngReader {
  /** The pixels that are stored together: the first, and the steps to the others. */
  private record Pass(int left, int top, int across, int down) {}

  private static final List<Pass> PLAIN = List.of(new Pass(0, 0, 1, 1));
  private static final List<Pass> INTERLACED =
      List.of(
          new Pass(0, 0, 8, 8),
          new Pass(4, 0, 8, 8),
          new Pass(0, 4, 4, 8),
          new Pass(2, 0, 4, 4),
          new Pass(0, 2, 2, 4),
          new Pass(1, 0, 2, 2),
          new Pass(0, 1, 1, 2));

  /** The most bytes that one byte of a zlib stream can stand for. */
  private static final int BEST_RATIO = 1032;

  private static final int BUFFER_BYTES = 1 << 15;

  private final int width;
  private final int height;
  private final PngColours colours;
  private final int[] argb;

  private PngReader(PngChunks png) throws IOException {
    width = png.header.getInt(0);
    height = png.header.getInt(4);
    colours = new PngColours(png);
    if ((long) width * height * colours.bitsPerPixel() / 8 / BEST_RATIO > png.packed.size()) {
      throw ImageFaults.cutShort();
    }
    argb = new int[width * height];
  }

  public static Image read(byte[] bytes) throws IOException {
    var png = new PngChunks(bytes);
    Pixels stored = stored(png);
    return png.orientation.upright(stored.width(), stored.height(), stored.argb());
  }

  /** Returns the pixels as they are stored: not premultiplied, and not turned upright. */
  static Pixels stored(byte[] bytes) throws IOException {
    return stored(new PngChunks(bytes));
  }

  private static Pixels stored(PngChunks png) throws IOException {
    int interlacing = png.header.get(12) & 0xFF;
    if (png.header.getChar(10) != 0 || interlacing > 1) {
      throw ImageFaults.damaged("PNG", "its way of packing, filtering or interlacing is unknown");
    }
    var reader = new PngReader(png);
    var inflater = new Inflater();
    var packed = new ByteArrayInputStream(png.packed.toByteArray());
    try (var rows =
        new BufferedInputStream(
            new InflaterInputStream(packed, inflater, BUFFER_BYTES), BUFFER_BYTES)) {
      for (Pass pass : interlacing == 0 ? PLAIN : INTERLACED) {
        reader.readPass(pass, rows);
      }
    } finally {
      inflater.end();
    }
    return new Pixels(reader.width, reader.height, reader.argb, false);
  }

  private void readPass(Pass pass, InputStream rows) throws IOException {
    int[] pixels = new int[(width - pass.left + pass.across - 1) / pass.across];
    int step = (colours.bitsPerPixel() + 7) / 8;
    byte[] row = new byte[step + (pixels.length * colours.bitsPerPixel() + 7) / 8];
    byte[] above = new byte[row.length];
    for (int y = pass.top; y < height && pixels.length > 0; y += pass.down) {
      PngFilters.undo(readRow(rows, row, step), row, above, step);
      colours.convert(row, step, pixels);
      for (int x = 0, at = y * width + pass.left; x < pixels.length; x++, at += pass.across) {
        argb[at] = pixels[x];
      }
      byte[] spare = above;
      above = row;
      row = spare;
    }
  }

  /** Fills a row from an index on, and returns its filter. */
  private static int readRow(InputStream rows, byte[] row, int start) throws IOException {
    int filter;
    int count;
    try {
      filter = rows.read();
      count = rows.readNBytes(row, start, row.length - start);
    } catch (EOFException e) {
      throw ImageFaults.cutShort();
    } catch (IOException e) {
      throw ImageFaults.damaged("PNG", "its data does not unpack");
    }
    if (count < row.length - start) {
      throw ImageFaults.cutShort();
    }
    if (filter > PngFilters.PAETH) {
      throw ImageFaults.damaged("PNG", "there is no row filter " + filter);
    }
    return filter;
  }
}
