package kinora.engine.assets;

import static kinora.engine.assets.AsepriteWriter.BACKGROUND;
import static kinora.engine.assets.AsepriteWriter.MIRRORED;
import static kinora.engine.assets.AsepriteWriter.REFERENCE;
import static kinora.engine.assets.AsepriteWriter.TRANSPOSED;
import static kinora.engine.assets.AsepriteWriter.UPSIDE_DOWN;
import static kinora.engine.assets.AsepriteWriter.VISIBLE;
import static kinora.engine.assets.AsepriteWriter.celStart;
import static kinora.engine.assets.AsepriteWriter.sprite;
import static kinora.engine.assets.Fixture.refused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Sprite;
import kinora.engine.assets.atlas.Atlas;
import kinora.engine.assets.atlas.Frame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The frames of an Aseprite file have the pixels that the editor shows. */
class AsepritePictureTest {
  static final int RED = 0xFFFF0000;
  static final int GREEN = 0xFF00FF00;
  static final int BLUE = 0xFF0000FF;
  static final int WHITE = 0xFFFFFFFF;

  @TempDir Path folder;

  /** Returns a frame's whole canvas, with the sprite where its pivot puts it. */
  static int[] canvas(Frame frame) {
    Sprite sprite = frame.sprite();
    Image image = sprite.image();
    int width = (int) frame.width();
    long left = Math.round(-sprite.pivotX() * sprite.width() - frame.bounds().minX());
    long top = Math.round(frame.bounds().maxY() - (1 - sprite.pivotY()) * sprite.height());
    int[] pixels = image.toArgb();
    int[] canvas = new int[width * (int) frame.height()];
    for (int y = 0; y < image.height(); y++) {
      int start = (int) ((top + y) * width + left);
      System.arraycopy(pixels, y * image.width(), canvas, start, image.width());
    }
    return canvas;
  }

  /** The expected pixels are rounded as those of any image are. */
  static void assertShows(Frame frame, int... expected) {
    assertEquals(hex(Image.ofArgb(expected.length, 1, expected).toArgb()), hex(canvas(frame)));
  }

  private static List<String> hex(int[] pixels) {
    return IntStream.of(pixels).mapToObj(Integer::toHexString).toList();
  }

  private List<Frame> frames(AsepriteWriter sprite, AssetDecoder<Atlas> decoder) {
    try (AssetScope assets = new Fixture(folder).with("art/a.aseprite", sprite.bytes()).open()) {
      return assets.load("art/a.aseprite", decoder).frames();
    }
  }

  private Frame first(AsepriteWriter sprite) {
    return frames(sprite, Atlas.DECODER).get(0);
  }

  private Frame only(AsepriteWriter sprite, String... layers) {
    return frames(sprite, Atlas.layers(layers)).get(0);
  }

  @Test
  void eachSampleEqualsItsExport() {
    int compared = 0;
    try (AssetScope assets = new Fixture(Fixture.samples("aseprite")).open()) {
      for (String png : assets.list("").stream().filter(path -> path.endsWith(".png")).toList()) {
        String name = png.replaceFirst("(_0\\d)?\\.png", "");
        int number = png.equals(name + ".png") ? 0 : png.charAt(name.length() + 2) - '1';
        Frame frame = assets.load(name + ".aseprite", Atlas.DECODER).frames().get(number);
        assertEquals(assets.image(png).width(), frame.width(), png);
        assertArrayEquals(assets.image(png).toArgb(), canvas(frame), png);
        compared++;
      }
    }
    assertEquals(13, compared);
  }

