package kinora.conformance.reference;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import kinora.conformance.process.Jvm;
import kinora.conformance.scene.Difference;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Image;
import kinora.engine.assets.AssetSource;
import kinora.engine.assets.Assets;
import kinora.engine.assets.Png;
import kinora.engine.assets.svg.Svg;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Text and pictures in drawings look as {@code rsvg-convert} draws them. */
class SvgTextLookTest {
  private static final Path DRAWINGS = Jvm.ROOT.resolve("conformance/src/test/resources/drawings");

  /** Where {@code rsvg-convert} finds the same fonts. */
  private static final Path DEJAVU = Path.of("/usr/share/fonts/truetype/dejavu");

  /** Letters are nearly all edge, which the two rasterizers smooth a little differently. */
  private static final Difference LETTERS = new Difference(1.5, 32, 80, 0);

  private static final Difference PICTURES = new Difference(1, 8, 32, 0);

  @TempDir Path folder;

  @Test
  void textAgrees() throws IOException {
    assumeTrue(Files.isDirectory(DEJAVU), "no fonts in " + DEJAVU);
    assertLooksLike("text", drawnByRsvg(read("text")), read("text"), LETTERS);
  }

  @Test
  void picturesAgree() throws IOException {
    Image ramp =
        Image.ofArgb(
            24,
            16,
            IntStream.range(0, 24 * 16)
                .map(i -> (255 - i / 24 * 6) << 24 | i % 24 * 10 << 16 | i / 24 * 15 << 8 | 0x60)
                .toArray());
    Png.write(ramp, folder.resolve("a ramp.png"));
    String embedded =
        "data:image/png;base64," + Base64.getMimeEncoder().encodeToString(Png.encode(ramp));
    String drawing = read("pictures").replace("RAMP", embedded);
    assertLooksLike("pictures", drawnByRsvg(drawing), drawing, PICTURES);
  }

  private static String read(String name) throws IOException {
    return Files.readString(DRAWINGS.resolve(name + ".svg"));
  }

  private Image drawnByRsvg(String drawing) throws IOException {
    Path file = Files.writeString(folder.resolve("theirs.svg"), drawing);
    return Reference.drawnBy(folder, List.of("rsvg-convert", file.toString(), "-o"));
  }

  private void assertLooksLike(String name, Image reference, String drawing, Difference limit)
      throws IOException {
    Files.writeString(folder.resolve("ours.svg"), drawing);
    try (AssetScope assets = Assets.open(AssetSource.folder(folder), AssetSource.folder(DEJAVU))) {
      Svg svg = assets.load("ours.svg", Svg.DECODER);
      assertEquals(List.of(), svg.omissions());
      Reference.assertLooksLike(name, reference, svg.node(), limit);
    }
  }
}
