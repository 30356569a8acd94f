package kinora.examples.menus;

import kinora.engine.api.Bounds;
import kinora.engine.api.scene.Camera;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Polygon;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.Context;
import kinora.engine.app.Scene;
import kinora.engine.app.effects.Emitter;
import kinora.engine.app.effects.Particles;
import kinora.engine.app.intent.Intents;
import kinora.engine.app.save.SaveSlot;
import kinora.engine.app.ui.Anchor;
import kinora.engine.app.ui.Box;
import kinora.engine.app.ui.DialogueBox;
import kinora.engine.app.ui.Label;
import kinora.engine.app.ui.Picture;
import kinora.engine.app.ui.ProgressBar;
import kinora.engine.app.ui.Ui;
import kinora.engine.core.math.Scalars;
import kinora.engine.core.random.Rng;

/** The game behind the menus: fly to the star. It has a HUD, a briefing and a pause menu. */
final class Flight implements Scene {
  private static final double THRUST = 900;
  private static final Emitter EXHAUST =
      Emitter.of(0)
          .withLook(Emitter.Look.GLOW)
          .withLife(0.25, 0.5)
          .withSpread(0.5)
          .withSize(26, 6)
          .withColors(Color.WHITE, Color.rgb(0xFF9A3D), Color.rgb(0xD63A7A).withAlpha(0));

  private final Context context;
  private final Preferences prefs;
  private final SaveSlot<Pilot> slot;
  private final Emitter sparks;
  private final Particles.Stream exhaust;
  private final Rng rng;
  private Pilot pilot;
  private Point position = Point.ORIGIN;
  private Point velocity = Point.ORIGIN;
  private Point star = Point.at(0, 220);
  private double heading = Math.PI / 2;
  private double fuel = 1;

  Flight(Context context, Preferences prefs, SaveSlot<Pilot> slot, Pilot pilot) {
    this.context = context;
    this.prefs = prefs;
    this.slot = slot;
    this.pilot = pilot;
    rng = Rng.seeded(context.host().seed());
    sparks = context.assets().load("sparks.toml", Emitter.DECODER);
    exhaust = context.particles().stream(EXHAUST, position);
    prefs.applyTo(context);
    context.camera().setDeadZone(120, 120);
    context.camera().setShakeTilt(0.025);
    context.ui().setHud(hud());
    if (pilot.stars() == 0) {
      context.ui().show(briefing());
    }
  }

  Pilot pilot() {
    return pilot;
  }

  @Override
  public void input(Intents intents) {
    Ui ui = context.ui();
    if (intents.wasPressed(Menus.PAUSE)) {
      if (ui.hasPopup()) {
        ui.close();
      } else {
        pause();
      }
    }
    Menus.Mode mode = ui.hasPopup() ? Menus.Mode.PAUSED : Menus.Mode.PLAYING;
    if (!context.modes().is(mode)) {
      context.modes().enter(mode);
    }
    Bounds visible = context.host().visibleBounds();
    context.camera().setZoom(Math.min(visible.width(), visible.height()) / 720);
  }

  @Override
  public void update(double dt, Intents intents) {
    Point push = steering(intents);
    double strength = push.distance(Point.ORIGIN);
    boolean boosting = intents.isDown(Menus.BOOST) && strength > 0;
    fuel = Scalars.moveTowards(fuel, boosting ? 0 : 1, dt * (boosting ? 0.6 : 0.25));
    double thrust = boosting && fuel > 0 ? 2 * THRUST : THRUST;
    velocity =
        velocity
            .translated(push.x() * thrust * dt, push.y() * thrust * dt)
            .toward(Point.ORIGIN, Scalars.damp(0, 1, 0.3, dt));
    position = position.translated(velocity.x() * dt, velocity.y() * dt);
    if (strength > 0) {
      heading =
          Scalars.lerpAngle(heading, Point.ORIGIN.angleTo(push), Scalars.damp(0, 1, 0.05, dt));
    }
    exhaust.moveTo(Point.polar(-16, heading).translated(position.x(), position.y()));
    exhaust.setDirection(heading + Math.PI);
    exhaust.setRate(strength * thrust / 7);
    context.camera().follow(position);
    if (position.distance(star) < 44) {
      collect();
    }
  }

  @Override
  public Node terrain() {
    Camera camera = context.camera().camera();
    Bounds visible = context.host().visibleBounds();
    double slack = 1.1 / camera.zoom();
    Rect view = Rect.centered(camera.position(), visible.width() * slack, visible.height() * slack);
    return Art.sky(view, camera.position(), context.time().total());
  }

  @Override
  public Node actors(Node entities) {
    Node arrow = Node.fill(Polygon.regular(Point.at(64, 0), 7, 3), Art.GOLD.withAlpha(0.7));
    return Node.group(
        Art.star(20).rotated(context.time().total()).translated(star),
        arrow.rotated(position.angleTo(star)).translated(position),
        Art.ship(pilot.hull()).rotated(heading - Math.PI / 2).translated(position));
  }

  @Override
  public void leave() {
    context.saves().save(slot, pilot);
  }

  /** The keys or the stick, or else the way to the pointer while its button is held. */
  private Point steering(Intents intents) {
    Camera camera = context.camera().camera();
    return intents
        .input()
        .pointer()
        .filter(pointer -> pointer.primary().isDown())
        .map(pointer -> Point.polar(1, position.angleTo(camera.toWorld(pointer.position()))))
        .orElse(intents.vector(Menus.MOVE));
  }

  private void collect() {
    context.particles().burst(sparks, star);
    context.camera().shake(0.6);
    pilot = pilot.withStar();
    context.saves().save(slot, pilot);
    Point hop = Point.polar(rng.nextDouble(300, 600), rng.nextDouble(2 * Math.PI));
    star = star.translated(hop.x(), hop.y());
  }

  private Box hud() {
    Box score =
        Box.row(
            Label.of(pilot.name()).grow(),
            Picture.of(24, 24, () -> Art.star(10)),
            Label.of(() -> String.valueOf(pilot.stars())).id("stars"));
    return Box.stack(
        Box.panel(score.gap(8), ProgressBar.of(() -> fuel).color(pilot.hull()).height(8))
            .padding(20, 16)
            .width(260)
            .at(Anchor.TOP_LEFT),
        prefs.button("pause", this::pause).at(Anchor.TOP_RIGHT));
  }

  private DialogueBox briefing() {
    return DialogueBox.empty()
        .say(prefs.text("speaker"), prefs.text("briefing-1", pilot.name()))
        .say(prefs.text("speaker"), prefs.text("briefing-2"))
        .onFinished(context.ui()::hide)
        .at(Anchor.BOTTOM)
        .id("briefing");
  }

  private void pause() {
    Ui ui = context.ui();
    Runnable leave = () -> context.scenes().fade(0.4).replace(next -> new Title(next, prefs));
    ui.open(
        Box.panel(
                Label.of(prefs.text("paused")).heading().align(Text.Align.CENTER),
                prefs.button("resume", ui::close).primary(),
                prefs.button("settings", () -> SettingsPanel.open(context, prefs)),
                prefs.button("leave", leave))
            .width(400));
  }
}
