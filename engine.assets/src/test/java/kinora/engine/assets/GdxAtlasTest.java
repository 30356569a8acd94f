package kinora.engine.assets;

import static kinora.engine.assets.Fixture.refused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.badlogic.gdx.tools.texturepacker.TexturePacker;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import javax.imageio.ImageIO;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Sprite;
import kinora.engine.assets.atlas.Atlas;
import kinora.engine.assets.atlas.Frame;
import kinora.engine.assets.internal.library.AssetLibrary;
import kinora.engine.assets.internal.library.Reloader;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GdxAtlasTest {
  private static final String PATH = "gdx/art.atlas";

  @TempDir Path folder;
  private Fixture files;

  @BeforeEach
  void writePages() {
    files = GdxSeeds.withPages(new Fixture(folder));
  }

  private Atlas load(String text) {
    try (AssetScope assets = files.with(PATH, text).open()) {
      return assets.load(PATH, Atlas.DECODER);
    }
  }

  /** Returns a frame's whole canvas, with its pixels where its sprite draws them. */
  private static int[] canvas(Frame frame) {
    Sprite sprite = frame.sprite();
    Image image = sprite.image();
    int width = (int) frame.width();
    long left = Math.round(width / 2.0 - sprite.pivotX() * image.width());
    long top = Math.round(frame.height() / 2 - (1 - sprite.pivotY()) * image.height());
    int[] argb = new int[width * (int) frame.height()];
    for (int y = 0; y < image.height(); y++) {
      for (int x = 0; x < image.width(); x++) {
        argb[(int) ((top + y) * width + left + x)] = image.argb(x, y);
      }
    }
    return argb;
  }

  private static List<String> facts(Atlas atlas) {
    return atlas.frames().stream()
        .map(frame -> frame.name() + frame.bounds() + Arrays.toString(canvas(frame)))
        .toList();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void whatThePackerWasGivenComesBack(boolean oldLayout) throws IOException {
    var settings = new TexturePacker.Settings();
    settings.legacyOutput = oldLayout;
    settings.prettyPrint = false;
    settings.rotation = true;
    settings.stripWhitespaceX = true;
    settings.stripWhitespaceY = true;
    settings.bleed = false;
    settings.fast = true;
    settings.silent = true;
    settings.maxWidth = 64;
    settings.maxHeight = 64;
    var packer = new TexturePacker(settings);
    var random = new SplittableRandom(7);
    Map<String, int[]> drawn = new LinkedHashMap<>();
    for (int i = 0; i < 40; i++) {
      BufferedImage picture = picture(random);
      String name = i < 12 ? "hero/run_" + (i + 1) : "thing " + (char) ('A' + i % 26) + i / 26;
      packer.addImage(picture, name);
      int width = picture.getWidth();
      drawn.put(name, picture.getRGB(0, 0, width, picture.getHeight(), null, 0, width));
    }
    packer.pack(folder.toFile(), "packed");
    String text = Files.readString(folder.resolve("packed.atlas"));
    assertTrue(text.matches("(?s).*rotate: ?true.*") && text.contains("packed2.png"), text);

    try (AssetScope assets = files.open()) {
      Atlas atlas = assets.load("packed.atlas", Atlas.DECODER);
      drawn.forEach((name, argb) -> assertArrayEquals(argb, canvas(atlas.frame(name)), name));
      assertEquals(List.of("hero/run"), atlas.clipNames());
      assertEquals(
          drawn.keySet().stream().limit(12).toList(),
          atlas.clip("hero/run").frames().stream().map(Frame::name).toList());
    }
  }

  /** Returns a block of random colours with a clear margin of its own on each side. */
  private static BufferedImage picture(SplittableRandom random) {
    int width = random.nextInt(8, 30);
    int height = random.nextInt(8, 30);
    var picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    int left = random.nextInt(4);
    int right = width - random.nextInt(4);
    int bottom = height - random.nextInt(4);
    for (int y = random.nextInt(4); y < bottom; y++) {
      for (int x = left; x < right; x++) {
        picture.setRGB(x, y, 0xFF000000 | random.nextInt());
      }
    }
    return picture;
  }

  @Test
  void bothLayoutsAndTheirOrdinaryVariantsAreOneAtlas() {
    List<String> clean = facts(load(GdxSeeds.NEW));
    for (String text : List.of(GdxSeeds.NEW, GdxSeeds.OLD)) {
      for (String variant :
          List.of(
              text,
              "\uFEFF" + text.strip(),
              text.replace("\n", "\r\n"),
              text.replace("\n", "  \n"),
              text.replace("\n", "\n\n"),
              text.replace("\n\n", "\n"),
              text.replace(": ", ":").replace(", ", ",").replace("\t", ""),
              text.replace("first.png", "C:\\art\\first.png"),
              "packer: another\n" + text)) {
        assertEquals(clean, facts(load(variant)), variant);
      }
    }
  }

  @Test
  void numberedRegionsAreAClipAndASplitIsANinePatch() {
    Atlas atlas = load(GdxSeeds.NEW);
    assertEquals("run_2", atlas.clip("run").frameAt(0.05).name());
    assertEquals("run_10", atlas.clip("run").frameAt(0.15).name());
    Sprite panel = atlas.frame("ui/panel").sprite();
    assertEquals(Sprite.of(panel.image()).withNineSlice(1, 3, 2, 4), panel);
  }

  @Test
  void aNameAloneFindsItsLowestIndex() {
    Atlas atlas = load(GdxSeeds.NEW);
    assertEquals(atlas.frame("run_2"), atlas.frame("run"));
  }

  /** The select boxes and scroll bars of libGDX's skins have a split such as the first. */
  @ParameterizedTest
  @CsvSource({
    "'2, 3, 0, 9', 2, 0, 3, 0",
    "'0, 9, 2, 3', 0, 2, 0, 3",
    "'4, 5, 1, 1', 4, 1, 4, 1",
    "'9, 0, 6, 6', 8, 6, 0, 2",
    "'-1, -1, 1, 2', 0, 1, 0, 2"
  })
  void aSplitWithNoMiddleOneWayKeepsItsOtherBorders(
      String split, int left, int top, int right, int bottom) {
    Sprite panel = load(GdxSeeds.NEW.replace("1, 2, 3, 4", split)).frame("ui/panel").sprite();
    assertEquals(Sprite.of(panel.image()).withNineSlice(left, top, right, bottom), panel);
  }

  @Test
  void anOriginalSizeThatIsMissingIsTheRegionsOwn() {
    Frame frame = load(GdxSeeds.NEW.replace("1, 2, 8, 10", "0, 2, -8, 10")).frame("run_10");
    assertEquals(List.of(4.0, 10.0), List.of(frame.width(), frame.height()));
  }

  @Test
  void everyQuarterTurnIsUndone() {
    String region = "first.png\nsize: 32, 32\na\nbounds: 0, 0, 2, 4\nrotate: ";
    // The column and row of the page that ends up at the top left.
    Map.of("0", 0x0000, "90", 0x0001, "180", 0x0103, "270", 0x0300)
        .forEach(
            (degrees, corner) -> {
              Image image = load(region + degrees).frame("a").sprite().image();
              assertEquals(List.of(2, 4), List.of(image.width(), image.height()));
              assertEquals(corner, image.argb(0, 0) >> 8 & 0xFFFF, degrees);
            });
  }

  @Test
  void premultipliedColoursAreDividedHoweverFaint() throws IOException {
    var page = new BufferedImage(2, 1, BufferedImage.TYPE_INT_ARGB);
    page.setRGB(0, 0, 0x80804000);
    page.setRGB(1, 0, 0x0F0F0503);
    ImageIO.write(page, "png", folder.resolve("gdx/dim.png").toFile());
    Image image = load("dim.png\npma: true\na\nbounds: 0, 0, 2, 1\n").frame("a").sprite().image();
    assertArrayEquals(new int[] {0x80FF8000, 0x0FFF5533}, image.toArgb());
  }

  @Test
  void faultsNameTheLineAndTheFix() {
    refused(
        () -> load(GdxSeeds.NEW.replace("2, 3, 4, 6", "2, 3, 4,5, 6")),
        "line 6, bounds",
        "4 whole");
    refused(
        () -> load(GdxSeeds.NEW.replace("2, 3, 4, 6", "30, 3, 4, 6")), "line 4, run", "32 x 32");
    refused(() -> load(GdxSeeds.NEW.replace("true", "45")), "rotate", "\"45\"");
    refused(() -> load(GdxSeeds.OLD.replace("  xy: 2, 3\n", "")), "line 7", "\"xy\"");
    refused(() -> load(GdxSeeds.NEW.replace("second", "third")), "gdx/third.png");
    refused(() -> load("a\nbounds: 0, 0, 1, 1"), "before the name of any image");
    refused(() -> load("first.png\nsize: 32, 32\n"), "no frames");
  }

  @Test
  void inputPastTheLimitsIsRefused() {
    refused(() -> load("first.png\n" + "a\nbounds: 0,0,1,1\n".repeat(100_000)), "100,000");
    // The page is missing, so a limit that was checked after copying would give another message.
    refused(
        () -> load("large.png\n" + "a\nbounds: 0,0,1024,1024\nrotate: true\n".repeat(5000)),
        "rotated regions",
        "256 MiB");
  }

  @Test
  void aRepackedAtlasChangesInPlace() {
    try (AssetScope assets = files.with(PATH, GdxSeeds.NEW).open()) {
      Reloader reloader = AssetLibrary.of(assets).reloader();
      Atlas atlas = assets.load(PATH, Atlas.DECODER);
      files.with("gdx/second.png", Fixture.solid(32, 32, 0xFF123456));
      for (int i = 0; i < 6; i++) {
        reloader.poll().forEach(swap -> assertTrue(swap.apply()));
      }
      assertEquals(0xFF123456, atlas.frame("run_2").sprite().image().argb(0, 0));
    }
  }

  @Test
  void aPackNeedsEveryPage(@TempDir Path out) throws IOException {
    Files.delete(files.with(PATH, GdxSeeds.OLD).folder().resolve("gdx/second.png"));
    Pack.build(folder, out.resolve("pack"));
    assertEquals(
        List.of("gdx/art.atlas: it refers to gdx/second.png, which is not in the pack"),
        Pack.verify(out.resolve("pack")));
  }
}
