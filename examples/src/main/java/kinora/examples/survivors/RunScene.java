package kinora.examples.survivors;

import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.Context;
import kinora.engine.app.Scene;
import kinora.engine.app.choreography.ChoreographyEnded;
import kinora.engine.app.intent.Intents;
import kinora.engine.app.ui.Anchor;
import kinora.engine.app.ui.Box;
import kinora.engine.app.ui.Button;
import kinora.engine.app.ui.Widget;
import kinora.engine.core.hash.CanonicalWrite;
import kinora.engine.core.hash.StateHasher;
import kinora.examples.survivors.arena.Bot;
import kinora.examples.survivors.arena.Run;
import kinora.examples.survivors.arena.SavedRun;
import kinora.examples.survivors.arena.Steer;
import kinora.examples.survivors.data.Upgrade;
import kinora.examples.survivors.screens.Screens;
import kinora.examples.survivors.sound.Sounds;
import kinora.examples.survivors.view.Actors;
import kinora.examples.survivors.view.Effects;
import kinora.examples.survivors.view.Floor;
import kinora.examples.survivors.view.Hud;
import kinora.examples.survivors.view.Neon;

/** A run, and the way through its modes from the intro to victory or defeat. */
final class RunScene implements Scene, CanonicalWrite {
  private static final double AUTOSAVE_SECONDS = 20;

  private final Context context;
  private final Session session;
  private final Run run;
  private final boolean overdrive;
  private final Floor floor;
  private final Actors actors;
  private final Effects effects;
  private final Hud hud;
  private final Intro intro;
  private boolean dash;
  private boolean focused;
  private boolean ended;

  private RunScene(Context context, Session session, Run run, boolean overdrive) {
    this.context = context;
    this.session = session;
    this.run = run;
    this.overdrive = overdrive;
    session.dress(context);
    session.art.finish();
    floor = new Floor(session.art);
    actors = new Actors(session.art, run);
    effects = new Effects(context, run, floor);
    hud = new Hud(context, run);
    intro = new Intro(context, session, effects);
    context.camera().jumpTo(run.hero().position());
    context.camera().setLag(0.07);
    context.camera().setShakeTilt(0.025);
    context.timers().every(AUTOSAVE_SECONDS, this::save);
    context.events().on(ChoreographyEnded.class, event -> resume());
    context
        .ui()
        .setHud(
            Box.row(
                    Button.of("Inventory", () -> toggle(Mode.INVENTORY)).id("inventory"),
                    Button.of("Pause", () -> toggle(Mode.PAUSED)).id("pause"))
                .themed(Screens.THEME.withTextSize(13).withSpacing(6))
                .visibleWhen(() -> mode() == Mode.PLAYING || mode() == Mode.INVENTORY)
                .at(Anchor.BOTTOM_RIGHT));
  }

  static RunScene fresh(Context context, Session session) {
    boolean overdrive = session.settings().overdrive();
    return new RunScene(
        context,
        session,
        new Run(session.rules(overdrive), session.nextSeed(), context.events()::emit),
        overdrive);
  }

  /** Starts paused, so that the player can see where the swarm is. */
  static RunScene resume(Context context, Session session, SavedRun saved) {
    Run run = saved.resume(session.rules(saved.overdrive()), context.events()::emit);
    RunScene scene = new RunScene(context, session, run, saved.overdrive()).playing();
    scene.toggle(Mode.PAUSED);
    return scene;
  }

  RunScene withIntro() {
    context.modes().enter(Mode.INTRO);
    intro.play();
    if (session.autoplay) {
      context.realTimers().after(session.patience(15), intro::skip);
    }
    return this;
  }

  private RunScene playing() {
    resume();
    return this;
  }

  Run run() {
    return run;
  }

  @Override
  public void input(Intents intents) {
    boolean wasFocused = focused;
    focused = context.host().window().isFocused();
    if (intents.wasPressed(Controls.PAUSE)) {
      switch (mode()) {
        case INTRO -> intro.skip();
        case INVENTORY -> resume();
        default -> toggle(Mode.PAUSED);
      }
    } else if (intents.wasPressed(Controls.INVENTORY)) {
      toggle(Mode.INVENTORY);
    } else if (mode() == Mode.LEVEL_UP) {
      Controls.card(intents, run.cards()).ifPresent(this::choose);
    } else if (wasFocused && !focused && mode() == Mode.PLAYING && !session.autoplay) {
      toggle(Mode.PAUSED);
    }
    // The press is kept through a hit-stop, which is just when a player dashes.
    dash = mode() == Mode.PLAYING && (dash || Controls.dashes(intents));
    context.camera().setShakeScale(session.settings().shake() ? 1 : 0);
    session.music.play(
        switch (mode()) {
          case PLAYING, LEVEL_UP -> run.time() < 90 ? 2 : 3;
          default -> 1;
        });
  }

