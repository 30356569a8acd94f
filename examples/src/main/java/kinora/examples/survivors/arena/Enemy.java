package kinora.examples.survivors.arena;

import kinora.examples.survivors.data.EnemyType;
import org.jspecify.annotations.Nullable;

/** One of the swarm. */
public final class Enemy extends Body {
  private static final double WIND_UP = 0.65;
  private static final double LUNGE = 0.6;
  private static final double LUNGE_SPEED = 520;
  private static final double BOSS_CYCLE = 11;

  final EnemyType type;
  final double radius;
  final double maxHealth;
  double health;
  double pushX;
  double pushY;
  double flashUntil;
  double cutUntil;
  @Nullable Enemy nextInCell;
  private double faceX = 1;
  private double faceY;
  private double reload = 1.5;
  private double charge = Double.POSITIVE_INFINITY;

  Enemy(EnemyType type, double x, double y, double maxHealth) {
    super(x, y);
    this.type = type;
    radius = type.radius();
    this.maxHealth = maxHealth;
    health = maxHealth;
  }

  public EnemyType type() {
    return type;
  }

  public double healthLeft() {
    return Math.max(0, health / maxHealth);
  }

  public boolean isFlashing() {
    return age < flashUntil;
  }

  /** Returns whether it stands still before a lunge. */
  public boolean isWindingUp() {
    return charge < WIND_UP;
  }

  /** Returns the direction that it faces, which is worked out only for those that are drawn. */
  public double facing() {
    return Math.atan2(faceY, faceX);
  }

  void step(double dt, Run run) {
    Hero hero = run.hero();
    double distance = Math.max(1e-6, distance(hero));
    age += dt;
    reload -= dt;
    charge += dt;
    double speed = type.speed();
    if (charge < WIND_UP + LUNGE) {
      speed = isWindingUp() ? 0 : LUNGE_SPEED;
    } else {
      faceX = (hero.x - x) / distance;
      faceY = (hero.y - y) / distance;
      speed *= act(run, distance);
    }
    x += (faceX * speed + pushX) * dt;
    y += (faceY * speed + pushY) * dt;
    double kept = Math.max(0, 1 - 7 * dt);
    pushX *= kept;
    pushY *= kept;
    if (distance < 0.85 * type.radius() + Hero.RADIUS) {
      hero.hurt(type.damage());
    }
  }

  /** Does what its kind does, and returns the part of its speed at which it advances. */
  private double act(Run run, double distance) {
    switch (type.behaviour()) {
      case CHASE -> {}
      case WEAVE -> {
        double sway = 1.8 * (Math.abs(age % 1.4 - 0.7) / 0.7 - 0.5);
        double aheadX = faceX;
        faceX = 0.9 * (faceX - sway * faceY);
        faceY = 0.9 * (faceY + sway * aheadX);
      }
      case CHARGE -> {
        if (distance < 280 && isLoaded(3.5)) {
          charge = 0;
        }
      }
      case SHOOT -> {
        if (distance < 480 && isLoaded(3.2)) {
          volley(run, 1, angleTo(run.hero()), 190);
        }
        return distance > 320 ? 1 : 0;
      }
      case ELITE -> {
        if (distance < 520 && isLoaded(3)) {
          volley(run, 10, age, 150);
        }
      }
      case BOSS -> {
        return rage(run, distance);
      }
    }
    return 1;
  }

  /** The boss goes round a spiral, rings and lunges, with more of each below half health. */
  private double rage(Run run, double distance) {
    boolean furious = healthLeft() < 0.5;
    double phase = age % BOSS_CYCLE;
    if (distance > 520) {
      return 2.6;
    }
    if (phase < 4) {
      if (isLoaded(0.16)) {
        volley(run, furious ? 5 : 3, 1.3 * age, 175);
      }
      return 0.3;
    }
    if (phase < 8) {
      if (isLoaded(furious ? 0.9 : 1.3)) {
        volley(run, 22, age, 200);
      }
    } else if (isLoaded(1.6)) {
      charge = 0;
    }
    return 1;
  }

  private boolean isLoaded(double nextReload) {
    if (reload > 0) {
      return false;
    }
    reload = nextReload;
    return true;
  }

  private void volley(Run run, int count, double angle, double speed) {
    for (int i = 0; i < count; i++) {
      double way = angle + 2 * Math.PI * i / count;
      var shot = new Shot(Shot.Kind.HOSTILE, this, way, speed, 4.5, 0.6 * type.damage());
      shot.advance(type.radius());
      run.shots.add(shot);
    }
  }
}