  /** The results are from pictures that Aseprite exported. */
  @ParameterizedTest
  @CsvSource({
    "0, FFCB6E9D FF4484E1 FFC93EB9 FBFCB77D F70BC3AF CBE634A3",
    "1, FF735161 FF282A78 FFB417AE FBF6AD38 F707355C CBC5239F",
    "2, FFE9D8DA FFAEA8F0 FFE64EEB FBFEF5A8 F72EC9C8 CBE94ED8",
    "3, FFD2B2B4 FF5F50E2 FFDF1DE4 FBFEF162 F708559D CBE829D4",
    "4, FF916E9D FF444E86 FFC926B9 FBF7B762 F70B3A75 CBC834A3",
    "5, FFCBBB9E FF9284E1 FFD13EE0 FBFCEB7D F72CC3AF CBE63ED4",
    "6, FFFFFFFF FFC5A2FD FFED30F2 FBFEFBB8 F72CE3E9 CBEA45D9",
    "7, FF756161 FF020178 FFC90FD5 FBF7E50D F7061D49 CBC61ECE",
    "8, FFD2A1B4 FF4E55E2 FFDF1DE4 FBFEF163 F708AFA8 CBE829D4",
    "9, FFADB4A8 FF7550AD FFD81FE2 FBFAED62 F70F5E89 CBD62FD4",
    "10, FF3A4D01 FF50385E FF5A277F FB255129 F7289C54 CB902892",
    "11, FF768779 FF8A807C FF854796 FB28667C F72DA885 CB974899",
    "12, FFC69CB1 FF516B93 FFDA26BF FBFED9B2 F70D504F CBE03AA3",
    "13, FF71CE8D FFC92BAC FFBB35C6 FBF4EA74 F71D2EDC CBCA3BD9",
    "14, FFE78AB9 FF3271CF FFC136B1 FBFED9B2 F7065350 CBE936A6",
    "15, FF749E81 FFA35F97 FFD82DE7 FBDDD148 F77987C3 CBC63CD1",
    "16, FFFFFFFF FFD4D1FD FFED55F2 FBFEFBD3 F72FE3E9 CBEA54D9",
    "17, FF004D01 FF500102 FF5A0F7F FB1F510D F728141A CB712892",
    "18, FFB6FFFF FFFD9596 FFED5AF2 FBF8FBB4 F7D54099 CBCA97D9"
  })
  void eachBlendModeRoundsAsAsepriteDoes(int mode, String results) {
    AsepriteWriter sprite =
        sprite(8, 1, "below")
            .layer("above", VISIBLE, 0, 0, mode, 255)
            .cel(
                0,
                0,
                0,
                8,
                colours("FF91BB9E FF924E86 FFD126E0 E0F7ED61 CA2E3071 78B544F1 0 FF123456"))
            .cel(
                1,
                0,
                0,
                8,
                colours("FFCB6E9D FC4385E3 9CC34EA0 E2FDB181 D805D9B8 9CF52E8B 80654321 FF"));
    assertShows(first(sprite), colours(results + " 80654321 FF123456"));
  }

  private static int[] colours(String hex) {
    return Arrays.stream(hex.split(" ")).mapToInt(c -> Integer.parseUnsignedInt(c, 16)).toArray();
  }

  @Test
  void aGreyTakesNoHueFromSaturation() {
    AsepriteWriter sprite =
        sprite(1, 1, "below")
            .layer("above", VISIBLE, 0, 0, 13, 255)
            .cel(0, 0, 0, 1, WHITE)
            .cel(1, 0, 0, 1, RED);
    int grey = canvas(first(sprite))[0];
    assertEquals(0xFF000000 | (grey & 0xFF) * 0x010101, grey);
  }

  @Test
  void theOpacitiesOfACelAndItsLayerMultiply() {
    AsepriteWriter sprite =
        sprite(1, 1).layer("a", VISIBLE, 0, 0, 0, 128).cel(celStart(0, 0, 0, 128, 2, 0), 1, RED);
    assertShows(first(sprite), 0x40FF0000);
    // In the oldest files, a layer's opacity is a byte with no meaning.
    assertShows(first(sprite.flags(0)), 0x80FF0000);
  }