  @Override
  public void update(double dt, Intents intents) {
    if (dt == 0) {
      return;
    }
    if (mode() != Mode.INTRO) {
      Point move = Controls.move(intents, context.camera().camera(), run.hero().position());
      run.step(dt, session.autoplay ? Bot.steer(run) : new Steer(move, dash));
      dash = false;
    }
    intro.update(dt);
    effects.update(dt);
    context.camera().follow(run.hero().position());
    if (run.isOver() && !ended) {
      end();
    } else if (mode() == Mode.PLAYING && !run.cards().isEmpty()) {
      levelUp();
    }
  }

  @Override
  public Node terrain() {
    return floor.node(run.hero().position());
  }

  @Override
  public Node actors(Node entities) {
    return Node.group(actors.node(), effects.node());
  }

  @Override
  public Node postProcess(Node view) {
    return session.bloom(Node.group(view, context.camera().camera().view(actors.front())));
  }

  @Override
  public Node overlay() {
    if (context.modes().isSimulating()) {
      return mode() == Mode.INTRO ? Node.empty() : hud.node();
    }
    Rect view = context.host().visibleBounds().toRect();
    return Node.group(Node.fill(view, Neon.NIGHT.withAlpha(0.72)), hud.node());
  }

  @Override
  public void leave() {
    save();
  }

  @Override
  public void writeTo(StateHasher hasher) {
    run.writeTo(hasher);
  }

  private Mode mode() {
    return (Mode) context.modes().current();
  }

  /** The bot keeps its hands off the player's saved run. */
  private void save() {
    if (!session.autoplay && !run.isOver() && run.time() > 0) {
      context.saves().save(Session.RUN, SavedRun.of(run, overdrive));
    }
  }

  private void resume() {
    context.ui().hide();
    context.modes().enter(Mode.PLAYING);
  }

  private void show(Mode mode, Widget<?> screen) {
    context.modes().enter(mode);
    context.ui().show(screen);
  }

  private void toggle(Mode menu) {
    if (mode() == menu) {
      resume();
    } else if (mode() == Mode.PLAYING && !run.isOver()) {
      show(
          menu,
          menu == Mode.INVENTORY
              ? Screens.inventory(run, this::resume)
              : Screens.paused(
                  this::resume, () -> session.openSettings(context.ui()), this::toTitle));
    }
  }

  private void levelUp() {
    session.sounds.play(Sounds.Jingle.LEVEL_UP);
    show(Mode.LEVEL_UP, Screens.levelUp(run, this::choose));
    if (session.autoplay) {
      context.realTimers().after(session.patience(1.2), this::letBotChoose);
    }
  }

  private void letBotChoose() {
    if (mode() == Mode.LEVEL_UP) {
      choose(Bot.choose(run));
    }
  }

  private void choose(Upgrade card) {
    run.choose(card);
    resume();
  }

  /** Plays the last moments slowly, and then shows the result. */
  private void end() {
    ended = true;
    if (!session.autoplay) {
      context.saves().delete(Session.RUN);
      session.record(run);
    }
    if (!run.isWon()) {
      context.modes().enter(Mode.DYING);
    }
    context.time().setScale(0.4);
    context.realTimers().after(run.isWon() ? 3 : 1.8, this::showResult);
  }

  private void showResult() {
    double shown = context.time().real();
    session.sounds.play(run.isWon() ? Sounds.Jingle.VICTORY : Sounds.Jingle.RUMBLE);
    show(
        run.isWon() ? Mode.VICTORY : Mode.GAME_OVER,
        Screens.ending(run, () -> context.time().real() > shown + 0.5, this::again, this::toTitle));
    if (session.autoplay) {
      context.realTimers().after(4, this::again);
    }
  }

  private void again() {
    context.scenes().fade(0.5, Neon.NIGHT).replace(next -> fresh(next, session).playing());
  }

  private void toTitle() {
    context.scenes().fade(0.5, Neon.NIGHT).replace(next -> new TitleScene(next, session));
  }
}
