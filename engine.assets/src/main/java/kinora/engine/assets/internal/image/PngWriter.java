package kinora.engine.assets.internal.image;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import kinora.engine.api.scene.Image;

/** Writes an image as an 8-bit RGBA PNG. */
public final class PngWriter {
  /** zlib's level. Higher ones take several times as long, for a few percent. */
  private static final int EFFORT = 4;

  private PngWriter() {}

  public static byte[] write(Image image) {
    var file = new ByteArrayOutputStream();
    file.writeBytes(ByteBuffer.allocate(8).putLong(PngChunks.SIGNATURE).array());
    ByteBuffer header = ByteBuffer.allocate(13).putInt(image.width()).putInt(image.height());
    addChunk(file, "IHDR", header.put((byte) 8).put((byte) PngColours.RGBA).array());
    addChunk(file, "IDAT", packedRows(image));
    addChunk(file, "IEND", new byte[0]);
    return file.toByteArray();
  }

  private static byte[] packedRows(Image image) {
    var packed = new ByteArrayOutputStream();
    var deflater = new Deflater(EFFORT);
    try (OutputStream out = new DeflaterOutputStream(packed, deflater, 1 << 15)) {
      // Flat art and screenshots pack best with no filter.
      ByteBuffer row = ByteBuffer.allocate(1 + 4 * image.width());
      for (int y = 0; y < image.height(); y++) {
        row.clear().put((byte) PngFilters.NONE);
        for (int argb : image.region(0, y, image.width(), 1).toArgb()) {
          row.putInt(Integer.rotateLeft(argb, 8));
        }
        out.write(row.array());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      deflater.end();
    }
    return packed.toByteArray();
  }

  private static void addChunk(ByteArrayOutputStream file, String type, byte[] data) {
    ByteBuffer chunk = ByteBuffer.allocate(data.length + 12).putInt(data.length);
    chunk.put(type.getBytes(StandardCharsets.US_ASCII)).put(data);
    var crc = new CRC32();
    crc.update(chunk.array(), 4, data.length + 4);
    file.writeBytes(chunk.putInt((int) crc.getValue()).array());
  }
}
