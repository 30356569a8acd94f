package kinora.conformance.scene;

import static kinora.conformance.scene.Pictures.BLUE;
import static kinora.conformance.scene.Pictures.GREEN;
import static kinora.conformance.scene.Pictures.RED;
import static kinora.conformance.scene.Pictures.assertEverywhere;
import static kinora.conformance.scene.Pictures.assertSamePicture;
import static kinora.conformance.scene.Pictures.box;
import static kinora.conformance.scene.Pictures.everywhere;

import java.util.SplittableRandom;
import kinora.engine.api.scene.Camera;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Effect;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import org.junit.jupiter.api.AfterAll;

class CameraLookTest {
  private static final Stage STAGE = new Stage(96, 64);
  private static final Camera STILL = Camera.at(Point.ORIGIN);
  private static final Rect LEFT = Rect.of(-48, -32, 0, 32);

  @AfterAll
  static void close() {
    STAGE.close();
  }

  @OnEveryBackend
  void viewportsThatTouchBetweenPixelsLeaveNoSeamAndDoNotOverlap(String backend) {
    Node half = everywhere(Color.argb(0x8000FF00));
    for (double x : new double[] {0.3, 0.5, -7.5, 11.81}) {
      Image picture =
          STAGE.draw(
              backend,
              STILL.withViewport(Rect.of(-48, -32, x, 32)).view(half),
              STILL.withViewport(Rect.of(x, x, 48, 32)).view(half),
              STILL.withViewport(Rect.of(x, -32, 48, x)).view(half));
      assertEverywhere(0x008000, picture, 1);
    }
  }

  @OnEveryBackend
  void aViewportHoldsTheMiddleOfTheWholePicture(String backend) {
    Node world =
        Node.group(
            everywhere(BLUE),
            box(90, 40, 104, 90, RED),
            Node.fill(Circle.of(Point.at(110, 50), 7), GREEN));
    Camera camera = new Camera(Point.at(100, 50), 2, 0.3);
    assertSamePicture(
        STAGE.draw(backend, camera.view(world).translated(-24, 0).clipped(LEFT)),
        STAGE.draw(backend, camera.withViewport(LEFT).view(world)),
        0);
  }

  @OnEveryBackend
  void aBlurredWorldThatFillsItsViewportDoesNotFadeAtTheEdge(String backend) {
    Node level = box(-24, -32, 24, 32, GREEN).withEffect(Effect.blur(5));
    Node left = STILL.withViewport(LEFT).view(level);
    Node right = STILL.withViewport(LEFT.translated(48, 0)).view(level);
    assertEverywhere(0x00FF00, STAGE.draw(backend, left, right), 2);
  }

  @OnEveryBackend
  void aViewportChangesNoEffectThatComesAfterIt(String backend) {
    Node blurred = box(-48, -32, 0, 32, GREEN).withEffect(Effect.blur(5));
    Node black = STILL.withViewport(LEFT).view(everywhere(Color.BLACK));
    assertSamePicture(STAGE.draw(backend, blurred), STAGE.draw(backend, black, blurred), 1);
  }

  @OnEveryBackend
  void onAGridEveryPixelIsOneOfTheArtsWhereverTheViewportLies(String backend) {
    var random = new SplittableRandom(3);
    int[] noise = random.ints(128 * 128).map(rgb -> rgb | 0xFF000000).toArray();
    Node art = Node.image(Image.ofArgb(128, 128, noise), Point.ORIGIN);
    for (int i = 0; i < 6; i++) {
      Point position = Point.at(random.nextDouble(-9, 9), random.nextDouble(-9, 9));
      Point center = Point.at(random.nextDouble(-0.49, 0.49), random.nextDouble(-0.49, 0.49));
      Camera camera = Camera.at(position).withViewport(Rect.centered(center, 99, 67)).withGrid(1);
      assertSamePicture(
          STAGE.draw(backend, art.translated(-Math.rint(position.x()), -Math.rint(position.y()))),
          STAGE.draw(backend, camera.view(art)),
          0);
    }
  }
}
