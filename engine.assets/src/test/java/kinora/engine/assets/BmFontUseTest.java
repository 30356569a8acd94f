package kinora.engine.assets;

import static kinora.engine.assets.BmFontSeeds.FLAME;
import static kinora.engine.assets.BmFontSeeds.TEXT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.stream.Collectors;
import kinora.engine.api.AssetScope;
import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Span;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.assets.internal.library.AssetLibrary;
import kinora.engine.assets.internal.library.Reloader;
import kinora.engine.assets.map.TiledMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A bitmap font wherever a font goes: in layouts, beside other fonts, reloaded and freed. */
class BmFontUseTest {
  @TempDir Path folder;
  private Fixture files;
  private AssetScope assets;
  private Font font;
  private Font inter;

  @BeforeEach
  void open() {
    files = BmFontSeeds.withPages(new Fixture(folder), "").with("tiny.fnt", TEXT);
    assets = files.open();
    font = assets.font("tiny.fnt");
    inter = assets.defaultFont();
  }

  @AfterEach
  void close() {
    assets.close();
  }

  @Test
  void everyWayOfLoadingGivesTheOneFont() {
    assertSame(font, assets.fontLater("tiny.fnt").get());
    assertSame(font, assets.load("art/page1.png", file -> file.font("../tiny.fnt")));
  }

  @Test
  void theNativeSizeIsThatOfTheFirstFont() {
    assertEquals(OptionalDouble.of(4), font.bold().withFallback(inter).nativeSize());
    assertEquals(OptionalDouble.empty(), inter.withFallback(font).nativeSize());
    assertEquals(OptionalDouble.of(8), font.scaled(0.5).nativeSize());
    assertEquals(rows(Text.of("AV", font, 4)), rows(Text.of("AV", font.scaled(0.5), 8)));
  }

  @Test
  void caretsFollowKerningAndWholeCharacters() {
    Text text = Text.of("AV" + FLAME + "\u200BA", font, 8);
    double[] carets = {0, 6, 14, 24, 24, 24, 32};
    for (int i = 0; i < carets.length; i++) {
      assertEquals(carets[i], text.caret(i).start().x(), 1e-9);
    }
    assertEquals(1, text.indexAt(Point.at(7, 0)));
    assertEquals(4, text.indexAt(Point.at(20, 0)));
    assertEquals(-2, text.caret(0).start().y());
    assertEquals(8, text.caret(0).end().y());
  }

  @Test
  void wrappedLinesFitAndLoseNothing() {
    var random = new Random(1);
    List<String> pieces = List.of("A", "V", "j", " ", FLAME, "z", "A\u0301", "\u05D0");
    for (int i = 0; i < 100; i++) {
      String words = random.ints(30, 0, 8).mapToObj(pieces::get).collect(Collectors.joining());
      int room = 5 + random.nextInt(30);
      Text text = Text.of(words, font, 4).wrapped(room);
      assertTrue(text.width() <= room, words);
      assertEquals(5 * text.lines().size(), text.height());
      assertEquals(words.replace(" ", ""), String.join("", text.lines()).replace(" ", ""));
    }
  }

  @Test
  void accentsJoinTheirLettersAndBracketsTurnRound() {
    String more = TEXT.replace("id=86", "id=193").replace("id=106", "id=40");
    files.with("more.fnt", more.replace("id=128293", "id=41").replace("id=65", "id=1488"));
    Font other = assets.font("more.fnt");
    assertEquals(rows(Text.of("V", font, 4)), rows(Text.of("A\u0301", other, 4)));
    assertEquals(rows(Text.of("A", font, 4)), rows(Text.of("A\u0301", font, 4)));
    Text right = Text.of("\u05D0(", other, 4).withDirection(Text.Direction.RIGHT_TO_LEFT);
    assertEquals(List.of("r", "rr..#", "...###", "...#.#"), rows(right));
  }

  @Test
  void fallbacksWorkBothWays() {
    double z = Text.of("z", inter, 4).width();
    Text own = Text.of("AzV", font.withFallback(inter), 4);
    assertEquals(4 + z + 4, own.width(), 1e-9);
    assertEquals(5, own.height());
    Text borrowed = Text.of("z" + FLAME, inter.withFallback(font), 4);
    assertEquals(z + 3, borrowed.width(), 1e-9);
    assertEquals(Text.of("z", inter, 4).height(), borrowed.height());
    assertTrue(String.join("", rows(borrowed)).contains("rr"));
  }

  @Test
  void boldIsAPixelWider() {
    Text bold = Text.of("VA", font.bold(), 4);
    assertEquals(10, bold.width());
    assertEquals(List.of("", "####..##", "####.####", ".##..####"), rows(bold));
    assertEquals(font.bold(), font.bold().bold());
  }

