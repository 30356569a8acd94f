package kinora.engine.debug.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.invoke.MethodHandles;
import java.util.function.Function;
import kinora.engine.api.Bounds;
import kinora.engine.api.Outliner;
import kinora.engine.api.Registration;
import kinora.engine.api.input.Key;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.App;
import kinora.engine.app.AppConfig;
import kinora.engine.app.Context;
import kinora.engine.app.Scene;
import kinora.engine.ecs.Ecs;
import kinora.engine.loop.Game;
import kinora.engine.loop.Headless;
import org.junit.jupiter.api.Test;

/** What an ECS collides by is outlined with no line in the game's drawing. */
class AppOutlineTest {
  private static final Rect BOX = Rect.of(-20, -20, 20, 20);

  private int readings;

  private static Headless<App> app(Function<Context, Scene> first) {
    var config = AppConfig.of("kinora.test.outlines", MethodHandles.lookup());
    return App.game(config.withResolution(640, 360), first).headless(640, 360);
  }

  private Registration addBox(Ecs ecs) {
    return ecs.addColliderOutlines(
        out -> {
          readings++;
          out.shape(BOX, Outliner.BODY);
        });
  }

  @Test
  void eachCameraShowsThemOnce() {
    Function<Context, Scene> split =
        context -> {
          addBox(context.ecs());
          context.camera().setSplit(0, 2);
          context.addCamera().setSplit(1, 2);
          context.cameras().get(1).jumpTo(Point.at(50, 0));
          return new Scene() {};
        };
    try (var game = app(split)) {
      var probe = new Probe(game);
      probe.toggle(Key.F8);
      assertEquals(2, readings);
      assertTrue(probe.has(Outliner.BODY, -160 + 20, 0));
      assertTrue(probe.has(Outliner.BODY, 160 - 50 + 20, 0));
    }
  }

  @Test
  void theyShowInASceneThatDrawsNoEntityAndLeaveWithIt() {
    Context[] made = new Context[1];
    Function<Context, Scene> blind =
        context -> {
          made[0] = context;
          addBox(context.ecs());
          return new Scene() {
            @Override
            public Node actors(Node entities) {
              return Node.empty();
            }
          };
        };
    try (var game = app(blind)) {
      var probe = new Probe(game);
      probe.toggle(Key.F8);
      assertTrue(probe.has(Outliner.BODY, 20, 0));
      made[0].scenes().replace(next -> new Scene() {});
      game.frames(2);
      assertFalse(probe.has(Outliner.BODY, 20, 0));
    }
  }

  @Test
  void aNodeThatWasKeptShowsWhatIsAddedLaterUntilItIsRemoved() {
    Ecs ecs = Ecs.of(MethodHandles.lookup());
    try (var game = Game.of(host -> ecs.asWorld(host, Bounds.of(640, 360))).headless(640, 360)) {
      var probe = new Probe(game);
      Registration box = addBox(ecs);
      probe.toggle(Key.F8);
      assertTrue(probe.has(Outliner.BODY, 20, 0));
      box.remove();
      game.frames(1);
      assertFalse(probe.has(Outliner.BODY, 20, 0));
    }
  }
}
