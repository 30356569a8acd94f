package kinora.engine.app.ui;

import static kinora.engine.app.ui.Shots.MAGENTA;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.nio.file.Files;
import java.nio.file.Path;
import kinora.engine.api.AssetScope;
import kinora.engine.api.input.Key;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.App;
import kinora.engine.app.AppConfig;
import kinora.engine.app.Scene;
import kinora.engine.app.intent.ButtonIntent;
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

  @Test
  void aThemeWithNoSizeTakesTheNearestCrispOne() throws IOException {
    Font font = assets.font("pixel.fnt");
    Theme theme = Theme.dark().withFont(font);
    assertEquals(24, theme.textSize());
    assertEquals(16, theme.withFont(font.scaled(0.5)).textSize());
    assertEquals(21, theme.withFont(font.scaled(0.125)).textSize());
    assertEquals(21, theme.withFont(assets.defaultFont()).textSize());
    assertEquals(21, Theme.dark().withTextSize(21).withFont(font).textSize());
    edit("size=8", "size=10");
    assertEquals(20, theme.textSize());
  }

  @Test
  void headingsAndNotesAreWholeMultiplesUnlessTheGameSaysOtherwise() {
    Text styled = Text.of("A", assets.font("pixel.fnt"), 8);
    assertWidth(18, Label.of("A").title());
    assertWidth(12, Label.of("A").heading());
    assertWidth(6, Label.of("A").note());
    assertWidth(6, Label.of(styled).heading());
    assertWidth(3, Label.of(styled).note());
    assertWidth(9, Label.of("A").heading().scale(1.5));
    assertWidth(4.5, Label.of(styled).heading().scale(1.5));
    ui.setTheme(ui.theme().withTextSize(20));
    assertWidth(7.5 * 1.55, Label.of("A").heading());
  }

  @Test
  void everyWidgetsOwnSizeIsCrisp() {
    Color purple = Color.rgb(0x800080);
    ui.setTheme(ui.theme().withColor("muted", purple));
    ui.show(Slider.of("", 0, 1, 1).format(value -> "AAA"));
    assertInk(16, purple);
    Skin plain = Skin.of(Color.BLACK);
    ui.setTheme(ui.theme().withSkin(Part.TOOLTIP, plain.withTextColor(Shots.YELLOW)));
    ui.show(Button.of("", () -> {}).tooltip("AAA"));
    pointAt(0, 0);
    assertInk(16, Shots.YELLOW);
    ui.setTheme(ui.theme().withSkin(Part.DIALOGUE_SPEAKER, plain.withTextColor(Shots.CYAN)));
    ui.show(DialogueBox.empty().say("AAA", ""));
    assertInk(16, Shots.CYAN);
  }

  @Test
  void aSlidersTrackLeavesRoomForWideDigits() throws IOException {
    ui.show(Slider.of("", 0, 1, 1).id("slider"));
    step();
    double before = frame("slider").width();
    edit("xadvance=3", "xadvance=10");
    step();
    assertEquals(before - 3.2 * 16 + 4 * 20 + 12, frame("slider").width(), 1e-9);
  }

  @Test
  void aTouchButtonsWordIsCrisp() {
    ButtonIntent jump = ButtonIntent.of("jump");
    AppConfig config =
        AppConfig.of("kinora.test.pixels", MethodHandles.lookup())
            .withResolution(1280, 720)
            .withIntents(jump);
    try (var app = App.game(config, first -> new Scene() {}).headless(1280, 720)) {
      Skin plain = Skin.of(Color.BLACK).withTextColor(MAGENTA);
      app.world().context().ui().setTheme(ui.theme().withSkin(Part.TOUCH_BUTTON, plain));
      app.world()
          .context()
          .setTouchControls(
              TouchControls.none().withButton(jump, "AAA").withRadius(60).alwaysShown());
      app.frameWithoutDrawing(0.05);
      assertEquals(32, Shots.of(app).box(MAGENTA).orElseThrow().width());
    }
  }

  private void assertWidth(double width, Label label) {
    ui.show(label.id("label"));
    step();
    assertEquals(width, frame("label").width(), 1e-9);
  }

  private Rect assertInk(double width) {
    return assertInk(width, MAGENTA);
  }

  private Rect assertInk(double width, Color color) {
    pass(1);
    Rect ink = Shots.of(game).box(color).orElseThrow();
    assertEquals(width, ink.width());
    assertEquals(4, ink.height());
    return ink;
  }

  private void widenTheLetter() throws IOException {
    edit("xadvance=3", "xadvance=10");
  }

  private void edit(String before, String after) throws IOException {
    Files.writeString(folder.resolve("pixel.fnt"), FONT.replace(before, after));
    Reloader reloader = AssetLibrary.of(assets).reloader();
    for (int i = 0; i < 6; i++) {
      reloader.poll().forEach(swap -> assertTrue(swap.apply(), swap.path()));
    }
  }
}
