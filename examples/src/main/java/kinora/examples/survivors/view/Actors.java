package kinora.examples.survivors.view;

import kinora.engine.api.scene.Batch;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.examples.survivors.arena.Enemy;
import kinora.examples.survivors.arena.Hero;
import kinora.examples.survivors.arena.Pickup;
import kinora.examples.survivors.arena.Run;
import kinora.examples.survivors.arena.Shot;
import kinora.examples.survivors.data.EnemyType;
import kinora.examples.survivors.data.Upgrade;

/** Draws what is in a run: loot, the swarm, the hero and every shot. */
public final class Actors {
  private final Art art;
  private final Run run;

  public Actors(Art art, Run run) {
    this.art = art;
    this.run = run;
  }

  public Node node() {
    return Node.group(Node.batch(this::loot), Node.batch(this::swarm), Node.batch(this::weapons));
  }

  /** Returns the hero and the enemies' bullets, which no effect may hide. */
  public Node front() {
    return Node.group(hero(), bullets());
  }

  private Node bullets() {
    return Node.batch(
        batch ->
            run.shots().stream()
                .filter(shot -> shot.kind() == Shot.Kind.HOSTILE)
                .forEach(shot -> batch.sprite(art.bullet.sprite(), shot.x(), shot.y())));
  }

  private void loot(Batch batch) {
    for (Pickup pickup : run.pickups()) {
      double size = Math.min(1, 6 * pickup.age()) * (1 + 0.12 * Math.sin(5 * pickup.age()));
      batch.sprite(art.of(pickup), pickup.x(), pickup.y(), 0, size, size, -1);
    }
  }

  private void swarm(Batch batch) {
    Rect view = batch.visible();
    for (Enemy enemy : run.enemies()) {
      EnemyType type = enemy.type();
      double x = enemy.x();
      double y = enemy.y();
      double margin = 3 * type.radius();
      if (x < view.minX() - margin
          || x > view.maxX() + margin
          || y < view.minY() - margin
          || y > view.maxY() + margin) {
        continue;
      }
      if (enemy.isWindingUp()) {
        Point end = Point.polar(310, enemy.facing()).translated(x, y);
        Neon.ray(batch, enemy.position(), end, 1.2 * type.radius(), type.color(), 0.14);
      }
      boolean large = type.radius() > 30;
      if (large) {
        batch.sprite(
            art.glow.sprite(), x, y, 0, margin / 32, margin / 32, Neon.faded(type.color(), 0.7));
      }
      boolean spins = type.sides() > 3 && type.behaviour() != EnemyType.Behaviour.WEAVE;
      double turn = spins ? 24 * enemy.age() / type.radius() : enemy.facing();
      boolean white = enemy.isFlashing() && !large;
      double size = white ? 1.2 : 1;
      Art.Look look = art.of(type);
      batch.sprite(
          white ? look.flash().sprite() : look.plain().sprite(), x, y, turn, size, size, -1);
      if (large && enemy.isFlashing()) {
        batch.circle(x, y, 0.75 * type.radius(), 0x60FFFFFF);
      }
      if (type.behaviour() == EnemyType.Behaviour.ELITE) {
        double above = y + type.radius() + 14;
        double left = enemy.healthLeft();
        batch.rect(x, above, 76, 6, 0xC0000000);
        batch.rect(x - 37 * (1 - left), above, 74 * left, 4, type.color().argb());
      }
    }
  }

  private void weapons(Batch batch) {
    Point hero = run.hero().position();
    for (Point blade : run.blades()) {
      Point last = blade;
      for (int i = 1; i <= 5; i++) {
        Point behind = blade.rotated(-0.11 * i, hero);
        Neon.ray(batch, last, behind, 8 - 1.3 * i, color(Upgrade.HALO), 0.5 - 0.08 * i);
        last = behind;
      }
      batch.sprite(art.blade.sprite(), blade.x(), blade.y(), hero.angleTo(blade), 1, 1, -1);
    }
    for (Shot shot : run.shots()) {
      switch (shot.kind()) {
        case BOLT -> streak(batch, shot, 30, 7, color(Upgrade.PULSE));
        case MISSILE -> streak(batch, shot, 14, 11, color(Upgrade.COMET));
        case WAVE ->
            Flashes.ring(
                batch,
                shot.position(),
                shot.radius(),
                color(Upgrade.NOVA),
                1 - shot.progress() * shot.progress());
        case HOSTILE -> {}
      }
    }
  }

  private static void streak(Batch batch, Shot shot, double length, double width, Color color) {
    Point tail = Point.polar(-length, shot.heading());
    batch.line(
        shot.x() + tail.x(),
        shot.y() + tail.y(),
        shot.x(),
        shot.y(),
        width,
        Neon.faded(color, 0.7));
    batch.line(
        shot.x() + 0.7 * tail.x(), shot.y() + 0.7 * tail.y(), shot.x(), shot.y(), width / 2, -1);
  }

  private Node hero() {
    Hero hero = run.hero();
    if (hero.isDead()) {
      return Node.empty();
    }
    double health = hero.health() / hero.maxHealth();
    Node gauge =
        health >= 1
            ? Node.empty()
            : Node.group(
                Node.fill(Rect.of(-21, -33, 21, -27), Color.argb(0xC0000000)),
                Node.fill(
                    Rect.of(-20, -32, -20 + 40 * health, -28),
                    hero.isFailing() ? Neon.PINK : Neon.MINT));
    Node shield =
        hero.isShielded()
            ? Node.stroke(Circle.of(Point.ORIGIN, 25), Color.WHITE.withAlpha(0.55), 1.5)
            : Node.empty();
    return Node.group(
            Neon.glow(58, Neon.CYAN.withAlpha(0.3)),
            Art.SHIP
                .scaled(hero.isDashing() ? 1.4 : 1, hero.isDashing() ? 0.8 : 1)
                .rotated(hero.heading()),
            shield,
            gauge)
        .translated(hero.position());
  }

  private Color color(Upgrade weapon) {
    return run.rules().gear(weapon).color();
  }
}