  @Test
  void glyphsAreSpritesOfTheirPages() {
    Node page = Node.image(assets.image("page 0.png"), Point.at(9, -9));
    assertEquals(
        DrawnSprites.of(page).bitmaps, DrawnSprites.of(Text.of("AVA z", font, 12)).bitmaps);
    Text stretched = Text.of("AAA", font, 7);
    assertEquals(1, DrawnSprites.of(stretched).bitmaps.size());
    assertEquals(DrawnSprites.of(stretched).bitmaps, DrawnSprites.of(stretched).bitmaps);
  }

  @Test
  void aMapsTextObjectsUseIt() {
    files.with(
        "sign.tmx",
        """
        <map orientation="orthogonal" width="4" height="4" tilewidth="8" tileheight="8">
         <properties><property name="Tiny" type="file" value="tiny.fnt"/></properties>
         <objectgroup name="signs">
          <object id="1" x="0" y="0" width="32" height="8">
           <text fontfamily="Tiny" pixelsize="4" bold="1">VA</text>
          </object>
         </objectgroup>
        </map>
        """);
    Node map = assets.load("sign.tmx", TiledMap.DECODER).node(0);
    assertEquals(rows(Text.of("VA", font.bold(), 4)), DrawnSprites.of(map).rows());
  }

  @Test
  void anEditReachesAllThatTheGameKeeps() {
    Text plain = Text.of("AV", font, 4);
    Text bold = Text.of("AV", font.bold().scaled(2), 2);
    Text behind = Text.of(FLAME, inter.withFallback(font), 4);
    Text log = Text.of("A".repeat(300), font, 4);
    List<Text> kept = List.of(plain, bold, behind, log);
    assertEquals(List.of(7.0, 9.0, 3.0, 1200.0), kept.stream().map(Text::width).toList());
    Node node = Node.text(plain.anchored(Text.Anchor.TOP), Point.ORIGIN, Color.WHITE);

    String wider = TEXT.replace("xadvance=4", "xadvance=6").replace("xadvance=3", "xadvance=9");
    files.with("tiny.fnt", wider.replace("lineHeight=5", "lineHeight=12"));
    settle();
    assertSame(font, assets.font("tiny.fnt"));
    assertEquals(List.of(11.0, 13.0, 9.0, 1800.0), kept.stream().map(Text::width).toList());
    assertEquals(12, plain.height());
    assertEquals(Text.of("AV", font, 4), plain);
    assertEquals(List.of("", ".#...#.#", "###..#.#", "#.#...#"), DrawnSprites.of(node).rows());

    rows(bold);
    files.with("page 0.png", BmFontSeeds.art("r.......#", ".........", "........."));
    settle();
    assertEquals(List.of("", "r"), DrawnSprites.of(node).rows());
    assertEquals(List.of("", "rr"), rows(bold));
  }

  @Test
  void aBrokenEditKeepsTheOldFont() {
    files.with("tiny.fnt", TEXT.replace("x=3", "x=?"));
    assertLinesMatch(List.of("tiny.fnt: line 9: x is .*"), settle());
    assertEquals(7, Text.of("AV", font, 4).width());
  }

  @Test
  void noOtherFontKeepsItsPagesOnceItsScopeHasClosed() throws InterruptedException {
    BmFontSeeds.withPages(files, "level/")
        .with("level/tiny.fnt", TEXT.replace("id=86", "id=20320"));
    List<Reference<Bitmap>> drawn = useALevelsFont();
    for (int i = 0; i < 50 && drawn.stream().anyMatch(each -> each.get() != null); i++) {
      System.gc();
      Thread.sleep(10);
    }
    assertEquals(2, drawn.size());
    drawn.forEach(each -> assertNull(each.get()));
  }

  private List<Reference<Bitmap>> useALevelsFont() {
    try (AssetScope level = assets.child()) {
      Font own = level.font("level/tiny.fnt");
      for (Font first : List.of(inter, font)) {
        rows(Text.of("A你".repeat(200), first.withFallback(own), 4));
        rows(Text.of(Span.of("A", first, 4), Span.of("你", own.bold(), 5)));
      }
      List<Reference<Bitmap>> drawn = new ArrayList<>();
      DrawnSprites.of(Text.of(Span.of("你", own, 4), Span.of("你", own.bold(), 5)))
          .bitmaps
          .forEach(bitmap -> drawn.add(new WeakReference<>(bitmap)));
      return drawn;
    }
  }

  /**
   * Polls until all is still, expecting every change to be made in place, and returns the errors.
   */
  private List<String> settle() {
    Reloader reloader = AssetLibrary.of(assets).reloader();
    for (int i = 0; i < 6; i++) {
      reloader.poll().forEach(swap -> assertTrue(swap.apply(), swap.path()));
    }
    return reloader.errors();
  }

  private static List<String> rows(Text text) {
    return DrawnSprites.of(text).rows();
  }
}
