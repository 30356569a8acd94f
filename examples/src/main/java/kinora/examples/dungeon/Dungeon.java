package kinora.examples.dungeon;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kinora.engine.api.Bounds;
import kinora.engine.api.Host;
import kinora.engine.api.World;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Key;
import kinora.engine.api.input.Pointer;
import kinora.engine.api.scene.Camera;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.shape.Point;
import kinora.engine.assets.map.Cell;
import kinora.engine.core.random.Rng;
import kinora.engine.loop.Fit;
import kinora.engine.loop.Game;

/**
 * Find the key and the stairs by lantern light. With {@code --autoplay} or no window the game plays
 * itself until a player moves.
 */
public final class Dungeon implements World {
  private static final Bounds VIEW = Bounds.of(320, 180);
  private static final int FULL_HEALTH = 5;
  private static final List<List<Key>> KEYS =
      List.of(
          List.of(Key.RIGHT, Key.D),
          List.of(Key.DOWN, Key.S),
          List.of(Key.LEFT, Key.A),
          List.of(Key.UP, Key.W));

  final Floor floor;
  final Explored explored;
  final Creature hero;
  final List<Creature> slimes = new ArrayList<>();
  boolean hasKey;

  private final Rng rng;
  private final Dialogue dialogue;
  private final Cell hermit;
  private final Cell key;
  private final List<Cell> braziers = new ArrayList<>();
  private boolean autoplay;
  private Optional<Cell> tapped = Optional.empty();
  private double time;

  private Dungeon(Host host) {
    rng = Rng.seeded(host.seed() + host.restarts());
    floor = new Floor(rng);
    explored = new Explored(floor);
    hero = new Creature(Art.HERO, floor.rooms.get(0), FULL_HEALTH, 0.18);
    hermit = Floor.step(hero.cell, new Cell(-1, -1));
    key = floor.rooms.get(rng.nextInt(5, 10));
    for (Cell room : floor.rooms) {
      braziers.add(Floor.step(room, new Cell(1, -1)));
      if (!room.equals(hero.cell)) {
        slimes.add(new Creature(Art.SLIME, Floor.step(room, new Cell(-1, 1)), 2, 0.7));
      }
    }
    autoplay = host.isHeadless() || host.arguments().contains("--autoplay");
    dialogue = new Dialogue(host.assets().defaultFont());
    dialogue.greet();
    explored.lookFrom(hero.cell);
  }

  /** Returns the game, ready to run or to test. */
  public static Game<Dungeon> game() {
    return Game.of(Dungeon::new)
        .title("Dungeon")
        .size(1280, 720)
        .fit(Fit.WHOLE_NUMBER)
        .filter(Filter.NEAREST);
  }

  /** Plays the game. */
  public static void main(String[] args) {
    game().run(args);
  }

  @Override
  public Bounds bounds() {
    return VIEW;
  }

  @Override
  public void update(double dt, Input input) {
    time += dt;
    dialogue.update(dt);
    hero.update(dt);
    Optional<Cell> held = steer(input);
    if (hero.isReady() && hero.health > 0) {
      if (hasKey && hero.cell.equals(floor.stairs())) {
        World.restart();
      }
      tapped.or(() -> held).or(this::autopilot).ifPresent(this::moveHero);
      tapped = Optional.empty();
    }
    for (Creature slime : slimes) {
      slime.update(dt);
      if (slime.isReady() && slime.health > 0 && explored.hasSeen(slime.cell)) {
        moveSlime(slime);
      }
    }
    slimes.removeIf(slime -> slime.health <= 0 && !slime.isFlashing());
    if (hero.health <= 0 && !hero.isFlashing()) {
      World.restart();
    }
  }

  /** Returns the direction held, and remembers one tapped in the middle of a step. */
  private Optional<Cell> steer(Input input) {
    Optional<Cell> held = Optional.empty();
    for (int i = 0; i < KEYS.size(); i++) {
      for (Key each : KEYS.get(i)) {
        if (input.key(each).wasPressed()) {
          tapped = Optional.of(Floor.WAYS.get(i));
          autoplay = false;
        } else if (input.key(each).isDown()) {
          held = Optional.of(Floor.WAYS.get(i));
        }
      }
    }
    Optional<Pointer> pointer = input.pointer();
    if (pointer.isPresent() && pointer.get().primary().wasPressed()) {
      tapped = Optional.of(wayTo(pointer.get().position()));
      autoplay = false;
    }
    return pointer.filter(each -> each.primary().isDown()).isPresent()
        ? Optional.of(wayTo(pointer.get().position()))
        : held;
  }

