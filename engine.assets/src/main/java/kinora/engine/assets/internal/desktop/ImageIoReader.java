package kinora.engine.assets.internal.desktop;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.util.Iterator;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import kinora.engine.assets.internal.platform.AssetPlatform.Pixels;
import kinora.engine.assets.internal.source.SizeLimits;

/** Reads JPEG, and whatever else ImageIO knows by its content. */
final class ImageIoReader {
  private ImageIoReader() {}

  static Pixels decode(byte[] bytes) throws IOException {
    try (var in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
      ImageReader reader = readers.hasNext() ? readers.next() : null;
      // WBMP has no signature, so its reader claims files of all kinds.
      if (reader == null || reader.getFormatName().equalsIgnoreCase("wbmp")) {
        throw new IOException("it is not a PNG, JPEG, GIF, BMP, TGA or Aseprite image");
      }
      try {
        reader.setInput(in, true, true);
        var warned = new AtomicBoolean();
        reader.addIIOReadWarningListener((source, warning) -> warned.set(true));
        SizeLimits.checkImage(reader.getWidth(0), reader.getHeight(0));
        BufferedImage read = reader.read(0);
        int[] argb = RasterSamples.toArgb(read);
        return new Pixels(read.getWidth(), read.getHeight(), argb, warned.get());
      } catch (EOFException | IIOException | RuntimeException e) {
        throw new IOException(undecodable(reader.getFormatName(), e), e);
      } finally {
        reader.dispose();
      }
    }
  }

  /** ImageIO's words are kept only where they are about the file, and not about its own code. */
  private static String undecodable(String format, Exception e) {
    if (e instanceof EOFException || e.getCause() instanceof EOFException) {
      return "the image is cut short";
    }
    boolean telling = e instanceof IIOException && e.getCause() == null && e.getMessage() != null;
    return "the %s is damaged, or of a rare kind%s; save it again"
        .formatted(format.toUpperCase(Locale.ROOT), telling ? " (" + e.getMessage() + ")" : "");
  }
}
