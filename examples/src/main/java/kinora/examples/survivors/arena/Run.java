package kinora.examples.survivors.arena;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import kinora.engine.api.shape.Point;
import kinora.engine.core.hash.CanonicalWrite;
import kinora.engine.core.hash.StateHasher;
import kinora.engine.core.random.Rng;
import kinora.examples.survivors.data.EnemyType;
import kinora.examples.survivors.data.Rules;
import kinora.examples.survivors.data.Upgrade;
import kinora.examples.survivors.data.Wave;

/** One attempt, from the first wave to the death of the hero or of the boss. */
public final class Run implements CanonicalWrite {
  /** The radius of the arena, whose wall holds the hero and not the enemies. */
  public static final double RADIUS = 1400;

  private static final double CRITICAL_CHANCE = 0.08;

  final long seed;
  final Horde horde = new Horde();
  final List<Shot> shots = new ArrayList<>();
  final Loot loot;
  final Spawner spawner;
  Rng rng;
  double time;
  int kills;
  private final Rules rules;
  private final Consumer<Happening> listener;
  private final Build build;
  private final Hero hero;
  private final Arsenal arsenal;
  private boolean won;

  public Run(Rules rules, long seed, Consumer<Happening> listener) {
    this.rules = rules;
    this.seed = seed;
    this.listener = listener;
    rng = Rng.seeded(seed);
    build = new Build(rules);
    hero = new Hero(this);
    loot = new Loot(this);
    spawner = new Spawner(this);
    arsenal = new Arsenal(this, hero);
    rules.hero().kit().forEach(build::raise);
    hero.health = hero.maxHealth();
  }

  /**
   * Makes this a test of load: a late wave, every weapon, no harm, and so many enemies at all
   * times.
   */
  public void keepCrowd(int enemies) {
    spawner.crowd = enemies;
    spawner.begun = Math.max(1, rules.waves().size() - 1);
    time = wave().at();
    hero.mercy = Double.POSITIVE_INFINITY;
    for (Upgrade upgrade : Upgrade.values()) {
      build.levels.put(upgrade, Math.min(3, rules.gear(upgrade).levels()));
    }
  }

  public void step(double dt, Steer steer) {
    horde.step(dt, this);
    if (!hero.isDead()) {
      hero.step(dt, steer);
      arsenal.step(dt);
      loot.step(dt);
    }
    shots.forEach(shot -> shot.step(dt, this));
    shots.removeIf(shot -> shot.gone);
    if (won) {
      // The swarm dies with its master, a few at a time.
      horde.all.stream()
          .limit(2 + horde.all.size() / 30)
          .toList()
          .forEach(e -> damage(e, e.health, hero, 0));
    } else if (!hero.isDead()) {
      time += dt;
      spawner.step(dt);
    }
  }

  /** Returns the cards that the player must choose among now, or none. */
  public List<Upgrade> cards() {
    return build.owed > 0 && !isOver() && spawner.crowd == 0 ? build.deal(seed) : List.of();
  }

  public void choose(Upgrade card) {
    double before = hero.maxHealth();
    build.owed--;
    build.raise(card);
    hero.heal(hero.maxHealth() - before);
    hero.mercy = Math.max(hero.mercy, 0.5);
    report(new Happening.Upgraded(card));
  }

  public Rules rules() {
    return rules;
  }

  public Hero hero() {
    return hero;
  }

  public Build build() {
    return build;
  }

  public double time() {
    return time;
  }

  public int kills() {
    return kills;
  }

  public boolean isWon() {
    return won;
  }

  public boolean isOver() {
    return won || hero.isDead();
  }

  public Wave wave() {
    return rules.waves().get(Math.max(0, spawner.begun - 1));
  }

  public List<Enemy> enemies() {
    return Collections.unmodifiableList(horde.all);
  }

  public List<Shot> shots() {
    return Collections.unmodifiableList(shots);
  }

  public List<Pickup> pickups() {
    return Collections.unmodifiableList(loot.all);
  }

  public List<Point> blades() {
    return hero.isDead() ? List.of() : Collections.unmodifiableList(arsenal.blades);
  }

  public Optional<Enemy> boss() {
    for (Enemy enemy : horde.all) {
      if (enemy.type.behaviour() == EnemyType.Behaviour.BOSS) {
        return Optional.of(enemy);
      }
    }
    return Optional.empty();
  }

  @Override
  public void writeTo(StateHasher hasher) {
    hasher
        .write(rng)
        .f64(time)
        .f64(hero.x)
        .f64(hero.y)
        .f64(hero.health)
        .i32(kills)
        .i32(build.xp)
        .i32(horde.all.size());
  }

  void report(Happening happening) {
    listener.accept(happening);
  }

  /** Hits an enemy with a weapon, and pushes it away from a body. */
  void strike(Enemy enemy, Upgrade weapon, double base, Body from, double push) {
    boolean critical = rng.chance(CRITICAL_CHANCE);
    double amount = base * build.factor(Upgrade.POWER) * (critical ? 2 : 1);
    build.dealt.merge(weapon, Math.min(amount, enemy.health), Double::sum);
    report(new Happening.Hit(enemy.position(), amount, critical));
    damage(enemy, amount, from, push);
  }

  void damage(Enemy enemy, double amount, Body from, double push) {
    if (enemy.gone) {
      return;
    }
    double size = enemy.type.radius() / 11;
    double shove = push / (size * size) / Math.max(1, from.distance(enemy));
    enemy.pushX += (enemy.x - from.x) * shove;
    enemy.pushY += (enemy.y - from.y) * shove;
    // A flash must end before the next begins, or an enemy under steady fire would stay white.
    if (enemy.age > enemy.flashUntil + 0.04 * size) {
      enemy.flashUntil = enemy.age + 0.06;
    }
    enemy.health -= amount;
    if (enemy.health <= 0) {
      kill(enemy);
    }
  }

  private void kill(Enemy enemy) {
    enemy.gone = true;
    kills++;
    loot.dropFor(enemy);
    if (enemy.type.brood().isPresent()) {
      EnemyType young = rules.enemy(enemy.type.brood().get());
      for (int i = 0; i < 3; i++) {
        spawner.spawn(young, Point.polar(12, 2.1 * i).translated(enemy.x, enemy.y));
      }
    }
    won |= enemy.type.behaviour() == EnemyType.Behaviour.BOSS && !hero.isDead();
    report(new Happening.Killed(enemy.position(), enemy.type));
  }
}
