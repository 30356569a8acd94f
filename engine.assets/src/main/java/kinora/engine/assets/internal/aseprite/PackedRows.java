package kinora.engine.assets.internal.aseprite;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;

/** Unpacks stored pixels a row at a time, so that a cel is never whole in memory. */
final class PackedRows implements AutoCloseable {
  private final Inflater inflater = new Inflater();
  private final InputStream in;

  PackedRows(AsepriteBytes stored, boolean compressed) {
    in =
        compressed
            ? new BufferedInputStream(new InflaterInputStream(stored.rest(), inflater, 1024), 1024)
            : stored.rest();
  }

  void fill(byte[] row) throws IOException {
    int count;
    try {
      count = in.readNBytes(row, 0, row.length);
    } catch (IOException e) {
      throw AsepriteBytes.damaged("its pixels do not unpack");
    }
    if (count < row.length) {
      throw AsepriteBytes.damaged("a cel or tileset has fewer pixels than its size says");
    }
  }

  @Override
  public void close() {
    inflater.end();
  }
}
