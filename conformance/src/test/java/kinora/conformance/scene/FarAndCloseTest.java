package kinora.conformance.scene;

import static kinora.conformance.scene.Pictures.BLUE;
import static kinora.conformance.scene.Pictures.GREEN;
import static kinora.conformance.scene.Pictures.RED;
import static kinora.conformance.scene.Pictures.assertSamePicture;
import static kinora.conformance.scene.Pictures.box;
import static kinora.conformance.scene.Pictures.everywhere;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import kinora.engine.api.scene.Camera;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Effect;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.scene.Gradient;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Mesh;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Paint;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.scene.Stroke;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.shape.Segment;
import org.junit.jupiter.api.AutoClose;

/** What is far from the origin, or hugely magnified, looks as its like does nearby. */
class FarAndCloseTest {
  @AutoClose private static final Stage STAGE = new Stage(48, 32);

  private static final double[] FAR = {6.4e4, 6.4e6, 1.28e9, 6.4e11};

  /** Red and green above blue and white. */
  private static final Image QUARTERS =
      Image.ofArgb(2, 2, new int[] {RED.argb(), GREEN.argb(), BLUE.argb(), -1});

  @OnEveryBackend
  void aRepeatingGradientIsTheSameWholePeriodsAway(String backend) {
    for (Gradient.Spread spread : List.of(Gradient.Spread.REPEAT, Gradient.Spread.REFLECT)) {
      Paint stripes = Gradient.linear(Point.ORIGIN, Point.at(32, 0), RED, BLUE).withSpread(spread);
      Paint rings = Gradient.radial(Circle.of(Point.ORIGIN, 32), RED, BLUE).withSpread(spread);
      Image near = STAGE.draw(backend, everywhere(stripes));
      for (double x : FAR) {
        for (Paint paint : List.of(stripes, rings)) {
          Node far = Node.fill(Rect.centered(Point.at(x, 0), 99, 99), paint);
          assertSamePicture(near, STAGE.draw(backend, Camera.at(Point.at(x, 0)).view(far)), 1);
        }
      }
    }
  }

  @OnEveryBackend
  void aHardEdgeInAGradientKeepsItsPlaceAtAnyZoom(String backend) {
    Color[] colors = {RED, RED, BLUE, BLUE};
    Image expected = STAGE.draw(backend, everywhere(RED), box(3, -99, 99, 99, BLUE));
    Circle rim = Circle.of(Point.ORIGIN, 100);
    Map<Gradient, Integer> edges =
        Map.of(
            Gradient.linear(Point.ORIGIN, Point.at(100, 0), colors), 30,
            Gradient.radial(rim, colors), 30,
            Gradient.radial(rim, Point.at(-40, 0), colors), 2);
    for (Gradient gradient : edges.keySet()) {
      double edge = edges.get(gradient);
      for (double zoom : new double[] {100, 1e3, 1e4, 1e6, 1e9}) {
        Node node = everywhere(gradient.withOffsets(0, 0.3, 0.3, 1));
        Camera camera = Camera.at(Point.at(edge - 3 / zoom, 0)).withZoom(zoom);
        assertSamePicture(expected, STAGE.draw(backend, camera.view(node)), 0);
      }
    }
  }

  @OnEveryBackend
  void theTexelsAndEdgesOfAnImageKeepTheirPlacesAtAnyZoom(String backend) {
    int[] sheet = new int[600 * 600];
    Arrays.setAll(sheet, i -> QUARTERS.argb(i % 2, i / 600 % 2));
    Node image = Node.image(Image.ofArgb(600, 600, sheet), Point.ORIGIN);
    for (double turn : new double[] {0, 0.4}) {
      for (Filter filter : Filter.values()) {
        // Four texels meet at the first place, and the second is the image's corner.
        Point at = filter == Filter.NEAREST ? Point.at(251, -251) : Point.at(300, -300);
        DoubleFunction<Node> zoomed =
            zoom -> new Camera(at, zoom, turn).view(image).translated(3.3, 2.8).filtered(filter);
        Node small =
            Node.image(QUARTERS, Point.ORIGIN)
                .translated(filter == Filter.NEAREST ? Point.ORIGIN : Point.at(-1, 1));
        Image expected =
            STAGE.draw(
                backend, small.scaled(100).rotated(-turn).translated(3.3, 2.8).filtered(filter));
        for (double zoom : new double[] {100, 1e4, 1e6, 1e9}) {
          assertSamePicture(expected, STAGE.draw(backend, zoomed.apply(zoom)), 2);
        }
      }
    }
  }

  @OnEveryBackend
  void aVeryLongSpriteKeepsItsWidth(String backend) {
    Sprite beam = Sprite.of(Pictures.plain(3, 1, Color.WHITE));
    DoubleFunction<Node> turned =
        length -> Node.image(beam.withSize(length, 5), Point.at(length / 7, 0)).rotated(0.6);
    Image expected = STAGE.draw(backend, turned.apply(200));
    for (double length : FAR) {
      assertSamePicture(expected, STAGE.draw(backend, turned.apply(length)), 2);
    }
  }

  @OnEveryBackend
  void aDashedLineKeepsItsRhythmFarAlong(String backend) {
    Stroke dashes = Stroke.of(3).withDash(0, 5, 11);
    Node line = Node.stroke(Segment.of(Point.at(-64, 0), Point.at(1e12, 0)), GREEN, dashes);
    Image near = STAGE.draw(backend, line);
    for (double x : FAR) {
      assertSamePicture(near, STAGE.draw(backend, Camera.at(Point.at(x, 0)).view(line)), 2);
    }
  }

  @OnEveryBackend
  void everyKindOfNodeLooksTheSameFarFromTheOrigin(String backend) {
    Image near = STAGE.draw(backend, sceneAt(0));
    for (double far : FAR) {
      assertSamePicture(near, STAGE.draw(backend, sceneAt(far)), 3);
    }
  }

  /** Builds a scene from coordinates around a place, under a camera that looks there. */
  private static Node sceneAt(double far) {
    Point at = Point.at(far, -far);
    Paint glow = Gradient.radial(Circle.of(at, 20), RED, BLUE);
    Mesh wedge = Mesh.fan(far, -far, far + 9, 2 - far, far + 3, 8 - far).withColors(-1, 0, -1);
    Node scene =
        Node.group(
            Node.fill(Rect.centered(at, 30, 20).rounded(4), glow).clipped(Circle.of(at, 13)),
            Node.stroke(Circle.of(at, 8), GREEN, Stroke.of(1).withDash(0, 3, 2)),
            Node.image(Sprite.of(QUARTERS).withSize(6, 6), at.translated(-9, 4)),
            Node.mesh(wedge),
            Node.fill(Circle.of(at.translated(6, -6), 3), Color.WHITE)
                .withEffect(Effect.dropShadow(1, 1, 1, RED))
                .withEffect(Effect.lowResolution(2, Filter.LINEAR)));
    return new Camera(at, 1.3, 0.3).view(scene);
  }
}
