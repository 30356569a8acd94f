package kinora.examples.survivors;

import java.util.function.Function;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.app.Context;
import kinora.engine.app.Scene;
import kinora.engine.app.intent.Intents;
import kinora.engine.app.save.Loaded;
import kinora.engine.app.ui.Anchor;
import kinora.engine.app.ui.Box;
import kinora.engine.app.ui.Button;
import kinora.engine.app.ui.Toggle;
import kinora.engine.app.ui.Widget;
import kinora.examples.survivors.arena.SavedRun;
import kinora.examples.survivors.screens.Screens;
import kinora.examples.survivors.view.Floor;
import kinora.examples.survivors.view.Marquee;
import kinora.examples.survivors.view.Neon;

/** The start screen. */
final class TitleScene implements Scene {
  private final Context context;
  private final Session session;
  private final Floor floor;
  private final Marquee marquee;

  TitleScene(Context context, Session session) {
    this.context = context;
    this.session = session;
    floor = new Floor(session.art);
    marquee = new Marquee(session.art, session.plainRules);
    session.dress(context);
    session.music.play(1);
    context.modes().enter(Mode.TITLE);
    context.timers().every(1.92, () -> floor.ripple(Point.at(0, -70), 800, 22));
    context.ui().show(menu(context.saves().load(Session.RUN)));
    if (session.autoplay) {
      context.realTimers().after(session.patience(2), this::startNew);
    }
  }

  @Override
  public void update(double dt, Intents intents) {
    floor.update(dt);
  }

  @Override
  public Node terrain() {
    return floor.node(Point.ORIGIN);
  }

  @Override
  public Node actors(Node entities) {
    return marquee.node(context.time().total());
  }

  @Override
  public Node postProcess(Node view) {
    return session.bloom(view);
  }

  private Widget<?> menu(Loaded<SavedRun> saved) {
    Box buttons = Box.column().gap(10).width(340).at(Anchor.CENTER);
    Button start = Button.of("New run", this::startNew).id("start");
    if (saved.value().isPresent()) {
      SavedRun run = saved.value().get();
      Runnable resume = () -> start(next -> RunScene.resume(next, session, run));
      String words = "Continue from " + Neon.clock(run.time());
      buttons.add(Button.of(words, resume).primary().id("continue"), start);
    } else {
      buttons.add(start.primary());
    }
    buttons.add(
        Toggle.of("Overdrive mod", session.settings().overdrive())
            .onChange(on -> session.change(session.settings().withOverdrive(on)))
            .tooltip("A Lua script: more enemies, faster and fiercer")
            .id("overdrive"),
        Box.row(
                Button.of("Settings", () -> session.openSettings(context.ui()))
                    .id("settings")
                    .grow(),
                Button.of("Quit", context.host()::quit).id("quit").grow())
            .gap(10));
    boolean hasPlayed = !session.best().equals(Best.NONE);
    Box help =
        Box.column(
                Screens.centred(saved.message())
                    .note()
                    .color(Neon.GOLD)
                    .visibleWhen(() -> !saved.message().isEmpty()),
                Screens.centred(hasPlayed ? session.best().summary() : "")
                    .note()
                    .color(Neon.MINT)
                    .id("best")
                    .visibleWhen(() -> hasPlayed),
                Screens.centred("Move: WASD, arrows, left stick, or hold the left mouse button")
                    .note(),
                Screens.centred(
                        "Dash: Space, south, right click or a second finger    Inventory: Tab    Pause: Esc")
                    .note())
            .gap(4)
            .padding(22, 10)
            .background(frame -> Node.fill(frame.rounded(10), Neon.NIGHT.withAlpha(0.85)));
    return Box.stack(
        Box.column(Box.column().height(130), buttons).at(Anchor.CENTER), help.at(Anchor.BOTTOM));
  }

  private void startNew() {
    start(next -> RunScene.fresh(next, session).withIntro());
  }

  private void start(Function<Context, RunScene> scene) {
    context.modes().enter(Mode.STARTING);
    context.scenes().fade(0.6, Neon.NIGHT).replace(scene);
  }
}
