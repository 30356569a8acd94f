package kinora.examples.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kinora.engine.api.Bounds;
import kinora.engine.api.Host;
import kinora.engine.api.World;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Key;
import kinora.engine.api.input.Pointer;
import kinora.engine.api.input.PointerButton;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Gradient;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.assets.AssetSource;
import kinora.engine.core.hash.CanonicalWrite;
import kinora.engine.core.hash.StateHasher;
import kinora.engine.loop.Game;
import kinora.examples.chiptune.Synth;
import kinora.services.audio.Audio;
import kinora.services.audio.Sound;
import kinora.services.dialogs.Dialogs;
import kinora.services.dialogs.FileDialog;
import kinora.services.lua.Lua;
import kinora.services.physics.ContactEvent;
import kinora.services.physics.Joint;
import kinora.services.physics.Physics;

/**
 * Physics toys. The mod in {@code sandbox/mods} among the resources keeps them moving, so the game
 * plays itself, and O loads another mod from a file.
 */
public final class Sandbox implements World, CanonicalWrite {
  private static final Bounds BOUNDS = Bounds.of(1280, 720);
  private static final double BEAT_SECONDS = 0.5;
  private static final double AUDIBLE_SPEED = 120;
  private static final int LARGEST_MOD = 256 << 10;
  private static final Node SKY =
      Node.fill(
          BOUNDS.toRect(),
          Gradient.linear(
              Point.at(0, 360), Point.at(0, -360), Color.rgb(0x0E1222), Color.rgb(0x1C2440)));

  private final Host host;
  private final Lua lua;
  private final Yard yard;
  private final Sound knock = Synth.noise(0.05, 0.08);
  private final List<Command> commands = new ArrayList<>();
  private Optional<Joint.Grab> held = Optional.empty();
  private String problem = "";
  private double time;
  private int beats;

  private Sandbox(Host host) {
    this.host = host;
    lua = host.service(Lua.class);
    lua.loadAll("mods");
    yard = new Yard(host.service(Physics.class));
    yard.physics.onContact(this::hit);
  }

  /** Returns the game, ready to run or to test. */
  public static Game<Sandbox> game() {
    return Game.of(Sandbox::new)
        .title("Sandbox")
        .assets(AssetSource.module(Sandbox.class, "sandbox"));
  }

  /** Plays the game. */
  public static void main(String[] args) {
    game().run(args);
  }

  @Override
  public Bounds bounds() {
    return BOUNDS;
  }

  @Override
  public void update(double dt, Input input) {
    if (input.key(Key.R).wasPressed()) {
      World.restart();
    }
    if (input.key(Key.O).wasPressed()) {
      FileDialog dialog = FileDialog.open("Load a mod").withExtensions("lua");
      host.findService(Dialogs.class)
          .ifPresentOrElse(
              dialogs -> dialogs.show(dialog, file -> file.ifPresent(this::loadMod)),
              () -> problem = "There are no file dialogs here");
    }
    input.pointer().ifPresentOrElse(this::point, this::letGo);
    time += dt;
    if (time >= (beats + 1) * BEAT_SECONDS) {
      tellMods("beat", Map.of("beat", ++beats, "toys", yard.toys()));
    }
    yard.ecs.frame(dt);
    commands.forEach(yard::apply);
    commands.clear();
  }

  private void point(Pointer pointer) {
    Point at = pointer.position();
    if (pointer.primary().wasPressed()) {
      letGo();
      held = yard.grab(at);
      if (held.isEmpty()) {
        commands.add(new Command.Spawn(at, 48, false, 0.33));
      }
    }
    if (!pointer.primary().isDown()) {
      letGo();
    }
    if (pointer.button(PointerButton.SECONDARY).wasPressed()) {
      tellMods("click", Map.of("x", at.x(), "y", at.y()));
    }
    held.ifPresent(grab -> grab.moveTo(at));
  }

  private void letGo() {
    held.ifPresent(Joint::remove);
    held = Optional.empty();
  }

  private void hit(ContactEvent contact) {
    if (contact.began() && contact.speed() > AUDIBLE_SPEED) {
      Point at = contact.point();
      host.service(Audio.class)
          .play(knock)
          .setGain(Math.min(1, contact.speed() / 800))
          .setPan(Math.tanh(at.x() / BOUNDS.width()));
      boolean wrecking = contact.involves(yard.wreckingBall);
      tellMods("hit", Map.of("at", at, "speed", contact.speed(), "wrecking", wrecking));
    }
  }

  private void tellMods(String event, Map<String, ?> context) {
    commands.addAll(lua.fire(event, context, Command::read));
  }

  /** The file is read through the inbox, so that a replay has it too. */
  private void loadMod(Path file) {
    String name = String.valueOf(file.getFileName());
    byte[] source = host.inbox().read("a mod", () -> read(file));
    problem = source.length == 0 ? name + " is empty or cannot be read" : "";
    if (source.length > 0) {
      lua.load(name, new String(source, UTF_8));
    }
  }

  private static byte[] read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return in.readNBytes(LARGEST_MOD + 1);
    } catch (IOException e) {
      return new byte[0];
    }
  }

  /** A recording checks this in every frame. */
  @Override
  public void writeTo(StateHasher hasher) {
    hasher.f64(time).i32(beats).write(yard);
  }

  @Override
  public Node root() {
    String error = lua.errors().stream().map(Object::toString).findFirst().orElse(problem);
    return Node.group(
        SKY,
        yard.node(),
        label(yard.toys() + " toys    Mods: " + String.join(", ", lua.scripts()), 325, 0xDDE3F5),
        label(error, 297, 0xFF8080),
        label(
            "Drag a toy, or click for a box    Right click: blast    O: load a mod    R: restart",
            -336,
            0xA5B0D0));
  }

  private Node label(String text, double y, int rgb) {
    return Node.text(text, host.assets().defaultFont(), 18, Point.at(-616, y), Color.rgb(rgb));
  }

  Yard yard() {
    return yard;
  }
}
