package kinora.web.tests.assets;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import kinora.web.tests.Sites;
import org.w3c.dom.Element;

/** Sound and damaged images of each format, written by the JDK. */
final class SampleImages {
  private static final Random RANDOM = new Random(5);

  private SampleImages() {}

  static void write() throws IOException {
    for (String format : List.of("png", "gif", "bmp", "jpeg")) {
      byte[] whole = noise(format, 150, 130);
      SampleFiles.put("images/whole." + format, whole);
      SampleFiles.put("images/cut." + format, Arrays.copyOf(whole, whole.length / 2));
    }
    // The sizes are of the picture, and of the pixels that share a sample of colour.
    for (int[] sizes :
        new int[][] {
          {41, 33, 1, 1},
          {41, 33, 2, 1},
          {41, 33, 2, 2},
          {32, 16, 2, 2},
          {3, 3, 2, 2},
          {41, 9, 4, 1}
        }) {
      for (int variant = 0; variant < 4; variant++) {
        BufferedImage image = noise(sizes[0], sizes[1], BufferedImage.TYPE_INT_RGB);
        SampleFiles.put(
            "images/%s-%s.jpeg".formatted(Arrays.toString(sizes), variant),
            jpeg(image, sizes[2], sizes[3], variant % 2 == 1, variant / 2 * 3));
      }
    }
    byte[] grey = jpeg(noise(20, 20, BufferedImage.TYPE_BYTE_GRAY), 1, 1, true, 0);
    SampleFiles.put("images/grey.jpeg", grey);
    byte[] gapped = noise("jpeg", 40, 40);
    System.arraycopy(gapped, gapped.length - 2, gapped, gapped.length - 200, 2);
    SampleFiles.put("images/gapped.jpeg", gapped);
    SampleFiles.put(
        "images/inks.jpeg",
        Files.readAllBytes(Sites.ROOT.resolve("engine.assets/src/test/resources/cmyk.jpg")));
    SampleFiles.put("images/empty", new byte[0]);
    SampleFiles.put("images/unknown", new byte[] {'R', 'I', 'F', 'F'});
  }

  static byte[] noise(String format, int width, int height) throws IOException {
    int type = format.equals("png") ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB;
    var out = new ByteArrayOutputStream();
    ImageIO.write(noise(width, height, type), format, out);
    return out.toByteArray();
  }

  /** The left half is flat, so that a JPEG has empty blocks too. */
  private static BufferedImage noise(int width, int height, int type) {
    var image = new BufferedImage(width, height, type);
    for (int i = 0; i < width * height; i++) {
      image.setRGB(i % width, i / width, i % width < width / 2 ? 0xFF3080C0 : RANDOM.nextInt());
    }
    return image;
  }

  private static byte[] jpeg(
      BufferedImage image, int across, int down, boolean progressive, int restartInterval)
      throws IOException {
    ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
    ImageWriteParam settings = writer.getDefaultWriteParam();
    settings.setProgressiveMode(
        progressive ? ImageWriteParam.MODE_DEFAULT : ImageWriteParam.MODE_DISABLED);
    IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), settings);
    String format = metadata.getNativeMetadataFormatName();
    var tree = (IIOMetadataNode) metadata.getAsTree(format);
    var luma = (Element) tree.getElementsByTagName("componentSpec").item(0);
    luma.setAttribute("HsamplingFactor", String.valueOf(across));
    luma.setAttribute("VsamplingFactor", String.valueOf(down));
    if (restartInterval > 0) {
      var restarts = new IIOMetadataNode("dri");
      restarts.setAttribute("interval", String.valueOf(restartInterval));
      tree.getLastChild().insertBefore(restarts, tree.getLastChild().getFirstChild());
    }
    metadata.setFromTree(format, tree);
    var out = new ByteArrayOutputStream();
    try (var stream = new MemoryCacheImageOutputStream(out)) {
      writer.setOutput(stream);
      writer.write(null, new IIOImage(image, null, metadata), settings);
    }
    return out.toByteArray();
  }
}
