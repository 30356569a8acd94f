package kinora.engine.app;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import kinora.engine.api.Host;
import kinora.engine.api.backend.Service;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.choreography.Choreography;
import kinora.engine.app.intent.Intents;
import kinora.engine.app.portal.PausePolicy;
import kinora.engine.app.portal.Portal;
import kinora.engine.app.save.SaveSlot;
import kinora.engine.app.ui.Size;
import kinora.engine.app.ui.Widget;
import kinora.engine.ecs.entity.EcsSystem;
import kinora.engine.ecs.entity.Phase;
import kinora.engine.loop.Headless;
import org.junit.jupiter.api.Test;

class FrameOrderTest {
  record Score(int points) {}

  private static final SaveSlot<Score> SLOT = SaveSlot.of("score", Score.class);
  private final List<String> log = new ArrayList<>();

  private final class Speaker implements Service {
    @Override
    public void beforeSteps() {
      log.add("service before");
    }

    @Override
    public void afterSteps() {
      log.add("service after");
    }

    @Override
    public void portalFroze(boolean frozen) {
      log.add("frozen " + frozen);
    }

    @Override
    public void portalMuted(boolean muted) {
      log.add("muted " + muted);
    }
  }

  private final class Probe extends Widget<Probe> {
    @Override
    protected Size measure(double maxWidth) {
      return new Size(1, 1);
    }

    @Override
    protected Node draw() {
      return drawn("draw ui");
    }

    @Override
    protected void update(double dt) {
      log.add("ui update");
    }
  }

  private Node drawn(String what) {
    log.add(what);
    return Node.empty();
  }

  private final class Noting implements Scene {
    Noting(Context context) {
      context.host().service(Speaker.class);
    }

    @Override
    public void input(Intents intents) {
      log.add("input");
    }

    @Override
    public void update(double dt, Intents intents) {
      log.add("update");
    }

    @Override
    public Node terrain() {
      return drawn("draw terrain");
    }

    @Override
    public Node actors(Node entities) {
      return drawn("draw actors");
    }

    @Override
    public Node postProcess(Node view) {
      return drawn("post-process");
    }

    @Override
    public Node overlay() {
      return drawn("draw overlay");
    }
  }

  private Headless<App> start(AppConfig config) {
    return App.game(config, Noting::new).service(new Speaker()).headless(16, 16);
  }

  @Test
  void aFrameRunsInTheDocumentedOrder() {
    try (var game = start(Apps.CONFIG)) {
      Context context = game.world().context();
      for (Phase phase : Phase.values()) {
        context.ecs().add(EcsSystem.of(phase.name(), phase).run(tick -> log.add(phase.name())));
      }
      long entity = context.ecs().entities().spawn(new Score(1));
      context.ecs().entities().onRemoved(Score.class, (id, score) -> log.add("despawn"));
      context.despawnLater(entity);
      context.onPhysics(dt -> log.add("physics"));
      context.timers().after(0, () -> log.add("timer"));
      context.ui().setHud(new Probe());
      context.ui().capture(input -> log.add("ui claim"));
      context.events().on(String.class, log::add);
      context.events().emit("event");
      context.commands().handle(Score.class, score -> log.add("command " + score.points()));
      context.commands().submit(new Score(1));
      context.director().add(Choreography.of("dance").on(String.class).step(1, new Score(2)));
      context.saves().save(SLOT, new Score(0), result -> log.add("save result"));
      context.autosave(SLOT, Apps.STEP, () -> new Score(log.add("autosave") ? 1 : 0));
      context
          .scenes()
          .push(
              next -> {
                log.add("scene change");
                return new Scene() {};
              });
      game.awaitWork();
      game.frame(Apps.STEP);
      assertEquals(
          List.of(
              "service before",
              "save result",
              "ui claim",
              "input",
              "INPUT",
              "update",
              "timer",
              "UPDATE",
              "physics",
              "LATE_UPDATE",
              "ui update",
              "event",
              "command 1",
              "command 2",
              "despawn",
              "scene change",
              "autosave",
              "ANIMATE",
              "LAYOUT",
              "SYNC",
              "service after",
              "draw terrain",
              "draw actors",
              "post-process",
              "draw overlay",
              "draw ui"),
          log);
    }
  }

  @Test
  void postProcessingTakesTheWorldThroughTheCameraAndSparesTheOverlay() {
    Scene scene =
        new Scene() {
          @Override
          public Node terrain() {
            return Node.fill(Rect.of(96, 0, 100, 8), Color.WHITE);
          }

          @Override
          public Node postProcess(Node view) {
            return view.scaled(1, -1);
          }

          @Override
          public Node overlay() {
            return Node.fill(Rect.of(0, 0, 8, 8), Color.WHITE);
          }
        };
    try (var game = App.game(Apps.CONFIG, context -> scene).headless(16, 16)) {
      game.world().context().camera().jumpTo(Point.at(100, 0));
      game.frames(1);
      int[] pixels = game.screenshot().toArgb();
      assertEquals(
          List.of(0xFF000000, 0xFFFFFFFF, 0xFFFFFFFF, 0xFF000000),
          List.of(
              pixels[4 * 16 + 6], pixels[4 * 16 + 10], pixels[12 * 16 + 6], pixels[12 * 16 + 10]));
    }
  }

  @Test
  void theDesktopPortalPausesScenesWhileSavesAndSoundGoOn() {
    try (var game = start(Apps.CONFIG)) {
      Context context = game.world().context();
      game.setMinimized(true);
      context.saves().save(SLOT, new Score(0), result -> log.add("save result"));
      game.awaitWork();
      game.frame(0.2);
      assertTrue(game.world().isPaused());
      assertEquals(List.of("service before", "save result", "service after"), log);
      game.setMinimized(false);
      game.frame(0.2);
      Apps.steps(game, 1);
      assertEquals(Apps.STEP, context.time().total());
    }
  }

  @Test
  void aFreezingPortalHoldsServicesAndResultsToo() {
    var away = new AtomicBoolean(true);
    var portal =
        new Portal() {
          @Override
          public boolean isPaused(Host host) {
            return away.get();
          }

          @Override
          public boolean isMuted(Host host) {
            return away.get();
          }

          @Override
          public PausePolicy policy() {
            return PausePolicy.FREEZE;
          }
        };
    try (var game = start(Apps.CONFIG.withPortal(portal))) {
      Context context = game.world().context();
      context.saves().save(SLOT, new Score(0), result -> log.add("save result"));
      game.awaitWork();
      Apps.steps(game, 10);
      assertEquals(List.of("service before", "muted true", "frozen true"), log);
      log.clear();
      away.set(false);
      game.frameWithoutDrawing(0.2);
      assertEquals(List.of("muted false", "frozen false", "save result", "service after"), log);
      assertEquals(0, context.time().real());
    }
  }

  @Test
  void whatIsRaisedDuringDispatchWaitsForTheNextStep() {
    try (var game = Apps.start(Apps.CONFIG)) {
      Context context = game.world().context();
      context
          .events()
          .on(
              Integer.class,
              n -> {
                log.add("e" + n);
                context.events().emit(n + 1);
              });
      context
          .commands()
          .handle(
              Number.class,
              n -> {
                log.add("c" + n);
                context.commands().submit(n.intValue() + 1);
              });
      context.events().emit(1);
      context.commands().submit(1);
      Apps.steps(game, 2);
      assertEquals(List.of("e1", "c1", "e2", "c2"), log);
      context.commands().submit(new Score(3));
      Apps.assertSays(
          "handle(Score.class",
          assertThrows(IllegalStateException.class, () -> Apps.steps(game, 1)).getMessage());
    }
  }
}
