package kinora.examples.dungeon;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.Host;
import kinora.engine.api.Inspector;
import kinora.engine.api.Outliner;
import kinora.engine.api.scene.Camera;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Light;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.Context;
import kinora.engine.app.Scene;
import kinora.engine.app.effects.FollowCamera;
import kinora.engine.app.intent.Intents;
import kinora.engine.app.ui.TouchControls;
import kinora.engine.assets.map.Cell;
import kinora.engine.core.random.Rng;
import kinora.services.audio.Audio;
import kinora.services.audio.Sound;

/** The scene of one floor, which shows a {@link Quest} through a camera for each player. */
final class Descent implements Scene {
  private static final Color DARK = Color.rgb(0x2A2C50);
  private static final Color FIRE = Color.rgb(0xC88848);

  final Quest quest;

  private final Context context;
  private final int floorsPlayed;
  private final Dialogue dialogue;
  private final Hud hud;
  private final Audio audio;
  private double time;

  Descent(Context context, int floorsPlayed) {
    this.context = context;
    this.floorsPlayed = floorsPlayed;
    Host host = context.host();
    boolean autoplay = host.isHeadless() || host.arguments().contains("--autoplay");
    Rng rng = Rng.seeded(host.seed() + floorsPlayed);
    quest = new Quest(rng, context.players(), context.events(), autoplay);
    hud = new Hud(quest, context.assets().defaultFont());
    dialogue = new Dialogue(context.assets().defaultFont());
    dialogue.say(Quest.Remark.GREETING);
    context.players().allowJoining(Dungeon.JOIN);
    context.setTouchControls(TouchControls.none().withStick(Dungeon.MOVE));
    audio = context.service(Audio.class);
    Sound blow = thud(520);
    Sound fall = thud(140);
    context.events().on(Quest.Said.class, said -> dialogue.say(said.remark()));
    context
        .events()
        .on(Quest.Dug.class, dug -> audio.play(fall).setLocation(Floor.center(dug.cell())));
    context.events().on(Quest.Hit.class, hit -> show(hit.victim(), blow));
    layOutCameras();
  }

  @Override
  public void update(double dt, Intents anyone) {
    time += dt;
    dialogue.update(dt);
    quest.update(dt);
    List<Hero> leaders = quest.leaders();
    if (leaders.size() != context.cameras().size()) {
      layOutCameras();
    }
    for (int i = 0; i < leaders.size(); i++) {
      context.cameras().get(i).follow(leaders.get(i).position());
    }
    if ((quest.isWon() || quest.isLost()) && !context.scenes().isFading()) {
      context.scenes().fade(0.4).replace(next -> new Descent(next, floorsPlayed + 1));
    }
  }

  @Override
  public Node terrain() {
    Node walls = context.host().inspector().outlines(Inspector.COLLIDERS, quest.floor);
    return Node.group(quest.floor.node(), walls);
  }

  @Override
  public Node actors(Node entities) {
    List<Node> things = new ArrayList<>();
    for (Cell room : quest.floor.rooms) {
      Point at = Floor.center(Floor.step(room, new Cell(1, -1)));
      double reach = 92 + 4 * StrictMath.sin(9 * time + at.x());
      things.add(Node.image(Art.BRAZIER.withFlip(time % 0.3 < 0.15, false), at.translated(0, 0.5)));
      things.add(Node.light(Light.point(at, reach, FIRE)));
    }
    things.add(Node.image(Art.HERMIT, Floor.center(quest.hermit)));
    if (!quest.hasKey) {
      double bob = 0.5 + Math.rint(2 * StrictMath.sin(4 * time));
      things.add(Node.image(Art.KEY, Floor.center(quest.key).translated(0, bob)));
    }
    quest.slimes.forEach(slime -> things.add(slime.node()));
    quest.heroes.forEach(hero -> things.add(Node.group(hero.node(), hero.lantern())));
    things.add(context.host().inspector().outlines("creatures", this::outlineCreatures));
    return Node.group(things);
  }

  /** A creature holds the cell that it is stepping into, which is not yet where it is drawn. */
  private void outlineCreatures(Outliner out) {
    List<Creature> creatures = new ArrayList<>(quest.slimes);
    creatures.addAll(quest.heroes);
    for (Creature creature : creatures) {
      Rect cell = Rect.centered(Floor.center(creature.cell), Art.TILE, Art.TILE);
      out.shape(cell, Outliner.BODY);
      out.label("health " + creature.health, Point.at(cell.minX(), cell.maxY()), Color.WHITE);
    }
  }

  @Override
  public Node view(FollowCamera source, Camera camera, Node world) {
    Node shown = camera.view(Node.group(world.lit(DARK), quest.explored.fog()));
    return Node.group(shown, Node.stroke(source.viewport(), DARK, 2));
  }

  @Override
  public Node overlay() {
    return Node.group(hud.node(), dialogue.node());
  }

  private void layOutCameras() {
    List<Hero> leaders = quest.leaders();
    context.cameras().stream().skip(1).toList().forEach(context::removeCamera);
    for (int i = 0; i < leaders.size(); i++) {
      FollowCamera camera = i == 0 ? context.camera() : context.addCamera();
      camera.setSplit(i, leaders.size());
      camera.setSnap(FollowCamera.Snap.WORLD_UNITS);
      camera.setLag(0);
      camera.jumpTo(leaders.get(i).position());
    }
  }

  private void show(Creature victim, Sound blow) {
    audio.play(blow).setLocation(victim.position());
    int index = quest.leaders().indexOf(victim);
    if (index >= 0 && index < context.cameras().size()) {
      context.cameras().get(index).shake(0.6);
      quest
          .leaders()
          .get(index)
          .player
          .gamepad()
          .ifPresent(pad -> context.host().rumble(pad.id(), 0.7, 0.3, 0.15));
    }
  }

  /** Returns a note that falls from a pitch as it dies away. */
  private static Sound thud(double hertz) {
    return Sound.generate(
        0.2, t -> 2 * (0.2 - t) * StrictMath.sin(2 * Math.PI * hertz * t * (1 - 2 * t)));
  }
}
