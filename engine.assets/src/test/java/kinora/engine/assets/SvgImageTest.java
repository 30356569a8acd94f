package kinora.engine.assets;

import static kinora.engine.assets.Fixture.refused;
import static kinora.engine.assets.SvgTextSeeds.dataUrl;
import static kinora.engine.assets.SvgTextSeeds.gzip;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import kinora.engine.api.AssetScope;
import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.GlyphRun;
import kinora.engine.api.backend.Ink;
import kinora.engine.api.backend.Outline;
import kinora.engine.api.backend.Quad;
import kinora.engine.api.scene.Image;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.library.AssetLibrary;
import kinora.engine.assets.internal.library.Reloader;
import kinora.engine.assets.svg.Svg;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SvgImageTest {
  private static final int RED = 0xFFFF0000;
  private static final byte[] PNG = Png.encode(Fixture.solid(4, 2, RED));

  @TempDir Path folder;
  private Fixture files;

  @BeforeEach
  void writePicture() {
    files = new Fixture(folder.resolve("assets")).with("art/my pic.png", PNG);
  }

  static void settle(AssetScope assets) {
    Reloader reloader = AssetLibrary.of(assets).reloader();
    for (int i = 0; i < 6; i++) {
      reloader.poll().forEach(Reloader.Swap::apply);
    }
    assertEquals(List.of(), reloader.errors());
  }

  private static String page(String body) {
    return "<svg width='90' height='90' xmlns:x='http://www.w3.org/1999/xlink'>\n"
        + body
        + "</svg>";
  }

  private static String image(String url) {
    return "<image id='i' x:href='" + url + "'/>";
  }

  private static byte[] utf8(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }

  private Svg load(byte[] file) {
    try (AssetScope assets = files.with("art/a.svg", file).open()) {
      return assets.load("art/a.svg", Svg.DECODER);
    }
  }

  private Svg load(String body) {
    return load(utf8(page(body)));
  }

  /** Returns the bitmap of each picture that a backend is given. */
  static List<Bitmap> bitmaps(Svg svg) {
    List<Bitmap> bitmaps = new ArrayList<>();
    DrawList.of(svg.node(), 200, 200)
        .replay(
            new FlatPainter() {
              @Override
              public void image(Quad quad) {
                bitmaps.add(quad.bitmap());
              }

              @Override
              public void glyphs(GlyphRun run) {}

              @Override
              public void path(Outline outline, Ink ink) {}
            });
    return bitmaps;
  }

  private static void assertShowsThePicture(Svg svg) {
    assertEquals(List.of(), svg.omissions());
    assertEquals(Rect.of(0, -2, 4, 0), svg.shape("i", Rect.class));
    assertEquals(List.of(RED), bitmaps(svg).stream().map(each -> each.pixels()[0]).toList());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "my pic.png",
        " ./my%20pic.png#part ",
        "..\\art\\my pic.png",
        "../../../Desktop/my pic.png",
        "file:///C:/Users/Ann/my%20pic.png",
        "C:\\Art\\my pic.png"
      })
  void aLinkedFileIsFound(String url) {
    assertShowsThePicture(load(image(url)));
  }

  @Test
  void aDataUrlIsReadHoweverItIsWritten() throws IOException {
    String base64 = Base64.getEncoder().encodeToString(PNG);
    byte[] inner = utf8("<svg viewBox='0 0 4 2'>" + "<image href='" + dataUrl(PNG) + "'/></svg>");
    for (String url :
        List.of(
            "data:image/png;base64," + base64,
            "DATA:image/jpeg;charset=utf-8;BASE64,\r\n" + base64.replace("=", ""),
            "data:img/png;base64," + base64.replaceAll("(.{7})", "$1&#10;\t"),
            "data:;base64," + base64.replace("=", "%3D").replace("/", "%2f"),
            "data:image/png," + HexFormat.of().withPrefix("%").formatHex(PNG),
            dataUrl(inner),
            dataUrl(gzip(inner)))) {
      assertShowsThePicture(load(image(url)));
    }
    assertShowsThePicture(load(gzip(utf8("\uFEFF" + page(image("my pic.png"))))));
  }

  @ParameterizedTest
  @CsvSource({"width='8', 8, 4", "height='8', 16, 8", "width='10%' height='3', 9, 3"})
  void aSideThatIsLeftOutKeepsThePicturesShape(String size, double width, double height) {
    Svg svg = load("<image id='i' x='1' y='2' href='my pic.png' " + size + "/>");
    assertEquals(Rect.of(1, -2 - height, 1 + width, -2), svg.shape("i", Rect.class));
  }

  @Test
  void megabytesOfPictureAreDecodedOnceForAllTheirUses() {
    byte[] large = Arrays.copyOf(Png.encode(noise(300)), 6 << 20);
    String url = "data:;base64," + Base64.getMimeEncoder().encodeToString(large);
    String image = "<image id='i' href='" + url.replace("\r\n", "&#10;") + "'/>";
    List<Bitmap> shown = bitmaps(load(image + "<use href='#i'/>".repeat(99)));
    assertEquals(100, shown.size());
    assertEquals(1, shown.stream().distinct().count());
    assertEquals(1, bitmaps(load(image(dataUrl(PNG)).repeat(3))).stream().distinct().count());
  }

  private static Image noise(int side) {
    return Image.ofArgb(side, side, new Random(1).ints((long) side * side).toArray());
  }

  @Test
  void aPictureThatCannotBeHadIsLeftOut() {
    files.with("art/torn.png", Arrays.copyOf(PNG, 40)).with("../secret.png", PNG);
    List<String> urls =
        List.of(
            "gone.png",
            "../../secret.png",
            "https://example.invalid/my pic.png",
            "torn.png",
            "data:;base64,*",
            dataUrl(utf8("RIFF....WEBPVP8 ................")),
            dataUrl(utf8("<svg><g></svg>")));
    Svg svg = load(String.join("\n", urls.stream().map(SvgImageTest::image).toList()));
    assertLinesMatch(
        List.of(
            "a picture: \"gone.png\" is not among the assets (line 2)",
            "a picture: \"../../secret.png\" is not among the assets (line 3)",
            "a picture: .* no URL is read .line 4.",
            "a picture: art/torn.png: the PNG is cut short.*",
            "a picture: its data URL is not base64 (line 6)",
            "a picture: it is not a PNG, JPEG, GIF, BMP or SVG (line 7)",
            "a picture: .*malformed XML.*"),
        svg.omissions());
    assertEquals(List.of(), bitmaps(svg));
    assertLinesMatch(List.of(".*cannot link to \"a.svg\".*"), load(image("a.svg")).omissions());
  }

  @Test
  void aLinkedFileThatArrivesOrIsEditedChangesTheDrawingInPlace() {
    try (AssetScope assets = files.with("art/a.svg", page(image("late"))).open()) {
      Svg svg = assets.load("art/a.svg", Svg.DECODER);
      files.with("art/late", PNG);
      settle(assets);
      assertShowsThePicture(svg);
      files.with("art/late", Fixture.coordinates(30, 20));
      settle(assets);
      assertEquals(Rect.of(0, -20, 30, 0), svg.shape("i", Rect.class));
    }
  }

  @Test
  void aPackNamesTheLinkedPicturesThatItLacks() throws IOException {
    String images = image("my%20pic.png") + image("/home/ann/my pic.png") + image(dataUrl(PNG));
    files.with("art/a.svg", page(images)).with("b.svgz", gzip(utf8(page(image("gone.png")))));
    Path pack = folder.resolve("pack.zip");
    Pack.build(files.folder(), pack);
    assertLinesMatch(List.of("b.svgz: it refers to gone.png.*"), Pack.verify(pack));
    try (AssetScope assets = Assets.open(AssetSource.pack(pack))) {
      assertEquals(3, bitmaps(assets.load("art/a.svg", Svg.DECODER)).size());
    }
  }

  @Test
  void picturesPastTheLimitsAreRefusedByTheirHeaders() throws IOException {
    byte[] png = PNG.clone();
    ByteBuffer.wrap(png).putInt(16, 6000).putInt(20, 6000);
    byte[] gif =
        HexFormat.of()
            .parseHex(
                "474946383961" + "01000100000000" + "21fe017800" + "2c0000000070177017" + "00003b");
    byte[] jpeg =
        HexFormat.of()
            .parseHex("ffd8" + "ffe000040000" + "ffc2001108" + "17701770" + "00".repeat(20));
    for (byte[] picture : List.of(png, gif, jpeg)) {
      refused(() -> load(image(dataUrl(picture))), "limit of 33554432 pixels");
    }
    files.with("art/huge.png", png);
    refused(() -> load(image("huge.png")), "limit of 33554432 pixels");
    byte[] zeros = gzip(new byte[17 << 20]);
    refused(() -> load(zeros), "limit of 16 MiB");
    String circles = image(dataUrl(utf8(page("<circle r='1'/>".repeat(1000)))));
    refused(() -> load(circles + "<use href='#i'/>".repeat(200)), "limit of 100000 elements");
  }
}
