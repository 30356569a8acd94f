package kinora.engine.assets;

import static kinora.engine.assets.Fixture.refused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Image;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The engine's readers of PNG, GIF and BMP and its writer of PNG, against the JDK's. */
class ImageFormatsTest {
  private final Random random = new Random(7);

  @TempDir Path folder;

  private Image load(byte[] bytes) {
    try (AssetScope assets = new Fixture(folder).with("i", bytes).open()) {
      return assets.image("i");
    }
  }

  @ParameterizedTest
  @CsvSource({
    // format, bits to a pixel, interlaced, compression
    "png, 1, true,",
    "png, 2, false,",
    "png, 4, true,",
    "png, 8, false,",
    "png, 24, true,",
    "png, 32, false,",
    "png, 32, true,",
    "gif, 1, false,",
    "gif, 4, false,",
    "gif, 8, false,",
    "gif, 8, true,",
    "bmp, 1, false,",
    "bmp, 4, false,",
    "bmp, 8, false,",
    "bmp, 8, false, BI_RLE8",
    "bmp, 16, false, BI_BITFIELDS",
    "bmp, 24, false,",
    "bmp, 24, false, BI_PNG",
  })
  void whatTheJdkWritesLoadsAsItWas(
      String format, int bits, boolean interlaced, @Nullable String compression)
      throws IOException {
    for (int most : new int[] {1, 3, 9, 9, 40, 200}) {
      // The JDK cannot write runs for a picture that is one pixel wide.
      int width = (compression == null ? 1 : 2) + random.nextInt(most);
      int height = 1 + random.nextInt(most);
      BufferedImage drawn = streaks(blank(width, height, bits));
      Image loaded = load(write(drawn, format, interlaced, compression));
      assertEquals(width, loaded.width());
      assertArrayEquals(imageOf(drawn).toArgb(), loaded.toArgb(), width + " x " + height);
    }
  }

  @Test
  void theJdkReadsASavedImage() throws IOException {
    Image image = imageOf(streaks(blank(301, 203, 32)));
    BufferedImage read = ImageIO.read(new ByteArrayInputStream(Png.encode(image)));
    assertArrayEquals(image.toArgb(), read.getRGB(0, 0, 301, 203, null, 0, 301));
  }

  @Test
  void aGifsFrameLiesOnAClearCanvas() {
    // 3 x 2, red and blue, of which red is clear; a frame of blue and red at (1, 1).
    String start =
        "474946383961 03000200800000 ff00000000ff 21f9040100000000 2c0100010002000100 00";
    assertArrayEquals(
        new int[] {0, 0, 0, 0, 0xFF0000FF, 0}, load(hex(start + "02020c0a003b")).toArgb());
    refused(() -> load(hex(start + "02024c01003b")), "cut short");
    refused(() -> load(hex(start + "02023c0a003b")), "the GIF is damaged");
  }

  @Test
  void aBmpMayRunFromTheTopAndHaveAlpha() {
    String file =
        "424d 00000000 00000000 46000000 38000000 01000000 feffffff 0100 2000 03000000"
            + "00".repeat(20)
            + "0000ff00 00ff0000 ff000000 000000ff 302010ff 00ff0080";
    assertArrayEquals(new int[] {0xFF102030, 0x8000FF00}, load(hex(file)).toArgb());
    refused(() -> load(hex(file.replace("2000 03", "2000 09"))), "compression 9 at 32 bits");
  }

  @Test
  void aBmpsRunsMayAlternateListAndSkip() {
    String header = "424d 00000000 00000000 42000000 28000000 06000000 02000000 0100 0400 02000000";
    String palette = "00".repeat(20) + "00000000 01000000 02000000";
    // Five as they are, the row's end; one skipped, three by turns, the picture's end.
    Image image = load(hex(header + palette + "0005 12210000 0000" + "00020100 0321 0001"));
    int[] blues = Arrays.stream(image.toArgb()).map(argb -> argb ^ 0xFF000000).toArray();
    assertArrayEquals(new int[] {0, 2, 1, 2, 0, 0, 1, 2, 2, 1, 0, 0}, blues);
  }

  private static byte[] hex(String digits) {
    return HexFormat.of().parseHex(digits.replace(" ", ""));
  }

  private BufferedImage blank(int width, int height, int bits) {
    if (bits > 8) {
      int type = bits == 24 ? BufferedImage.TYPE_INT_RGB : BufferedImage.TYPE_INT_ARGB;
      return new BufferedImage(
          width, height, bits == 16 ? BufferedImage.TYPE_USHORT_565_RGB : type);
    }
    byte[] colours = new byte[3 << bits];
    random.nextBytes(colours);
    var palette = new IndexColorModel(bits, 1 << bits, colours, 0, false);
    int type = bits == 8 ? BufferedImage.TYPE_BYTE_INDEXED : BufferedImage.TYPE_BYTE_BINARY;
    return new BufferedImage(width, height, type, palette);
  }

  /** Fills an image with noise and with runs of one colour. */
  private BufferedImage streaks(BufferedImage image) {
    int[] sizes = image.getSampleModel().getSampleSize();
    int[] samples = new int[sizes.length];
    for (int i = 0; i < image.getWidth() * image.getHeight(); i++) {
      if (random.nextInt(3) == 0) {
        Arrays.setAll(samples, band -> random.nextInt(1 << sizes[band]));
      }
      image.getRaster().setPixel(i % image.getWidth(), i / image.getWidth(), samples);
    }
    return image;
  }

  private static Image imageOf(BufferedImage image) {
    int width = image.getWidth();
    int height = image.getHeight();
    return Image.ofArgb(width, height, image.getRGB(0, 0, width, height, null, 0, width));
  }

  private static byte[] write(
      BufferedImage image, String format, boolean interlaced, @Nullable String compression)
      throws IOException {
    ImageWriter writer = ImageIO.getImageWritersByFormatName(format).next();
    ImageWriteParam settings = writer.getDefaultWriteParam();
    if (settings.canWriteProgressive()) {
      settings.setProgressiveMode(
          interlaced ? ImageWriteParam.MODE_DEFAULT : ImageWriteParam.MODE_DISABLED);
    }
    if (compression != null) {
      settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
      settings.setCompressionType(compression);
    }
    var out = new ByteArrayOutputStream();
    try (var stream = new MemoryCacheImageOutputStream(out)) {
      writer.setOutput(stream);
      writer.write(null, new IIOImage(image, null, null), settings);
    }
    return out.toByteArray();
  }
}
