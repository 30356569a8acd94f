package kinora.engine.app;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import kinora.engine.api.scene.Camera;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.effects.FollowCamera;
import kinora.engine.app.save.SaveSlot;
import kinora.engine.assets.Png;
import kinora.engine.assets.map.TiledMap;
import kinora.engine.ecs.draw.Fill;
import kinora.engine.ecs.draw.Transform;
import kinora.engine.loop.Fit;
import kinora.engine.loop.Game;
import kinora.engine.loop.Headless;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SceneCamerasTest {
  private static final int RED = 0xFFFF0000;
  private static final int GREEN = 0xFF00FF00;
  private static final int BLUE = 0xFF0000FF;
  private static final int BLACK = 0xFF000000;
  private static final Point FAR = Point.at(1000, 0);

  /** Gives a scene two cameras, of which the second looks far away. */
  private static Game<App> split(Function<Context, Scene> scene) {
    return App.game(
        Apps.CONFIG.withResolution(200, 100),
        context -> {
          context.camera().setSplit(0, 2);
          FollowCamera second = context.addCamera();
          second.setSplit(1, 2);
          second.jumpTo(FAR);
          return scene.apply(context);
        });
  }

  private static long spawn(Context context, Point at, double size, int color) {
    Fill square = new Fill(Rect.centered(Point.ORIGIN, size, size), Color.argb(color));
    return context.ecs().entities().spawn(Transform.at(at), square);
  }

  private static int pixel(Headless<App> game, int x, int y) {
    Image picture = game.screenshot();
    return picture.argb(picture.width() / 2 + x, picture.height() / 2 - 1 - y);
  }

  @Test
  void eachCameraShowsItsOwnEntitiesAndFindsThemUnderAPointer() {
    try (var game = split(context -> new Scene() {}).headless(200, 100)) {
      Context context = game.world().context();
      long red = spawn(context, Point.ORIGIN, 400, RED);
      long green = spawn(context, FAR.translated(20, 10), 6, GREEN);
      game.frames(1);
      assertEquals(RED, pixel(game, -1, 0));
      assertEquals(BLACK, pixel(game, 0, 0));
      assertEquals(GREEN, pixel(game, 70, 10));

      Function<Point, Long> under =
          pointer -> {
            Camera camera = context.cameraAt(pointer).orElseThrow().camera();
            return context.ecs().entityAt(camera.toWorld(pointer)).orElseThrow();
          };
      assertEquals(red, under.apply(Point.at(-70, 10)));
      assertEquals(green, under.apply(Point.at(70, 10)));

      FollowCamera second = context.cameras().get(1);
      second.follow(FAR.translated(20, 10));
      Apps.steps(game, 256);
      game.frames(1);
      assertEquals(GREEN, pixel(game, 50, 0));

      context.removeCamera(second);
      game.frames(1);
      assertEquals(BLACK, pixel(game, 50, 0));
      assertEquals(Optional.empty(), context.cameraAt(Point.at(50, 0)));
      context.camera().clearViewport();
      game.frames(1);
      assertEquals(RED, pixel(game, 50, 0));
      assertThrows(IllegalArgumentException.class, () -> context.removeCamera(context.camera()));
    }
  }

  @Test
  void theFirstCameraCanLeaveWithItsPlayer() {
    try (var game = split(context -> new Scene() {}).headless(200, 100)) {
      Context context = game.world().context();
      FollowCamera second = context.cameras().get(1);
      context.removeCamera(context.camera());
      assertEquals(second, context.camera());
      assertEquals(1, context.cameras().size());
    }
  }

  @Test
  void eachCameraHasItsOwnParallaxAndCulling(@TempDir Path assets) throws IOException {
    Png.write(Image.ofArgb(2, 2, new int[] {BLUE, BLUE, BLUE, BLUE}), assets.resolve("moon.png"));
    Files.writeString(
        assets.resolve("sky.tmx"),
        """
        <map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
          <imagelayer id="1" name="moon" parallaxx="0.02"><image source="moon.png"/></imagelayer>
        </map>
        """);
    List<Rect> asked = new ArrayList<>();
    Function<Context, Scene> sky =
        context ->
            new Scene() {
              final TiledMap map = context.assets().load("sky.tmx", TiledMap.DECODER);

              @Override
              public Node terrain(Camera camera) {
                Node probe = Node.batch(batch -> asked.add(batch.visible()));
                return Node.group(map.node(0, camera.position()), probe);
              }
            };
    try (var game = split(sky).assets(assets).headless(200, 100)) {
      game.frames(1);
      assertEquals(BLUE, pixel(game, -50, -1));
      assertEquals(BLUE, pixel(game, 30, -1));
      assertEquals(BLACK, pixel(game, 50, -1));
      assertEquals(
          List.of(Rect.centered(Point.ORIGIN, 100, 100), Rect.centered(FAR, 100, 100)),
          asked.subList(0, 2));
    }
  }

  @Test
  void aMinimapKeepsItsCornerAndItsBackdropAsTheWindowChanges() {
    Function<Context, Scene> mapped =
        context -> {
          FollowCamera minimap = context.addCamera();
          minimap.setViewport(s -> Rect.of(s.right() - 40, s.top() - 20, s.right(), s.top()));
          minimap.frame(Rect.of(-500, -500, 1500, 500));
          minimap.jumpToTarget();
          spawn(context, FAR, 300, GREEN);
          return new Scene() {
            @Override
            public Node view(FollowCamera source, Camera camera, Node world) {
              return source.equals(minimap)
                  ? Node.group(Node.fill(source.viewport(), Color.argb(BLUE)), camera.view(world))
                  : camera.view(world);
            }
          };
        };
    try (var game = split(mapped).fit(Fit.EXPAND).headless(200, 100)) {
      Context context = game.world().context();
      for (int right : new int[] {100, 160}) {
        game.resize(2 * right, 100);
        game.frames(1);
        assertEquals(GREEN, pixel(game, right - 10, 40));
        assertEquals(BLUE, pixel(game, right - 20, 40));
        assertEquals(GREEN, pixel(game, right - 20, 29));
        assertEquals(BLACK, pixel(game, -1, 0));
        Point pointer = Point.at(right - 10, 40);
        assertEquals(FAR, context.cameraAt(pointer).orElseThrow().camera().toWorld(pointer));
      }
    }
  }

  @Test
  void aJumpInTheFirstScenesConstructorFitsTheBoundsAndNotTheWindow() {
    Function<Context, Scene> framing =
        context -> {
          context.camera().frame(Rect.centered(FAR, 400, 100));
          context.camera().jumpToTarget();
          return new Scene() {};
        };
    try (var game = split(framing).headless(600, 300)) {
      FollowCamera camera = game.world().context().camera();
      assertEquals(0.25, camera.camera().zoom());
      Apps.steps(game, 1);
      assertEquals(0.25, camera.camera().zoom());
    }
  }

  @Test
  void aCameraSavedBeforeViewportsLoadsAndOneWithAViewportIsSaved(@TempDir Path data)
      throws IOException {
    Path file = Files.createDirectories(data.resolve("saves")).resolve("camera.json");
    Files.copy(Path.of("src/test/resources/saves/camera-1.json"), file);
    SaveSlot<Camera> slot = SaveSlot.of("camera", Camera.class);
    try (var game = Apps.start(Apps.CONFIG.withDataPath(data))) {
      var saves = game.world().context().saves();
      Camera old = saves.load(slot).value().orElseThrow();
      assertEquals(new Camera(Point.at(12.5, -3), 2, 0.25), old);
      Camera placed = old.withViewport(Rect.of(0, 0, 8, 4)).withGrid(1.0 / 3);
      saves.save(slot, placed);
      assertEquals(Optional.of(placed), saves.load(slot).value());
    }
  }
}
