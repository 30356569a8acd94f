package kinora.conformance.packaging;

import java.lang.invoke.MethodHandles;
import java.nio.file.Path;
import kinora.engine.api.input.Key;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Point;
import kinora.engine.app.App;
import kinora.engine.app.AppConfig;
import kinora.engine.app.Context;
import kinora.engine.app.Scene;
import kinora.engine.app.intent.ButtonIntent;
import kinora.engine.app.intent.Intents;
import kinora.engine.app.intent.VectorIntent;
import kinora.engine.app.save.SaveSlot;
import kinora.engine.assets.AssetSource;
import kinora.engine.core.hash.CanonicalWrite;
import kinora.engine.core.hash.StateHasher;
import kinora.services.audio.Audio;
import kinora.services.audio.Sound;

/**
 * The starter's ship, with what a finished game adds: a save, a sound, loose files and a state
 * hash.
 */
public final class Voyage implements Scene, CanonicalWrite {
  record Progress(int visits) {}

  private static final SaveSlot<Progress> PROGRESS = SaveSlot.of("progress", Progress.class);
  private static final VectorIntent MOVE =
      VectorIntent.of("move").on(Key.UP, Key.LEFT, Key.DOWN, Key.RIGHT);
  private static final ButtonIntent QUIT = ButtonIntent.of("quit").on(Key.Q);
  private static final ButtonIntent FAIL = ButtonIntent.of("fail").on(Key.X);

  private final Context context;
  private final int visits;
  private Point ship = Point.ORIGIN;
  private double phase;

  private Voyage(Context context) {
    this.context = context;
    visits = context.saves().load(PROGRESS).orElse(new Progress(0)).visits() + 1;
    context.saves().save(PROGRESS, new Progress(visits));
    context.host().service(Audio.class).play(Sound.generate(0.1, t -> StrictMath.sin(5000 * t)));
    System.out.println("visit " + visits);
  }

  public static void main(String[] args) {
    AppConfig config =
        AppConfig.of("com.example.mygame", MethodHandles.lookup())
            .withTitle("Voyage")
            .withIntents(MOVE, QUIT, FAIL);
    App.game(config, Voyage::new).assets(AssetSource.folder(Path.of("art"))).run(args);
  }

  @Override
  public void input(Intents intents) {
    if (intents.wasPressed(QUIT)) {
      context.host().quit();
    }
    if (intents.wasPressed(FAIL)) {
      throw new IllegalStateException("the ship sank");
    }
  }

  @Override
  public void update(double dt, Intents intents) {
    Point move = intents.vector(MOVE);
    phase += dt * StrictMath.exp(StrictMath.sin(phase));
    boolean far = ship.x() > 50;
    ship = ship.translated(300 * dt * move.x(), 20 * dt * StrictMath.cos(phase));
    if (!far && ship.x() > 50) {
      System.out.println("sailed");
    }
  }

  @Override
  public Node actors(Node entities) {
    return Node.group(
        Node.fill(Circle.of(Point.ORIGIN, 30), Color.rgb(0xFFD040)),
        Node.image(context.assets().image("ship.png"), ship.translated(0, 90)),
        Node.text(
            "Visit " + visits, context.assets().defaultFont(), 28, Point.at(0, -90), Color.WHITE));
  }

  @Override
  public void writeTo(StateHasher hasher) {
    hasher.f64(ship.x()).f64(ship.y()).f64(phase);
  }
}