  @Test
  void celsAreCutAtTheCanvas() {
    AsepriteWriter sprite =
        sprite(2, 2, "a", "b", "c")
            .cel(0, -1, -1, 2, RED, RED, RED, GREEN)
            .rawCel(1, 1, 1, 2, BLUE, RED, RED, RED)
            .cel(2, 2, -30_000, 1, RED);
    assertShows(first(sprite), GREEN, 0, 0, BLUE);
  }

  @Test
  void greysHaveAlpha() {
    var sprite = new AsepriteWriter(2, 1, 16).layer("a", VISIBLE, 0);
    assertShows(first(sprite.cel(0, 0, 0, 2, 0xFF40, 0x80FF)), 0xFF404040, 0x80FFFFFF);
  }

  private static AsepriteWriter indexed(int layerFlags) {
    return new AsepriteWriter(4, 1, 8)
        .transparentIndex(1)
        .layer("a", layerFlags, 0)
        .cel(0, 0, 0, 4, 0, 1, 2, 3);
  }

  @Test
  void theTransparentIndexIsAColourOnlyInABackgroundThatShows() {
    int[] inks = {RED, GREEN, 0x800000FF};
    assertShows(first(indexed(VISIBLE).palette(3, 0, inks)), RED, 0, 0x800000FF, 0);
    inks[2] = BLUE;
    assertShows(first(indexed(VISIBLE | BACKGROUND).palette(3, 0, inks)), RED, GREEN, BLUE, GREEN);
    assertShows(first(indexed(BACKGROUND).palette(3, 0, inks)), 0, 0, 0, 0);
  }

  @Test
  void anOldPaletteCountsUnlessThereIsANewOne() {
    assertShows(
        first(indexed(VISIBLE).opaquePalette(4, 2, 0x123456, 0xFF)), 0, 0, 0xFF123456, BLUE);
    assertShows(first(indexed(VISIBLE).opaquePalette(0x11, 0, 0x3F2000)), 0xFFFF8200, 0, 0, 0);
    AsepriteWriter both = indexed(VISIBLE).palette(1, 0, 0x80FF0000).opaquePalette(4, 0, RED);
    assertShows(first(both), 0x80FF0000, 0, 0, 0);
  }

  @Test
  void aPaletteHoldsFromItsFrameOnEvenForLinkedCels() {
    AsepriteWriter sprite = indexed(VISIBLE).palette(4, 0, RED, RED, RED, RED);
    sprite.frame(1).link(0, 0, 0, 0).palette(3, 2, BLUE).frame(1).link(0, 0, 0, 0);
    List<Frame> frames = frames(sprite, Atlas.DECODER);
    assertShows(frames.get(0), RED, 0, RED, RED);
    assertShows(frames.get(1), RED, 0, BLUE, 0);
    assertShows(frames.get(2), RED, 0, BLUE, 0);
  }

  @Test
  void aLinkedCelHasItsOwnPlace() {
    AsepriteWriter sprite = sprite(2, 1, "a").cel(0, 0, 0, 1, RED);
    sprite.frame(1).link(0, 1, 0, 0).frame(1).link(0, 0, 0, 1).frame(1).link(0, 0, 0, 3);
    List<Frame> frames = frames(sprite, Atlas.DECODER);
    assertShows(frames.get(1), 0, RED);
    assertShows(frames.get(2), RED, 0);
    assertShows(frames.get(3), 0, 0);
  }

  private static AsepriteWriter dressed() {
    return sprite(6, 1, "body")
        .group("gear", 0, 0)
        .layer("hat", VISIBLE, 1)
        .group("arms", VISIBLE, 1)
        .layer("left", VISIBLE, 2)
        .layer("spare", 0, 1)
        .layer("left", VISIBLE, 0)
        .layer("photo", VISIBLE | REFERENCE, 0)
        .cel(0, 0, 0, 1, WHITE)
        .cel(2, 1, 0, 1, RED)
        .cel(4, 2, 0, 1, GREEN)
        .cel(5, 3, 0, 1, BLUE)
        .cel(6, 4, 0, 1, RED)
        .cel(7, 5, 0, 1, WHITE);
  }

