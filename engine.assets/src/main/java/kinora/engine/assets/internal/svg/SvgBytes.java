package kinora.engine.assets.internal.svg;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import kinora.engine.api.AssetFile;

/** Gives the text of a drawing, which may be compressed, as a {@code .svgz} file is. */
public final class SvgBytes {
  private static final int MOST_UNPACKED = 16 << 20;

  private SvgBytes() {}

  public static String text(AssetFile file) throws IOException {
    return isGzip(file.bytes()) ? text(file.bytes()) : file.text();
  }

  static String text(byte[] bytes) throws IOException {
    var text = new String(isGzip(bytes) ? unpacked(bytes) : bytes, StandardCharsets.UTF_8);
    return text.substring(text.startsWith("\uFEFF") ? 1 : 0);
  }

  /** Returns whether a picture that is of no raster format may be a drawing. */
  static boolean mayBeSvg(byte[] bytes) {
    var start = new String(bytes, 0, Math.min(bytes.length, 256), StandardCharsets.UTF_8);
    return isGzip(bytes) || start.replace('\uFEFF', ' ').strip().startsWith("<");
  }

  private static boolean isGzip(byte[] bytes) {
    return bytes.length >= 2 && bytes[0] == 0x1F && bytes[1] == (byte) 0x8B;
  }

  private static byte[] unpacked(byte[] bytes) throws IOException {
    try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(bytes))) {
      byte[] text = in.readNBytes(MOST_UNPACKED);
      if (in.read() >= 0) {
        throw new IOException("it unpacks past the limit of 16 MiB; save it as a plain .svg");
      }
      return text;
    } catch (ZipException | EOFException e) {
      throw new IOException("the compressed drawing is cut short or damaged", e);
    }
  }
}
