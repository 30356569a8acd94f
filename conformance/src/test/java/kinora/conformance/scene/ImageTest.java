package kinora.conformance.scene;

import static kinora.conformance.scene.Pictures.BLUE;
import static kinora.conformance.scene.Pictures.area;
import static kinora.conformance.scene.Pictures.assertEverywhere;
import static kinora.conformance.scene.Pictures.assertPixel;
import static kinora.conformance.scene.Pictures.assertSamePicture;
import static kinora.conformance.scene.Pictures.everywhere;
import static kinora.conformance.scene.Pictures.plain;
import static kinora.engine.api.scene.Color.WHITE;
import static kinora.engine.api.shape.Point.ORIGIN;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import kinora.engine.api.scene.Camera;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import org.junit.jupiter.api.AutoClose;

/** Images and sprites, with known answers. */
class ImageTest {
  @AutoClose private static final Stage STAGE = new Stage(64, 48);

  /** Red and green above blue and white. */
  private static final Image QUARTERS =
      Image.ofArgb(2, 2, new int[] {0xFFFF0000, 0xFF00FF00, 0xFF0000FF, -1});

  @OnEveryBackend
  void anImageOnWholePixelsIsCopiedExactly(String backend) {
    Image noise =
        Image.ofArgb(64, 48, new Random(1).ints(64 * 48).map(p -> p | 0xFF000000).toArray());
    assertSamePicture(noise, STAGE.draw(backend, Node.image(noise, ORIGIN)), 0);
  }

  @OnEveryBackend
  void aSpriteAHairWiderThanItsImageShowsNothingBeyondIt(String backend) {
    int[] texels = IntStream.range(0, 1025).map(x -> x < 1024 ? 0xFF0000FF : -1).toArray();
    Image strip = Image.ofArgb(1025, 1, texels).region(0, 0, 1024, 1);
    Sprite sprite = Sprite.of(strip).withSize(1024.00005, 1).withPivot(1, 0);
    // An edge this far past a pixel's centre is where the pixel begins to be covered.
    double tie = 0.5 + 1.0 / 211;
    for (int step = -2; step <= 6; step++) {
      Node node = Node.image(sprite, Point.at(tie + step * 0x1p-16, 0)).filtered(Filter.NEAREST);
      assertEquals(0, STAGE.draw(backend, node).argb(32, 23) & 0xFFFF00, "at step " + step);
    }
  }

  @OnEveryBackend
  void aLongMirroredSpriteOnWholePixelsIsCopiedExactly(String backend) {
    for (int width : new int[] {254, 256, 600, 2000}) {
      int[] texels = new Random(1).ints(width * 48L).map(p -> p | 0xFF000000).toArray();
      int[] mirrored =
          IntStream.range(0, texels.length)
              .map(i -> texels[i - i % width + width - 1 - i % width])
              .toArray();
      Sprite flipped = Sprite.of(Image.ofArgb(width, 48, texels)).withFlip(true, false);
      assertSamePicture(
          STAGE.draw(backend, Node.image(Image.ofArgb(width, 48, mirrored), ORIGIN)),
          STAGE.draw(backend, Node.image(flipped, ORIGIN)),
          0);
    }
  }

  @OnEveryBackend
  void aSpriteIsPlacedAndMirroredByItsPivot(String backend) {
    Sprite sprite = Sprite.of(QUARTERS).withPivot(0, 0);
    Image upright = STAGE.draw(backend, Node.image(sprite, Point.at(5, 5)));
    assertPixel(0x0000FF, upright, 5, 5);
    assertPixel(0x00FF00, upright, 6, 6);
    Image mirrored = STAGE.draw(backend, Node.image(sprite.withFlip(true, false), Point.at(5, 5)));
    assertPixel(0x0000FF, mirrored, 4, 5);
    assertPixel(0x00FF00, mirrored, 3, 6);
    assertPixel(
        0xFF0000, STAGE.draw(backend, Node.image(sprite.withFlip(false, true), ORIGIN)), 0, -2);
  }

  @OnEveryBackend
  void aTintMultipliesAndFades(String backend) {
    Sprite tinted = Sprite.of(QUARTERS).withTint(Color.argb(0x80FF8000));
    Image picture = STAGE.draw(backend, everywhere(BLUE), Node.image(tinted, ORIGIN));
    assertPixel(0x80407F, picture, 0, -1);
    assertPixel(0x00407F, picture, 0, 0);
  }