  @Test
  void hiddenGroupsAndReferenceLayersAreLeftOut() {
    assertShows(first(dressed()), WHITE, 0, 0, 0, RED, 0);
  }

  @Test
  void namedLayersShowAloneEvenIfHidden() {
    assertShows(only(dressed(), "gear"), 0, RED, GREEN, 0, 0, 0);
    assertShows(only(dressed(), "spare", "body"), WHITE, 0, 0, BLUE, 0, 0);
    assertShows(only(dressed(), "left"), 0, 0, GREEN, 0, RED, 0);
    assertShows(only(dressed(), "arms/left"), 0, 0, GREEN, 0, 0, 0);
    assertShows(only(dressed(), "gear/arms/left"), 0, 0, GREEN, 0, 0, 0);
    refused(() -> only(dressed(), "cap"), "no layer \"cap\"", "body, gear, hat, arms, left, spare");
    assertThrows(IllegalArgumentException.class, Atlas::layers);
  }

  /** Has a group with an opacity of a half, in which a layer multiplies. */
  private static AsepriteWriter grouped(int flags, int groupMode) {
    return sprite(2, 1)
        .flags(flags)
        .layer("paper", VISIBLE, 0)
        .layer("group", VISIBLE, 1, 0, groupMode, 128)
        .layer("a", VISIBLE, 1)
        .layer("b", VISIBLE, 0, 1, 1, 255)
        .cel(0, 0, 0, 2, BLUE, BLUE)
        .cel(2, 0, 0, 1, WHITE)
        .cel(3, 0, 0, 2, RED, RED);
  }

  @Test
  void aGroupIsPaintedApartOnlyIfTheFileSaysSo() {
    assertShows(first(grouped(1, 2)), RED, 0xFF000000);
    assertShows(first(grouped(3, 0)), 0xFF80007F, 0xFF80007F);
    assertShows(first(grouped(7, 2)), 0xFF8000FF, 0xFF8000FF);
  }

  @ParameterizedTest
  @CsvSource({"1, 1, FF00FF00", "1, 2, FFFF0000", "3, 0, FF00FF00", "3, 1, FFFF0000"})
  void aZIndexCountsGroupsAndPassesTheLayerThatItReaches(int flags, int lift, String shown) {
    AsepriteWriter sprite =
        sprite(1, 1, "a")
            .flags(flags)
            .group("group", VISIBLE, 0)
            .layer("b", VISIBLE, 1)
            .cel(celStart(0, 0, 0, 255, 2, lift), 1, RED)
            .cel(2, 0, 0, 1, GREEN);
    assertShows(first(sprite), colours(shown));
  }

  @Test
  void noCelGoesBehindTheBackground() {
    AsepriteWriter sprite =
        sprite(2, 1)
            .layer("paper", VISIBLE | BACKGROUND, 0, 0, 0, 0)
            .layer("a", VISIBLE, 0)
            .layer("b", VISIBLE, 0)
            .cel(0, 0, 0, 2, WHITE, WHITE)
            .cel(1, 0, 0, 1, RED)
            .cel(celStart(2, 0, 0, 255, 2, -9), 2, BLUE, BLUE);
    assertShows(first(sprite), RED, BLUE);
  }

  private static AsepriteWriter map(int width, int tilesetFlags) {
    return sprite(width, 2)
        .tileset(tilesetFlags, 2, 2, WHITE, WHITE, WHITE, WHITE, RED, GREEN, BLUE, 0)
        .layer("map", VISIBLE, 2, 0, 0, 255);
  }

  private Frame tile(int cell) {
    return first(map(2, 4).tiles(0, 0, 0, 1, cell));
  }

