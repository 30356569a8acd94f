package kinora.engine.app.internal.particle;

import java.util.Arrays;
import kinora.engine.core.random.Rng;

/** The live particles of one kind, as parallel arrays that only ever grow. */
public final class ParticlePool {
  public final EmitterValues.Kind kind;
  public final ParticlePainter painter;
  public int count;

  /** The seconds for which the pool has been empty. */
  public double idle;

  public float[] x = {};
  public float[] y = {};
  float[] vx = {};
  float[] vy = {};

  /** From 0 at birth to 1 at death. */
  public float[] age = {};

  /** The age gained in a second. */
  float[] ageing = {};

  float[] scale = {};

  /** The angle at birth, and how much it grows in a whole life. */
  float[] angle = {};

  float[] turn = {};

  public ParticlePool(EmitterValues.Kind kind) {
    this.kind = kind;
    painter = new ParticlePainter(this);
  }

  public void spawn(EmitterValues values, double atX, double atY, double direction, Rng rng) {
    if (count == x.length) {
      grow();
    }
    int i = count++;
    double heading = direction + values.spread * (rng.nextDouble() - 0.5);
    double speed = values.speed.at(rng.nextDouble());
    double life = Math.max(1e-6, values.life.at(rng.nextDouble()));
    double dx = 0;
    double dy = 0;
    if (values.radius > 0) {
      do {
        dx = 2 * rng.nextDouble() - 1;
        dy = 2 * rng.nextDouble() - 1;
      } while (dx * dx + dy * dy > 1);
    }
    x[i] = (float) (atX + dx * values.radius);
    y[i] = (float) (atY + dy * values.radius);
    vx[i] = (float) (speed * SineTable.cos(heading));
    vy[i] = (float) (speed * SineTable.sin(heading));
    age[i] = 0;
    ageing[i] = (float) (1 / life);
    scale[i] = (float) (1 + values.sizeVariation * (2 * rng.nextDouble() - 1));
    angle[i] = values.spin == 0 ? 0 : (float) (2 * Math.PI * rng.nextDouble());
    turn[i] = values.spin == 0 ? 0 : (float) (values.spin * life * (2 * rng.nextDouble() - 1));
  }

  /**
   * Solves dv/dt = gravity - drag * v exactly over the step, so that paths do not depend on the
   * frame rate. The solution is linear in v, which leaves loops that the JIT vectorises.
   */
  public void step(double dt) {
    double loss = kind.drag() * dt;
    double lost = -StrictMath.expm1(-loss);
    double reach = loss < 1e-6 ? dt : lost / kind.drag();
    double fall = loss < 1e-6 ? dt * dt / 2 : (dt - reach) / kind.drag();
    move(x, vx, 1 - lost, reach, kind.gravityX() * reach, kind.gravityX() * fall);
    move(y, vy, 1 - lost, reach, kind.gravityY() * reach, kind.gravityY() * fall);
    float seconds = (float) dt;
    float[] ages = age;
    float[] rates = ageing;
    int n = count;
    for (int i = 0; i < n; i++) {
      ages[i] += rates[i] * seconds;
    }
    for (int i = n - 1; i >= 0; i--) {
      if (ages[i] >= 1) {
        remove(i);
      }
    }
    idle = count == 0 ? idle + dt : 0;
  }

  private void move(float[] p, float[] v, double kept, double reach, double gain, double fall) {
    float keep = (float) kept;
    float along = (float) reach;
    float dv = (float) gain;
    float dp = (float) fall;
    int n = count;
    for (int i = 0; i < n; i++) {
      float speed = v[i];
      p[i] += speed * along + dp;
      v[i] = speed * keep + dv;
    }
  }

  private void remove(int i) {
    int last = --count;
    x[i] = x[last];
    y[i] = y[last];
    vx[i] = vx[last];
    vy[i] = vy[last];
    age[i] = age[last];
    ageing[i] = ageing[last];
    scale[i] = scale[last];
    angle[i] = angle[last];
    turn[i] = turn[last];
  }

  private void grow() {
    int size = Math.max(64, 2 * count);
    x = Arrays.copyOf(x, size);
    y = Arrays.copyOf(y, size);
    vx = Arrays.copyOf(vx, size);
    vy = Arrays.copyOf(vy, size);
    age = Arrays.copyOf(age, size);
    ageing = Arrays.copyOf(ageing, size);
    scale = Arrays.copyOf(scale, size);
    angle = Arrays.copyOf(angle, size);
    turn = Arrays.copyOf(turn, size);
  }

  /**
   * Sines from a table, to within 5 parts in a million. They are the same on every JVM, as those of
   * {@link StrictMath} are, but its {@code sin} allocates on newer JDKs.
   */
  private static final class SineTable {
    private static final int STEPS = 1024;
    private static final double[] SINES = new double[STEPS + 1];

    static {
      Arrays.setAll(SINES, i -> StrictMath.sin(2 * Math.PI * i / STEPS));
    }

    static double sin(double radians) {
      double place = radians * (STEPS / (2 * Math.PI));
      double whole = Math.floor(place);
      int i = (int) ((long) whole & (STEPS - 1));
      return SINES[i] + (SINES[i + 1] - SINES[i]) * (place - whole);
    }

    static double cos(double radians) {
      return sin(radians + Math.PI / 2);
    }
  }
}