  /** The hero is in the middle of the screen, and rows count downwards. */
  private static Cell wayTo(Point point) {
    return Math.abs(point.x()) > Math.abs(point.y())
        ? new Cell(point.x() > 0 ? 1 : -1, 0)
        : new Cell(0, point.y() > 0 ? -1 : 1);
  }

  private Optional<Cell> autopilot() {
    if (!autoplay) {
      return Optional.empty();
    }
    return Floor.WAYS.stream()
        .filter(way -> slimeAt(Floor.step(hero.cell, way)).isPresent())
        .findFirst()
        .or(() -> Optional.of(floor.way(hero.cell, hasKey ? floor.stairs() : key)));
  }

  private void moveHero(Cell way) {
    Cell next = Floor.step(hero.cell, way);
    hero.act(way, isFree(next));
    slimeAt(next).ifPresent(Creature::hurt);
    if (floor.at(next) == Ground.RUBBLE) {
      floor.dig(next);
    } else if (next.equals(hermit)) {
      dialogue.greet();
    } else if (!hasKey && hero.cell.equals(key)) {
      hasKey = true;
      dialogue.foundKey();
    } else if (!hasKey && hero.cell.equals(floor.stairs())) {
      dialogue.locked();
    }
    explored.lookFrom(hero.cell);
  }

  private void moveSlime(Creature slime) {
    boolean hunts = Floor.center(slime.cell).distance(Floor.center(hero.cell)) < 6 * Art.TILE;
    Cell way = hunts && rng.chance(0.7) ? floor.way(slime.cell, hero.cell) : rng.pick(Floor.WAYS);
    Cell next = Floor.step(slime.cell, way);
    slime.act(way, isFree(next));
    if (next.equals(hero.cell) && !slime.isFlashing()) {
      hero.hurt();
    }
  }

  private boolean isFree(Cell cell) {
    return !floor.at(cell).isSolid()
        && !cell.equals(hero.cell)
        && !cell.equals(hermit)
        && slimeAt(cell).isEmpty();
  }

  private Optional<Creature> slimeAt(Cell cell) {
    return slimes.stream().filter(slime -> slime.health > 0 && slime.cell.equals(cell)).findFirst();
  }

  @Override
  public Node root() {
    Point eye = hero.position();
    List<Node> things = new ArrayList<>();
    List<Node> lamps = new ArrayList<>();
    for (Cell brazier : braziers) {
      Point at = Floor.center(brazier);
      if (at.distance(eye) < 260) {
        things.add(
            Node.image(Art.BRAZIER.withFlip(time % 0.3 < 0.15, false), at.translated(0, 0.5)));
        double reach = 84 + 4 * StrictMath.sin(9 * time + at.x());
        lamps.add(Lights.lamp(floor, at, 0, Math.PI, reach, Color.rgb(0xFFB060)));
      }
    }
    lamps.add(Lights.lamp(floor, eye, 0, Math.PI, 44, Color.rgb(0xD8D8E8)));
    lamps.add(Lights.lamp(floor, eye, hero.gaze, 0.55, 150, Color.rgb(0xFFF8E0)));
    things.add(Node.image(Art.HERMIT, Floor.center(hermit)));
    if (!hasKey) {
      double bob = 0.5 + Math.rint(2 * StrictMath.sin(4 * time));
      things.add(Node.image(Art.KEY, Floor.center(key).translated(0, bob)));
    }
    slimes.forEach(slime -> things.add(slime.node()));
    Node level =
        Node.group(
            floor.node(),
            Node.group(things),
            hero.node(),
            Lights.shade(floor.bounds(), lamps),
            explored.fog());
    return Node.group(Camera.at(eye).view(level), hud(), dialogue.node());
  }

  private Node hud() {
    List<Node> nodes = new ArrayList<>();
    for (int i = 0; i < FULL_HEALTH; i++) {
      Sprite heart = i < hero.health ? Art.HEART : Art.HEART.withTint(Color.rgb(0x404060));
      nodes.add(Node.image(heart, Point.at(-150.5 + 9 * i, 82)));
    }
    nodes.add(hasKey ? Node.image(Art.KEY, Point.at(-100, 82.5)) : Node.empty());
    nodes.add(explored.minimap(hero.cell).translated(114, 84));
    return Node.group(nodes);
  }
}