  @OnEveryBackend
  void theInnermostFilterApplies(String backend) {
    Node large = Node.image(QUARTERS, Rect.centered(ORIGIN, 20, 20));
    assertPixel(0x738C00, STAGE.draw(backend, large), 0, 8);
    assertPixel(
        0x00FF00,
        STAGE.draw(backend, large.filtered(Filter.NEAREST).filtered(Filter.LINEAR)),
        0,
        8);
  }

  @OnEveryBackend
  void aTurnedImagesEdgesAreSmoothedByArea(String backend) {
    Node image = Node.image(plain(20, 10, WHITE), Point.at(0.3, 0.6));
    assertEquals(200, area(STAGE.draw(backend, image)), 0.5);
    assertEquals(200, area(STAGE.draw(backend, image.rotated(0.5))), 0.5);
  }

  @OnEveryBackend
  void whiteOnWhiteHasNoDarkRim(String backend) {
    int[] disc =
        IntStream.range(0, 256)
            .map(i -> Math.hypot(i % 16 - 7.5, (i >> 4) - 7.5) < 7 ? -1 : 0)
            .toArray();
    Node turned = Node.image(Image.ofArgb(16, 16, disc), ORIGIN).rotated(0.4).scaled(2.3);
    assertEverywhere(0xFFFFFF, STAGE.draw(backend, everywhere(WHITE), turned), 0);
  }

  @OnEveryBackend
  void atlasTilesShowNoSeamAndNoNeighbour(String backend) {
    int[] atlas =
        IntStream.range(0, 144)
            .map(i -> i % 12 / 4 == 1 && i / 48 == 1 ? 0xFF00FF00 : 0xFFFF0000)
            .toArray();
    Sprite tile = Sprite.of(Image.ofArgb(12, 12, atlas).region(4, 4, 4, 4)).withHardEdges();
    Node floor =
        Node.batch(
            batch -> {
              Rect seen = batch.visible();
              for (double y = 4 * Math.floor(seen.minY() / 4); y < seen.maxY() + 4; y += 4) {
                for (double x = 4 * Math.floor(seen.minX() / 4); x < seen.maxX() + 4; x += 4) {
                  batch.sprite(tile, x, y);
                }
              }
            });
    for (double zoom : new double[] {0.3, 0.77, 1, 1.5, 3.31}) {
      for (double turn : new double[] {0, 0.3, Math.PI / 4}) {
        for (Point at : List.of(Point.at(0.5, 0.5), Point.at(1234.37, -0.81))) {
          assertEverywhere(
              0x00FF00, STAGE.draw(backend, new Camera(at, zoom, turn).view(floor)), 0);
        }
      }
    }
  }

  @OnEveryBackend
  void strongReductionDoesNotShimmer(String backend) {
    int[] checks =
        IntStream.range(0, 1 << 20).map(i -> ((i ^ i >> 10) & 1) == 0 ? -1 : 0xFF000000).toArray();
    Image fine = Image.ofArgb(1024, 1024, checks);
    for (double scale : new double[] {0.45, 0.3, 0.13, 0.08}) {
      for (Filter filter : Filter.values()) {
        Node small = Node.image(fine, ORIGIN).scaled(scale).translated(scale, 0.4).filtered(filter);
        assertEverywhere(0x808080, STAGE.draw(backend, small), 1);
      }
    }
  }

  @OnEveryBackend
  void aNineSliceKeepsItsCornersAndHasNoGaps(String backend) {
    int[] frame =
        IntStream.range(0, 36).map(i -> i % 6 / 2 == 1 || i / 12 == 1 ? 0xFF00FF00 : -1).toArray();
    Sprite panel = Sprite.of(Image.ofArgb(6, 6, frame)).withNineSlice(2, 2, 2, 2).withSize(40, 20);
    Image picture = STAGE.draw(backend, Node.image(panel, ORIGIN));
    assertPixel(0xFFFFFF, picture, 18, 8);
    assertPixel(0x00FF00, picture, 17, 8);
    assertPixel(0x00FF00, picture, 18, 7);
    assertEquals(800, area(STAGE.draw(backend, Node.image(panel, Point.at(0.5, 0.27)))));
    assertEquals(4, area(STAGE.draw(backend, Node.image(panel.withSize(2, 2), ORIGIN))));
  }
}
