package kinora.engine.app.ui;

import static kinora.engine.app.ui.Shots.MAGENTA;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import kinora.engine.api.AssetScope;
import kinora.engine.api.input.Key;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Image;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.AssetSource;
import kinora.engine.assets.Assets;
import kinora.engine.assets.Png;
import kinora.engine.assets.internal.library.AssetLibrary;
import kinora.engine.assets.internal.library.Reloader;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Widgets in a BMFont whose one letter is a square of two pixels, drawn at twice its size. */
class BitmapFontUiTest extends UiFixture {
  private static final String FONT =
      """
      info size=8
      common lineHeight=8 base=6
      page id=0 file="page.png"
      char id=65 x=0 y=0 width=2 height=2 yoffset=3 xadvance=3
      """;

  @TempDir Path folder;
  private AssetScope assets;

  @BeforeEach
  void writeTheFont() throws IOException {
    Png.write(Image.ofArgb(2, 2, new int[] {-1, -1, -1, -1}), folder.resolve("page.png"));
    Files.writeString(folder.resolve("pixel.fnt"), FONT);
    Files.writeString(
        folder.resolve("theme.toml"), "version = 1\nfont = 'pixel.fnt'\ntext-size = 16");
    assets = Assets.open(AssetSource.folder(folder));
    ui.setTheme(assets.load("theme.toml", Theme.DECODER).withColors(Color.BLACK, MAGENTA));
  }

  @AfterEach
  void closeAssets() {
    assets.close();
  }

  @Test
  void aLabelIsCrispAndFollowsAnEdit() throws IOException {
    ui.show(Label.of("AAA").id("label"));
    assertInk(16);
    assertEquals(18, frame("label").width(), 1e-9);
    widenTheLetter();
    assertInk(44);
    assertEquals(60, frame("label").width(), 1e-9);
  }

  @Test
  void aFieldsCaretsFollowAnEdit() throws IOException {
    TextField field = TextField.of("AAA").id("field");
    ui.show(field);
    assertInk(16);
    widenTheLetter();
    Rect ink = assertInk(44);
    pointAt(ink.minX() + 21, ink.center().y());
    press();
    release();
    tap(Key.BACKSPACE);
    tap(Key.BACKSPACE);
    assertEquals("AA", field.text());
  }

  @Test
  void aLanguageNamesOneAndItsMarkupIsBold() throws IOException {
    Files.createDirectory(folder.resolve("text"));
    Files.writeString(
        folder.resolve("text/en.toml"),
        "version = 2\nfont = '../pixel.fnt'\n[strings]\na = 'A<b>A</b>A'");
    Strings strings = Strings.load(assets, "text", "en");
    ui.setTheme(Theme.dark().withTextSize(16).withColors(Color.BLACK, MAGENTA));
    ui.setStrings(strings);
    ui.show(Label.of(strings.text("a")));
    assertInk(18);
  }

  private Rect assertInk(double width) {
    pass(1);
    Rect ink = Shots.of(game).box(MAGENTA).orElseThrow();
    assertEquals(width, ink.width());
    assertEquals(4, ink.height());
    return ink;
  }

  private void widenTheLetter() throws IOException {
    Files.writeString(folder.resolve("pixel.fnt"), FONT.replace("xadvance=3", "xadvance=10"));
    Reloader reloader = AssetLibrary.of(assets).reloader();
    for (int i = 0; i < 6; i++) {
      reloader.poll().forEach(swap -> assertTrue(swap.apply(), swap.path()));
    }
  }
}
