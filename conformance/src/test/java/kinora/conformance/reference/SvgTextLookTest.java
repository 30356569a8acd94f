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

  /** A letter on a curve is also turned by up to a degree too much. */
  private static final Difference PLACED = new Difference(2, 96, 128, 0);

  private static final Difference PICTURES = new Difference(1, 8, 32, 0);

  @TempDir Path folder;

  @Test
  void textAgrees() throws IOException {
    assumeTrue(Files.isDirectory(DEJAVU), "no fonts in " + DEJAVU);
    assertLooksLike("text", drawnByRsvg(read("text")), read("text"), LETTERS);
  }

  /** Not every {@code rsvg-convert} knows these features, so it is given what they come to. */
  @Test
  void placedLettersAndCrispPixelsAgreeWithTheirLongForm() throws IOException {
    assumeTrue(Files.isDirectory(DEJAVU), "no fonts in " + DEJAVU);
    Png.write(Image.ofArgb(2, 1, new int[] {0xFFFF0000, 0xFF0000FF}), folder.resolve("two.png"));
    String page = "<svg width='400' height='300' font-family='DejaVu Sans' font-size='40'>%s</svg>";
    String written =
        """
        <text x='10 60' y='50' rotate='0 90'>KL</text>
        <circle id='ring' cx='200' cy='100' r='50' fill='none'/>
        <text text-anchor='middle'><textPath href='#ring' startOffset='62.5%'>R</textPath></text>
        <text><textPath path='M350 200V20' side='right' startOffset='10'>Down</textPath></text>
        <text x='10' y='200' font-style='italic' font-family='DejaVu Serif Upright'>Leaning</text>
        <text x='210' y='200' textLength='48' lengthAdjust='spacingAndGlyphs' text-decoration='underline'
          font-family='DejaVu Sans Mono' font-size='79.73'>MN</text>
        <image x='10' y='240' width='80' href='two.png' image-rendering='pixelated'/>""";
    Files.copy(DEJAVU.resolve("DejaVuSerif.ttf"), folder.resolve("DejaVu Serif Upright.ttf"));
    String spelledOut =
        """
        <text x='10' y='50'>K</text><text transform='translate(60 50) rotate(90)'>L</text>
        <text text-anchor='middle' transform='translate(200 100) rotate(-45) translate(0 -50)'>R</text>
        <text transform='translate(350 30) rotate(90)'>Down</text>
        <text transform='matrix(1 0 -.2 1 10 200)' font-family='DejaVu Serif'>Leaning</text>
        <text transform='matrix(.5 0 0 1 210 200)' font-family='DejaVu Sans Mono' font-size='79.73'>MN</text>
        <rect x='210' y='205.98' width='48' height='3.99'/>
        <path d='M10 240h40v40H10z' fill='red'/><path d='M50 240h40v40H50z' fill='blue'/>""";
    assertLooksLike(
        "placed-text", drawnByRsvg(page.formatted(spelledOut)), page.formatted(written), PLACED);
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
