package kinora.engine.assets.internal.tiled;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Base64;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import kinora.engine.assets.internal.data.BadValue;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.TooLarge;
import kinora.engine.assets.internal.zstd.BadFrame;
import kinora.engine.assets.internal.zstd.ZstdStream;
import org.jspecify.annotations.Nullable;

/**
 * The ids of a block of cells, a row at a time, so that compressed data is never held whole.
 *
 * @param packed null where the ids are a list
 */
record TileIds(DataValue data, int columns, int rows, @Nullable InputStream packed)
    implements AutoCloseable {
  private static final String RESTORE = "restore the file, or save it again in Tiled";

  static TileIds open(DataValue layer, DataValue data, int columns, int rows) {
    if (layer.get("encoding").oneOf("csv", "base64").equals("csv")) {
      if (data.cells().length != columns * rows) {
        throw data.fault(
            "%s x %s cells need %s tile ids, but there are %s"
                .formatted(columns, rows, columns * rows, data.cells().length));
      }
      return new TileIds(data, columns, rows, null);
    }
    String method = layer.get("compression").oneOf("", "gzip", "zlib", "zstd");
    byte[] bytes = decoded(data);
    var in = new ByteArrayInputStream(bytes);
    try {
      InputStream packed =
          switch (method) {
            case "gzip" -> new GZIPInputStream(in);
            case "zlib" -> new InflaterInputStream(in);
            case "zstd" -> new ZstdStream(bytes, 4L * columns * rows);
            default -> in;
          };
      return new TileIds(data, columns, rows, packed);
    } catch (IOException e) {
      throw damaged(data, e);
    }
  }

  /** Decodes base64 that may have blanks, or throws {@link IllegalArgumentException}. */
  static byte[] base64(DataValue data) {
    return Base64.getDecoder().decode(data.text().replaceAll("\\s+", ""));
  }

  private static byte[] decoded(DataValue data) {
    try {
      return base64(data);
    } catch (IllegalArgumentException e) {
      throw new BadValue(
          data.place(), "the tile data is not base64, as its encoding says; " + RESTORE, e);
    }
  }

  private static BadValue damaged(DataValue data, IOException e) {
    if (e instanceof BadFrame) {
      String problem = "the tile data is damaged: " + e.getMessage() + "; " + RESTORE;
      return new BadValue(data.place(), problem, e);
    }
    if (e instanceof TooLarge) {
      String fix = "; lower the map's compression level in Tiled, or choose zlib";
      return new BadValue(data.place(), e.getMessage() + fix, e);
    }
    String cause =
        e instanceof EOFException ? "is cut short" : "is damaged, or not compressed as it says";
    return new BadValue(data.place(), "the tile data " + cause + "; " + RESTORE, e);
  }

  /** Returns a row's ids. The rows must be read in order, from 0. */
  IntBuffer row(int row) {
    if (packed == null) {
      return IntBuffer.wrap(data.cells(), row * columns, columns);
    }
    try {
      byte[] bytes = packed.readNBytes(4 * columns);
      boolean fewer = bytes.length < 4 * columns;
      if (fewer || (row == rows - 1 && packed.read() >= 0)) {
        throw data.fault(
            "the tile data of %s x %s cells holds %s than its %s bytes"
                .formatted(columns, rows, fewer ? "fewer" : "more", 4L * columns * rows));
      }
      return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
    } catch (IOException e) {
      throw damaged(data, e);
    }
  }

  @Override
  public void close() throws IOException {
    if (packed != null) {
      packed.close();
    }
  }
}
