package kinora.conformance.scene;

import static kinora.conformance.scene.Pictures.BLUE;
import static kinora.conformance.scene.Pictures.GREEN;
import static kinora.conformance.scene.Pictures.assertEverywhere;
import static kinora.conformance.scene.Pictures.assertPixel;
import static kinora.conformance.scene.Pictures.assertSamePicture;
import static kinora.engine.api.scene.Color.WHITE;
import static kinora.engine.api.shape.Point.ORIGIN;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import kinora.engine.api.AssetScope;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Paint;
import kinora.engine.api.scene.Span;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.assets.AssetSource;
import kinora.engine.assets.Assets;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Noto Color Emoji as it is drawn. Each format of colour font is tested beside its reader. */
class EmojiTest {
  private static final Path NOTO = Path.of("/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf");
  private static final Path SEQUENCES = Path.of("/usr/share/unicode/emoji/emoji-test.txt");
  private static final String RED_SQUARE = "🟥";

  @AutoClose private static final Stage STAGE = new Stage(256, 192);

  private static Font font;

  @BeforeAll
  static void loadInterAndTheEmoji() {
    assumeTrue(Files.exists(NOTO), "fonts-noto-color-emoji is not installed");
    try (AssetScope assets = Assets.open(AssetSource.folder(NOTO.getParent()))) {
      font = assets.defaultFont().withFallback(assets.font("NotoColorEmoji.ttf"));
    }
  }

  @OnEveryBackend
  void anEmojiFollowsOpacityButNotColour(String backend) {
    Image white = STAGE.draw(backend, square(WHITE));
    assertEquals(0xF44336, white.argb(128, 96) & 0xFFFFFF);
    assertSamePicture(white, STAGE.draw(backend, square(GREEN)), 0);
    assertPixel(0x7A211B, STAGE.draw(backend, square(WHITE).faded(0.5)), 0, 0);
    assertPixel(0x7A211B, STAGE.draw(backend, square(GREEN.withAlpha(0.5))), 0, 0);
    assertEverywhere(0, STAGE.draw(backend, square(Color.TRANSPARENT)), 0);
  }

  @OnEveryBackend
  void itCoversAsMuchTurnedMirroredAndScaled(String backend) {
    double upright = red(STAGE.draw(backend, square(WHITE)));
    for (double scale : new double[] {0.3, 1, 3}) {
      for (Node node :
          List.of(square(WHITE), square(WHITE).rotated(0.4), square(WHITE).scaled(-1, 1))) {
        assertEquals(
            1, red(STAGE.draw(backend, node.scaled(scale))) / scale / scale / upright, 0.02);
      }
    }
  }

  @OnEveryBackend
  void outlinedBoldTextIsTheSameOnEveryBackend(String backend) {
    Span span = Span.of("Go 👨‍👩‍👧🇯🇵❤️ 1️⃣👍🏽", font.bold(), 24).withOutline(BLUE, 2);
    Node line = Node.text(Text.of(span), Point.at(-110.3, 40), WHITE);
    Node large = Node.text("🔥", font, 90, Point.at(0, -60), WHITE);
    Node scene = Node.group(line, large);
    assertSamePicture(STAGE.draw("software", scene), STAGE.draw(backend, scene), 3);
    Text turned = Text.of(Span.of(RED_SQUARE, font, 40).withOutline(BLUE, 6)).centered();
    Image picture = STAGE.draw(backend, Node.text(turned, ORIGIN, WHITE).rotated(Math.PI / 4));
    assertPixel(0x0000FF, picture, 17, 17);
    assertPixel(0xF44336, picture, 0, 0);
  }

  @Test
  void everySequenceOfUnicodeIsOneEmojiInEitherDirection() throws IOException {
    assumeTrue(Files.exists(SEQUENCES), "unicode-data is not installed");
    double one = Text.of(RED_SQUARE, font, 1).width();
    List<String> rows =
        Files.readAllLines(SEQUENCES).stream().filter(row -> row.contains("; fully-qual")).toList();
    assertTrue(rows.size() > 3000);
    for (String row : rows) {
      var emoji = new StringBuilder();
      Arrays.stream(row.substring(0, row.indexOf(';')).strip().split(" ", -1))
          .forEach(code -> emoji.appendCodePoint(Integer.parseInt(code, 16)));
      Text text = Text.of(emoji.toString(), font, 1);
      assertEquals(one, text.width(), row);
      assertEquals(one, text.withDirection(Text.Direction.RIGHT_TO_LEFT).width(), row);
    }
  }

  private Node square(Paint paint) {
    return Node.text(Text.of(RED_SQUARE, font, 40).centered(), ORIGIN, paint);
  }

  private static double red(Image picture) {
    return Arrays.stream(picture.toArgb()).mapToDouble(pixel -> pixel >> 16 & 0xFF).sum();
  }
}
