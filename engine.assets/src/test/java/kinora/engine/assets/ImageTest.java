package kinora.engine.assets;

import static kinora.engine.assets.Fixture.refused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Image;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImageTest {
  @TempDir Path folder;

  private Image load(byte[] bytes) {
    try (AssetScope assets = new Fixture(folder).with("i.png", bytes).open()) {
      return assets.image("i.png");
    }
  }

  /** Writes a PNG of one row, with extra chunks given in hex. */
  private static byte[] png(int width, int depth, int type, String row, Map<String, String> extra)
      throws IOException {
    var out = new ByteArrayOutputStream();
    out.write(HexFormat.of().parseHex("89504E470D0A1A0A"));
    var header = ByteBuffer.allocate(13).putInt(width).putInt(1).put((byte) depth).put((byte) type);
    chunk(out, "IHDR", header.array());
    for (var each : new TreeMap<>(extra).entrySet()) {
      chunk(out, each.getKey(), HexFormat.of().parseHex(each.getValue()));
    }
    var data = new ByteArrayOutputStream();
    try (var deflater = new DeflaterOutputStream(data)) {
      deflater.write(HexFormat.of().parseHex("00" + row));
    }
    chunk(out, "IDAT", data.toByteArray());
    chunk(out, "IEND", new byte[0]);
    return out.toByteArray();
  }

  private static void chunk(ByteArrayOutputStream out, String type, byte[] data) {
    var chunk = ByteBuffer.allocate(data.length + 12).putInt(data.length);
    chunk.put(type.getBytes(StandardCharsets.US_ASCII)).put(data);
    var crc = new CRC32();
    crc.update(chunk.array(), 4, data.length + 4);
    out.writeBytes(chunk.putInt((int) crc.getValue()).array());
  }

  @ParameterizedTest
  @CsvSource({
    // depth, colour type, row, PLTE, tRNS, the two pixels
    "1, 0, 80,,, FFFFFFFF, FF000000",
    "1, 0, 80,, 0001, 00000000, FF000000",
    "2, 0, 60,, 0002, FF555555, 00000000",
    "4, 0, 8F,, 000F, FF888888, 00000000",
    "8, 0, 8040,,, FF808080, FF404040",
    "16, 0, 80808081,, 8081, FF808080, 00000000",
    "8, 4, 80FF4000,,, FF808080, 00000000",
    "16, 4, 8080FFFFFFFF8080,,, FF808080, 80FFFFFF",
    "8, 2, 102030405060,, 004000500060, FF102030, 00000000",
    "16, 2, 101020203030FFFF00008080,,, FF102030, FFFF0080",
    "1, 3, 40, 102030FF0000, FF80, FF102030, 80FF0000",
    "8, 3, 0100, 808080404040,, FF404040, FF808080",
    "8, 6, 102030FF00FF0080,,, FF102030, 8000FF00",
    "16, 6, 101020203030FFFF0000FFFF00008080,,, FF102030, 8000FF00",
  })
  void everyColourTypeKeepsItsSamples(
      int depth, int type, String row, String palette, String clear, String left, String right)
      throws IOException {
    Map<String, String> extra = new TreeMap<>(Map.of("gAMA", "000186A0"));
    extra.compute("PLTE", (name, none) -> palette);
    extra.compute("tRNS", (name, none) -> clear);
    assertArrayEquals(
        new int[] {HexFormat.fromHexDigits(left), HexFormat.fromHexDigits(right)},
        load(png(2, depth, type, row, extra)).toArgb());
  }

  static byte[] grey(String format) throws IOException {
    var grey = new BufferedImage(64, 64, BufferedImage.TYPE_BYTE_GRAY);
    int[] samples = new int[64 * 64];
    Arrays.fill(samples, 128);
    grey.getRaster().setPixels(0, 0, 64, 64, samples);
    var out = new ByteArrayOutputStream();
    ImageIO.write(grey, format, out);
    return out.toByteArray();
  }

  @ParameterizedTest
  @ValueSource(strings = {"png", "jpeg", "gif", "bmp"})
  void greyStaysGreyAndACutFileIsRefused(String format) throws IOException {
    byte[] whole = grey(format);
    assertEquals(0xFF808080, load(whole).argb(63, 63));
    refused(() -> load(Arrays.copyOf(whole, whole.length - 20)), "i.png");
  }

  /** Its last row of pixels is alone in its blocks. */
  private static String noisyJpeg() throws IOException {
    return noisyJpeg(ImageWriteParam.MODE_DISABLED, 0);
  }

  private static String noisyJpeg(int progressiveMode, int blocksPerRestart) throws IOException {
    var noise = new BufferedImage(40, 33, BufferedImage.TYPE_INT_RGB);
    noise.setRGB(0, 0, 40, 33, new Random(1).ints(40 * 33).toArray(), 0, 40);
    var out = new ByteArrayOutputStream();
    ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
    ImageWriteParam settings = writer.getDefaultWriteParam();
    settings.setProgressiveMode(progressiveMode);
    IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(noise), settings);
    if (blocksPerRestart > 0) {
      String format = metadata.getNativeMetadataFormatName();
      var tree = metadata.getAsTree(format);
      var restarts = new IIOMetadataNode("dri");
      restarts.setAttribute("interval", String.valueOf(blocksPerRestart));
      tree.getLastChild().insertBefore(restarts, tree.getLastChild().getFirstChild());
      metadata.setFromTree(format, tree);
    }
    try (var stream = new MemoryCacheImageOutputStream(out)) {
      writer.setOutput(stream);
      writer.write(null, new IIOImage(noise, null, metadata), settings);
    }
    return out.toString(StandardCharsets.ISO_8859_1);
  }

  private int[] pixels(String file) {
    return load(file.getBytes(StandardCharsets.ISO_8859_1)).toArgb();
  }

  @ParameterizedTest
  @CsvSource({
    // Padding before the end, padding in the header, a later JFIF, and a phone's scan header.
    "ffd9, 0101010101010101010101010101010101010101ffd9",
    "ffc00011, 000000ffc00011",
    "4a4649460001, 4a4649460003",
    "0311003f00, 0311000000"
  })
  void aJpegWithAHarmlessFaultLoadsWhole(String sound, String faulty) throws IOException {
    String whole = noisyJpeg();
    String changed = whole.replace(latin(sound), latin(faulty));
    assertNotEquals(whole, changed);
    assertArrayEquals(pixels(whole), pixels(changed));
  }

  private static String latin(String hex) {
    return new String(HexFormat.of().parseHex(hex), StandardCharsets.ISO_8859_1);
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 20, 21, 54, 400})
  void aJpegThatLacksDataIsRefusedThoughItHasItsEnd(int lost) throws IOException {
    String whole = noisyJpeg();
    String gapped = whole.substring(0, whole.length() - lost) + latin("ffd9");
    refused(() -> pixels(gapped), "i.png", "cut short or damaged");
  }

  @Test
  void aProgressiveJpegThatIsCutBetweenScansIsRefused() throws IOException {
    String whole = noisyJpeg(ImageWriteParam.MODE_DEFAULT, 0);
    String table = latin("ffc4");
    for (int at = whole.indexOf(table); at >= 0; at = whole.indexOf(table, at + 1)) {
      String cut = whole.substring(0, at);
      refused(() -> pixels(cut), "i.png");
    }
  }

  @Test
  void aProgressiveJpegMayHavePaddingBetweenScans() throws IOException {
    String whole = noisyJpeg(ImageWriteParam.MODE_DEFAULT, 0);
    String table = latin("ffc4");
    for (int at = whole.indexOf(table); at >= 0; at = whole.indexOf(table, at + 1)) {
      String padded = whole.substring(0, at) + latin("01").repeat(20) + whole.substring(at);
      assertArrayEquals(pixels(whole), pixels(padded), "padded at " + at);
    }
  }

  /** Webcams pad before restart markers. */
  @Test
  void aJpegWithRestartsMayHavePaddingButMayLackNoPart() throws IOException {
    String whole = noisyJpeg(ImageWriteParam.MODE_DISABLED, 2);
    String second = latin("ffd1");
    assertArrayEquals(
        pixels(whole), pixels(whole.replace(second, latin("00").repeat(30) + second)));
    int at = whole.indexOf(second);
    String shortRun = whole.substring(0, at - 40) + whole.substring(at);
    refused(() -> pixels(shortRun), "i.png", "ends before its picture");
    String lostRun = whole.substring(0, at) + whole.substring(whole.indexOf(latin("ffd2")));
    refused(() -> pixels(lostRun), "i.png", "a part of a scan is missing");
  }

  @Test
  void aJpegInPrintersInksKeepsItsColour() throws IOException {
    try (InputStream file = ImageTest.class.getResourceAsStream("/cmyk.jpg")) {
      int pixel = load(file.readAllBytes()).argb(8, 4);
      for (int shift = 0; shift < 32; shift += 8) {
        assertEquals(0xFFC86428 >> shift & 0xFF, pixel >> shift & 0xFF, 2.0);
      }
    }
  }

  /** The stored picture is 1 2 3 over 4 5 6; the results are those of ImageMagick's auto-orient. */
  @ParameterizedTest
  @CsvSource({
    "1, 3, 123456",
    "2, 3, 321654",
    "3, 3, 654321",
    "4, 3, 456123",
    "5, 2, 142536",
    "6, 2, 415263",
    "7, 2, 635241",
    "8, 2, 362514",
    "9, 3, 123456"
  })
  void aPhotoIsTurnedAsItsExifSays(int code, int columns, String blocks) throws IOException {
    var stored = new BufferedImage(24, 16, BufferedImage.TYPE_BYTE_GRAY);
    for (int i = 0; i < 24 * 16; i++) {
      stored.getRaster().setSample(i % 24, i / 24, 0, 40 * (1 + i % 24 / 8 + i / 24 / 8 * 3));
    }
    String motorola = "4d4d002a000000080001011200030000000100%02x000000000000".formatted(code);
    String intel = "49492a000800000001001201030001000000%02x00000000000000".formatted(code);
    for (String format : List.of("jpeg", "png")) {
      for (String exif : List.of(motorola, intel)) {
        Image image = load(withExif(stored, format, exif));
        assertEquals(8 * columns, image.width());
        var found = new StringBuilder();
        for (int i = 0; i < 6; i++) {
          found.append(((image.argb(i % columns * 8 + 4, i / columns * 8 + 4) & 0xFF) + 20) / 40);
        }
        assertEquals(blocks, found.toString(), format);
      }
    }
  }

  private static byte[] withExif(BufferedImage image, String format, String exif)
      throws IOException {
    var plain = new ByteArrayOutputStream();
    ImageIO.write(image, format, plain);
    int header = format.equals("png") ? 33 : 20;
    var out = new ByteArrayOutputStream();
    out.write(plain.toByteArray(), 0, header);
    if (format.equals("png")) {
      chunk(out, "eXIf", HexFormat.of().parseHex(exif));
    } else {
      out.writeBytes(HexFormat.of().parseHex("ffe10022457869660000" + exif));
    }
    out.write(plain.toByteArray(), header, plain.size() - header);
    return out.toByteArray();
  }

  @Test
  void aSavedImageLoadsUnchanged() {
    Image image = Image.ofArgb(2, 2, new int[] {0xFF123456, 0x80FF8040, 0, -1});
    assertArrayEquals(image.toArgb(), load(Png.encode(image)).toArgb());
  }

  @Test
  void badFilesNameTheirFault() throws IOException {
    refused(() -> load(new byte[0]), "empty");
    refused(() -> load("<html>".getBytes(StandardCharsets.UTF_8)), "a web page");
    refused(() -> load(png(16_385, 8, 0, "00", Map.of())), "16385 x 1", "16384");
    byte[] damaged = png(2, 8, 0, "8040", Map.of());
    damaged[44] ^= 1;
    refused(() -> load(damaged), "IDAT", "checksum");
    byte[] cut = Arrays.copyOf(grey("bmp"), 2000);
    refused(() -> load(cut), "cut short");
  }

  @Test
  @Tag("samples")
  void everySampleLoadsAndInterlacingChangesNothing() {
    try (AssetScope assets = new Fixture(Fixture.samples("png")).open()) {
      int pairs = 0;
      for (String path : assets.list("")) {
        if (path.startsWith("basi")) {
          Image plain = assets.image(path.replace("basi", "basn"));
          assertArrayEquals(plain.toArgb(), assets.image(path).toArgb(), path);
          pairs++;
        } else if (path.startsWith("x")) {
          refused(() -> assets.image(path), path);
        } else if (path.endsWith(".png")) {
          assertTrue(assets.image(path).width() > 0);
        }
      }
      assertEquals(15, pairs);
    }
  }
}