  @Test
  void tilesFlipAndTurn() {
    assertShows(tile(1), RED, GREEN, BLUE, 0);
    assertShows(tile(1 | MIRRORED), GREEN, RED, 0, BLUE);
    assertShows(tile(1 | UPSIDE_DOWN), BLUE, 0, RED, GREEN);
    assertShows(tile(1 | TRANSPOSED), RED, BLUE, GREEN, 0);
    assertShows(tile(1 | TRANSPOSED | MIRRORED), BLUE, RED, 0, GREEN);
    assertShows(tile(0), 0, 0, 0, 0);
    assertShows(tile(2), 0, 0, 0, 0);
  }

  @Test
  void aTileMapIsCutInsideItsTiles() {
    AsepriteWriter sprite = map(3, 4).tiles(0, -1, -1, 2, 0, 1, 1, 1 | MIRRORED);
    assertShows(first(sprite), 0, BLUE, 0, GREEN, GREEN, RED);
  }

  @Test
  void anEarlyTilesetHasNoEmptyTile() {
    assertShows(first(map(3, 0).tiles(0, 0, 0, 2, -1, 0)), 0, 0, WHITE, 0, 0, WHITE);
  }

  @Test
  void anOblongTileThatIsTransposedKeepsItsSquarePart() {
    AsepriteWriter sprite =
        sprite(2, 1).tileset(4, 2, 1, 0, 0, RED, GREEN).layer("map", VISIBLE, 2, 0, 0, 255);
    assertShows(first(sprite.tiles(0, 0, 0, 1, 1 | TRANSPOSED)), RED, 0);
  }

  static AsepriteWriter usingTilesOf(String file, int id) {
    return sprite(2, 2)
        .linkedTileset(file, id)
        .layer("map", VISIBLE, 2, 0, 0, 255)
        .tiles(0, 0, 0, 1, 1);
  }

  @Test
  void tilesMayBeInAnotherFile() {
    new Fixture(folder)
        .with("art/tiles.aseprite", map(1, 4).bytes())
        .with("grey.ase", new AsepriteWriter(1, 1, 16).tileset(4, 1, 1, 0).bytes());
    assertShows(first(usingTilesOf("tiles.aseprite", 0)), RED, GREEN, BLUE, 0);
    assertShows(first(usingTilesOf("C:\\Art\\tiles.aseprite", 0)), RED, GREEN, BLUE, 0);
    refused(() -> first(usingTilesOf("tiles.aseprite", 3)), "number 3 of tiles.aseprite");
    refused(() -> first(usingTilesOf("a.aseprite", 0)), "holds no such tiles");
    refused(() -> first(usingTilesOf("../grey.ase", 0)), "another colour mode");
    refused(() -> first(usingTilesOf("gone.ase", 0)), "art/gone.ase", "not found");
  }

  @Test
  void oblongPixelsAreStretched() {
    AsepriteWriter sprite = sprite(2, 1, "a").cel(0, 1, 0, 1, RED);
    assertShows(first(sprite.pixelRatio(4, 2)), 0, 0, RED, RED);
    assertShows(first(sprite.pixelRatio(1, 2)), 0, RED, 0, RED);
    assertShows(first(sprite.pixelRatio(0, 2)), 0, RED);
  }

  @Test
  void unknownChunksAreSkippedAndAnUnknownLayerMustBeHidden() {
    AsepriteWriter sprite = sprite(1, 1, "a").chunk(0x7777, new AsepriteWriter.Fields().zeros(9));
    sprite.layer("words", 0, 9, 0, 0, 255).layer("glow", 0, 0, 0, 40, 255);
    sprite.chunk(0x2005, celStart(1, 0, 0, 255, 9, 0)).cel(0, 0, 0, 1, RED);
    assertShows(first(sprite), RED);
    refused(() -> only(sprite, "words"), "\"words\" has an unknown kind or blend mode");
    refused(() -> only(sprite, "glow"), "\"glow\" has an unknown kind or blend mode");
  }
}
