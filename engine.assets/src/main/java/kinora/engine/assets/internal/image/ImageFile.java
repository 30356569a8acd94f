package kinora.engine.assets.internal.image;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageInputStream;
import kinora.engine.api.scene.Image;
import kinora.engine.assets.internal.source.SizeLimits;
import org.w3c.dom.Element;

/** Reads an image file through ImageIO, by its content and whatever its name. */
final class ImageFile {
  private static final Pattern JPEG_DAMAGE =
      Pattern.compile("Truncated|[Pp]remature end|bad Huffman|instead of RST");

  private ImageFile() {}

  static Image decode(byte[] bytes) throws IOException {
    PngChunks png = PngChunks.isPng(bytes) ? PngChunks.read(bytes) : null;
    var content = new ByteArrayInputStream(png == null ? bytes : png.essentials());
    try (var in = new MemoryCacheImageInputStream(content)) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
      ImageReader reader = readers.hasNext() ? readers.next() : null;
      // WBMP has no signature, so its reader claims files of all kinds.
      if (reader == null || reader.getFormatName().equalsIgnoreCase("wbmp")) {
        throw new IOException(
            bytes.length == 0 ? "the file is empty" : "it is not a PNG, JPEG, GIF or BMP image");
      }
      try {
        reader.setInput(in, true, true);
        BufferedImage read = read(reader);
        int[] argb =
            RasterSamples.toArgb(read, png == null ? new int[0] : png.transparentSamples());
        ExifOrientation orientation =
            png == null ? ExifOrientation.ofJpeg(bytes) : png.orientation();
        return reader.getFormatName().equalsIgnoreCase("gif")
            ? onGifCanvas(reader, bytes, read, argb)
            : orientation.apply(read.getWidth(), read.getHeight(), argb);
      } catch (EOFException e) {
        throw new IOException("the image is cut short", e);
      } catch (IIOException | RuntimeException e) {
        throw new IOException(undecodable(reader.getFormatName(), e), e);
      } finally {
        reader.dispose();
      }
    }
  }

  /** ImageIO's words are kept only where they are about the file, and not about its own code. */
  private static String undecodable(String format, Exception e) {
    if (e.getCause() instanceof EOFException) {
      return "the image is cut short";
    }
    boolean telling = e instanceof IIOException && e.getCause() == null && e.getMessage() != null;
    return "the %s is damaged, or of a rare kind%s; save it again"
        .formatted(format.toUpperCase(Locale.ROOT), telling ? " (" + e.getMessage() + ")" : "");
  }

  private static BufferedImage read(ImageReader reader) throws IOException {
    checkSize(reader.getWidth(0), reader.getHeight(0));
    // The JPEG reader only warns of missing or bad data, and fills in grey or noise.
    List<String> damage = new ArrayList<>();
    reader.addIIOReadWarningListener(
        (source, warning) -> {
          if (JPEG_DAMAGE.matcher(warning).find()) {
            damage.add(warning);
          }
        });
    BufferedImage read = reader.read(0);
    if (!damage.isEmpty()) {
      throw new IOException("the image is cut short or damaged: " + damage.get(0));
    }
    return read;
  }

  static void checkSize(long width, long height) throws IOException {
    String image = "an image of " + width + " x " + height;
    if (width < 1
        || height < 1
        || width > SizeLimits.IMAGE_SIDE
        || height > SizeLimits.IMAGE_SIDE) {
      throw new IOException(image + " is past the limits of 1 and 16384 pixels a side");
    }
    // The decoded pixels and the image's own copy of them exist together.
    SizeLimits.checkHeap(image, width * height * 8);
  }

  /** A GIF's first frame may cover only a part of its canvas. */
  private static Image onGifCanvas(
      ImageReader reader, byte[] bytes, BufferedImage frame, int[] argb) throws IOException {
    var tree =
        (IIOMetadataNode) reader.getImageMetadata(0).getAsTree("javax_imageio_gif_image_1.0");
    var place = (Element) tree.getElementsByTagName("ImageDescriptor").item(0);
    int left = Integer.parseInt(place.getAttribute("imageLeftPosition"));
    int top = Integer.parseInt(place.getAttribute("imageTopPosition"));
    ByteBuffer header = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    int width = Math.max(header.getChar(6), left + frame.getWidth());
    int height = Math.max(header.getChar(8), top + frame.getHeight());
    checkSize(width, height);
    int[] canvas = new int[width * height];
    for (int y = 0; y < frame.getHeight(); y++) {
      System.arraycopy(
          argb, y * frame.getWidth(), canvas, (top + y) * width + left, frame.getWidth());
    }
    return Image.ofArgb(width, height, canvas);
  }
}
