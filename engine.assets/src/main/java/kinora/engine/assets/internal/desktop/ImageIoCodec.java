package kinora.engine.assets.internal.desktop;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import kinora.engine.api.scene.Image;
import kinora.engine.assets.internal.platform.AssetPlatform.Pixels;
import kinora.engine.assets.internal.source.SizeLimits;
import org.w3c.dom.Element;

/** Reads images through ImageIO, by their content and whatever their names, and writes PNG. */
public final class ImageIoCodec {
  private ImageIoCodec() {}

  static Pixels decode(byte[] bytes, int[] transparent) throws IOException {
    try (var in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
      ImageReader reader = readers.hasNext() ? readers.next() : null;
      // WBMP has no signature, so its reader claims files of all kinds.
      if (reader == null || reader.getFormatName().equalsIgnoreCase("wbmp")) {
        throw new IOException(
            bytes.length == 0 ? "the file is empty" : "it is not a PNG, JPEG, GIF or BMP image");
      }
      try {
        reader.setInput(in, true, true);
        var warned = new AtomicBoolean();
        reader.addIIOReadWarningListener((source, warning) -> warned.set(true));
        SizeLimits.checkImage(reader.getWidth(0), reader.getHeight(0));
        BufferedImage read = reader.read(0);
        int[] argb = RasterSamples.toArgb(read, transparent);
        var pixels = new Pixels(read.getWidth(), read.getHeight(), argb, warned.get());
        return reader.getFormatName().equalsIgnoreCase("gif")
            ? onGifCanvas(reader, bytes, pixels)
            : pixels;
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

  /** A GIF's first frame may cover only a part of its canvas. */
  private static Pixels onGifCanvas(ImageReader reader, byte[] bytes, Pixels frame)
      throws IOException {
    var tree =
        (IIOMetadataNode) reader.getImageMetadata(0).getAsTree("javax_imageio_gif_image_1.0");
    var place = (Element) tree.getElementsByTagName("ImageDescriptor").item(0);
    int left = Integer.parseInt(place.getAttribute("imageLeftPosition"));
    int top = Integer.parseInt(place.getAttribute("imageTopPosition"));
    ByteBuffer header = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    int width = Math.max(header.getChar(6), left + frame.width());
    int height = Math.max(header.getChar(8), top + frame.height());
    SizeLimits.checkImage(width, height);
    int[] canvas = new int[width * height];
    for (int y = 0; y < frame.height(); y++) {
      System.arraycopy(
          frame.argb(), y * frame.width(), canvas, (top + y) * width + left, frame.width());
    }
    return new Pixels(width, height, canvas, frame.warned());
  }

  static byte[] encodePng(Image image) {
    var copy = new BufferedImage(image.width(), image.height(), BufferedImage.TYPE_INT_ARGB);
    for (int y = 0; y < image.height(); y++) {
      int[] row = image.region(0, y, image.width(), 1).toArgb();
      copy.getRaster().setDataElements(0, y, row.length, 1, row);
    }
    var bytes = new ByteArrayOutputStream();
    try (var out = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(copy, "png", out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  public static void writePng(Image image, Path file) throws IOException {
    Files.write(file, encodePng(image));
  }
}
