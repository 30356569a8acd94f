package kinora.conformance.scene;

import static kinora.conformance.scene.Pictures.assertSamePicture;

import java.util.List;
import kinora.engine.api.scene.Camera;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Light;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import org.joml.Matrix3x2d;
import org.junit.jupiter.api.AutoClose;

/** Lights seen through cameras. */
class LitViewsTest {
  private static final Color DARK = Color.rgb(0x202020);
  private static final Node FLOOR = Node.fill(Rect.of(-500, -500, 500, 500), Color.WHITE);
  private static final Node LAMP = Node.light(Light.point(Point.at(28, 0), 70, Color.WHITE));
  private static final Node WALL = Node.occluder(Rect.of(34, -5, 38, 5));

  private static final List<Camera> CAMERAS =
      List.of(
          Camera.at(Point.ORIGIN).withViewport(Rect.of(-64, -48, 0, 48)),
          Camera.at(Point.at(3.3, 9.4)).withViewport(Rect.of(0, -48, 64, 48)).withGrid(0.1),
          Camera.at(Point.at(200, 0)).withViewport(Rect.of(-20.3, 10, 20.3, 40)));

  @AutoClose private static final Stage STAGE = new Stage(128, 96);

  @OnEveryBackend
  void viewsLitTogetherLookAsIfEachWereLitAlone(String backend) {
    Node carried = Node.batch(batch -> batch.node(LAMP, new Matrix3x2d(), 1));
    Node glare = Node.light(Light.point(Point.ORIGIN, 1e5, DARK).withoutShadows());
    for (Node world : List.of(Node.group(FLOOR, LAMP, WALL), Node.group(FLOOR, carried, WALL))) {
      assertSamePicture(
          STAGE.draw(backend, views(Node.group(world, glare).lit(DARK))),
          STAGE.draw(backend, Node.group(glare, views(world)).lit(DARK)),
          1);
    }
  }

  private static Node views(Node world) {
    return Node.group(CAMERAS.stream().map(camera -> camera.view(world)).toList());
  }
}
