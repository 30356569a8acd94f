package kinora.engine.app;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.intent.Intents;
import kinora.engine.loop.Headless;
import org.junit.jupiter.api.Test;

class ScenesTest {
  private final List<String> log = new ArrayList<>();

  private Function<Context, Scene> scene(String name, int rgb) {
    return context -> {
      context.events().on(String.class, event -> log.add(name + " hears"));
      context.own(() -> log.add(name + " releases"));
      return new Scene() {
        @Override
        public void update(double dt, Intents intents) {
          log.add(name);
        }

        @Override
        public Node terrain() {
          return Node.fill(Rect.centered(Point.ORIGIN, 16, 16), Color.rgb(rgb));
        }

        @Override
        public void leave() {
          log.add(name + " leaves");
        }

        @Override
        public boolean onBackRequested() {
          return name.equals("menu");
        }
      };
    };
  }

  private Headless<App> start() {
    return App.game(Apps.CONFIG, scene("level", 0xFF0000)).headless(16, 16);
  }

  @Test
  void onlyTheTopSceneStepsAndWhatItOwnsEndsWithIt() {
    try (var game = start()) {
      Context level = game.world().context();
      level.scenes().push(scene("menu", 0x00FF00));
      Apps.steps(game, 1);
      Context menu = game.world().context();
      menu.events().emit("ping");
      menu.scenes().pop();
      Apps.steps(game, 1);
      level.events().emit("ping");
      Apps.steps(game, 1);
      assertEquals(
          List.of(
              "level",
              "menu",
              "level hears",
              "menu hears",
              "menu leaves",
              "menu releases",
              "level",
              "level hears"),
          log);
      assertThrows(IllegalStateException.class, () -> menu.assets().text("a.txt"));
      level.scenes().pop();
      Apps.steps(game, 2);
      assertTrue(game.hasQuit());
    }
  }

  @Test
  void allThatASceneOwnsIsClosedThoughOneFailsOrComesLate() {
    var game = start();
    Context level = game.world().context();
    var failure = new IOException("full");
    level.own(
        () -> {
          throw failure;
        });
    assertEquals(failure, assertThrows(IllegalStateException.class, game::close).getCause());
    level.own(() -> log.add("late"));
    assertEquals(List.of("level leaves", "level releases", "late"), log);
  }

  @Test
  void aFadeChangesTheSceneOnceAtItsDarkest() {
    try (var game = start()) {
      Scenes scenes = game.world().context().scenes();
      for (int i = 0; i < 32; i++) {
        scenes.fade(1).push(scene("menu", 0x00FF00));
        game.frame(Apps.STEP);
      }
      assertEquals(128, game.screenshot().argb(8, 8) >> 16 & 0xFF, 1);
      Apps.steps(game, 31);
      assertEquals(1, scenes.depth());
      game.frame(Apps.STEP);
      assertEquals(0xFF000000, game.screenshot().argb(8, 8));
      game.frames(31);
      assertEquals(0xFF00FF00, game.screenshot().argb(8, 8));
      assertFalse(scenes.isFading());
      assertEquals(2, scenes.depth());
    }
  }

  @Test
  void theCloseButtonQuitsUnlessTheTopSceneTakesIt() {
    try (var game = start()) {
      Scenes scenes = game.world().context().scenes();
      scenes.push(scene("menu", 0));
      Apps.steps(game, 1);
      game.requestClose();
      scenes.reset(scene("title", 0));
      Apps.steps(game, 1);
      assertFalse(game.hasQuit());
      assertEquals(1, scenes.depth());
      game.requestClose();
      Apps.steps(game, 1);
      assertTrue(game.hasQuit());
    }
    assertEquals("title releases", log.get(log.size() - 1));
  }

  @Test
  void aSquareWindowIsPortrait() {
    try (var game = start()) {
      Display display = game.world().context().display();
      assertEquals(Orientation.PORTRAIT, display.orientation());
      game.resize(17, 16);
      Apps.steps(game, 1);
      assertEquals(Orientation.LANDSCAPE, display.orientation());
    }
  }

  @Test
  void aBundleIdCannotLeaveItsFolder() {
    for (String id : List.of("..", "a/b", "", "a\\b")) {
      assertThrows(IllegalArgumentException.class, () -> AppConfig.of(id, MethodHandles.lookup()));
    }
  }
}
