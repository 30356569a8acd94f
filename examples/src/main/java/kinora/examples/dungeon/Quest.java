package kinora.examples.dungeon;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kinora.engine.app.intent.Players;
import kinora.engine.app.message.Events;
import kinora.engine.assets.map.Cell;
import kinora.engine.core.path.FlowField;
import kinora.engine.core.path.PathSearch;
import kinora.engine.core.random.Rng;

/** The rules of one floor. What players should see or hear of them goes out as events. */
final class Quest {
  enum Remark {
    GREETING,
    FOUND_KEY,
    LOCKED
  }

  record Said(Remark remark) {}

  record Hit(Creature victim) {}

  record Dug(Cell cell) {}

  final Floor floor;
  final Explored explored;
  final List<Hero> heroes;
  final List<Creature> slimes = new ArrayList<>();
  final Cell hermit;
  final Cell key;
  boolean hasKey;

  private final Rng rng;
  private final Events events;
  private final boolean autoplay;
  private final PathSearch route;

  /** Leads every slime to the nearest hero. */
  private final FlowField scent;

  Quest(Rng rng, Players players, Events events, boolean autoplay) {
    this.rng = rng;
    this.events = events;
    this.autoplay = autoplay;
    floor = new Floor(rng);
    explored = new Explored(floor);
    route = PathSearch.on(floor.paths);
    scent = FlowField.on(floor.paths);
    Cell start = floor.rooms.get(0);
    heroes =
        List.of(
            new Hero(players.get(0), Art.HERO, start),
            new Hero(players.get(1), Art.FRIEND, Floor.step(start, new Cell(-1, 1))));
    hermit = Floor.step(start, new Cell(-1, -1));
    floor.block(hermit);
    key = floor.rooms.get(rng.nextInt(5, 10));
    for (Cell room : floor.rooms.subList(1, floor.rooms.size())) {
      slimes.add(new Creature(Art.SLIME, Floor.step(room, new Cell(-1, 1)), 2, 0.7));
    }
    heroes.forEach(hero -> explored.lookFrom(hero.cell));
  }

  /** Returns the heroes who are played, or the first if none is. */
  List<Hero> leaders() {
    List<Hero> played = heroes.stream().filter(hero -> hero.player.hasJoined()).toList();
    return played.isEmpty() ? heroes.subList(0, 1) : played;
  }

  boolean isWon() {
    return hasKey && heroes.stream().anyMatch(h -> h.isReady() && h.cell.equals(floor.stairs()));
  }

  boolean isLost() {
    return leaders().stream().allMatch(Creature::isGone);
  }

  void update(double dt) {
    for (Hero hero : heroes) {
      hero.update(dt);
      hero.steer();
      if (hero.isReady() && hero.health > 0) {
        (hero.player.hasJoined() ? hero.takeWay() : autopilot(hero)).ifPresent(w -> move(hero, w));
      }
    }
    for (Creature slime : slimes) {
      slime.update(dt);
      if (slime.isReady() && slime.health > 0 && explored.hasSeen(slime.cell)) {
        hunt(slime);
      }
    }
    slimes.removeIf(Creature::isGone);
  }

  private Optional<Cell> autopilot(Hero hero) {
    Hero leader = leaders().get(0);
    boolean leads = hero.equals(leader);
    Cell goal = !leads ? leader.cell : hasKey ? floor.stairs() : key;
    route.find(hero.cell.column(), hero.cell.row(), goal.column(), goal.row());
    boolean walks = leads ? autoplay && route.size() > 1 : route.size() > 3;
    return Floor.WAYS.stream()
        .filter(way -> at(slimes, Floor.step(hero.cell, way)).isPresent())
        .findFirst()
        .or(() -> walks ? Optional.of(hero.wayTo(route.x(1), route.y(1))) : Optional.empty());
  }

  private void move(Hero hero, Cell way) {
    Cell next = Floor.step(hero.cell, way);
    hero.act(way, isFree(next));
    at(slimes, next).ifPresent(this::hurt);
    if (floor.at(next) == Ground.RUBBLE) {
      floor.dig(next);
      events.emit(new Dug(next));
    } else if (next.equals(hermit)) {
      events.emit(new Said(Remark.GREETING));
    } else if (!hasKey && hero.cell.equals(key)) {
      hasKey = true;
      hero.health = Hero.FULL_HEALTH;
      events.emit(new Said(Remark.FOUND_KEY));
    } else if (!hasKey && hero.cell.equals(floor.stairs())) {
      events.emit(new Said(Remark.LOCKED));
    }
    explored.lookFrom(hero.cell);
    scent.start(hero.cell.column(), hero.cell.row());
    heroes.stream()
        .filter(each -> each.health > 0)
        .forEach(each -> scent.addGoal(each.cell.column(), each.cell.row()));
    scent.finish();
  }

  private void hunt(Creature slime) {
    int x = slime.cell.column();
    int y = slime.cell.row();
    boolean hunts = scent.cost(x, y) > 0 && scent.cost(x, y) < 8 && rng.chance(0.7);
    Cell way = hunts ? slime.wayTo(scent.nextX(x, y), scent.nextY(x, y)) : rng.pick(Floor.WAYS);
    Cell next = Floor.step(slime.cell, way);
    slime.act(way, isFree(next) && at(heroes, next).isEmpty());
    if (!slime.isFlashing()) {
      at(heroes, next).ifPresent(this::hurt);
    }
  }

  private void hurt(Creature victim) {
    victim.hurt();
    events.emit(new Hit(victim));
  }

  /** Heroes pass each other, so that neither can block a corridor. */
  private boolean isFree(Cell cell) {
    return !floor.at(cell).isSolid() && !cell.equals(hermit) && at(slimes, cell).isEmpty();
  }

  private static Optional<? extends Creature> at(List<? extends Creature> creatures, Cell cell) {
    return creatures.stream().filter(each -> each.health > 0 && each.cell.equals(cell)).findFirst();
  }
}
