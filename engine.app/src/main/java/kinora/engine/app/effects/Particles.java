package kinora.engine.app.effects;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.scene.Blend;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.app.internal.particle.EmitterValues;
import kinora.engine.app.internal.particle.ParticlePool;
import kinora.engine.core.hash.CanonicalWrite;
import kinora.engine.core.hash.StateHasher;
import kinora.engine.core.math.Scalars;
import kinora.engine.core.random.Rng;

/**
 * Live particles of any number of {@link Emitter}s. The same seed and the same calls give the same
 * particles on every JVM.
 *
 * <p>They are kept in primitive arrays, which grow to the most that have been alive, so that a
 * running effect allocates nothing for them. At the capacity, new particles are left out.
 */
public final class Particles implements CanonicalWrite {
  static final int MAX_CAPACITY = 10_000_000;

  private static final int DEFAULT_CAPACITY = 200_000;
  private static final double FORGET_SECONDS = 10;
  private static final List<Blend> BLENDS = List.of(Blend.values());

  private final Rng rng;
  private final int capacity;
  private final List<ParticlePool> pools = new ArrayList<>();
  private final Map<EmitterValues.Kind, ParticlePool> poolsByKind = new HashMap<>();
  private final List<Stream> streams = new ArrayList<>();
  private int count;
  private boolean anyStopped;

  private Particles(long seed, int capacity) {
    rng = Rng.seeded(seed);
    this.capacity = Require.between("capacity", capacity, 1, MAX_CAPACITY);
  }

  /** Returns room for 200,000 particles. */
  public static Particles of(long seed) {
    return new Particles(seed, DEFAULT_CAPACITY);
  }

  /** Returns room for so many particles, at most ten million. */
  public static Particles of(long seed, int capacity) {
    return new Particles(seed, capacity);
  }

  /** Makes an emitter's count of particles at once. */
  public void burst(Emitter emitter, Point position) {
    burst(emitter, position, emitter.values.direction);
  }

  /** Makes a burst in a direction, in place of the emitter's own. */
  public void burst(Emitter emitter, Point position, double radians) {
    check(position);
    emit(emitter, emitter.values.count, position, position, Emitter.number("radians", radians));
  }

  /** Starts to make particles at an emitter's rate, until the stream is stopped. */
  public Stream stream(Emitter emitter, Point position) {
    var stream = new Stream(emitter, check(position));
    streams.add(stream);
    return stream;
  }

  /** Moves and ages every particle, and then lets the streams add theirs. */
  public void update(double dt) {
    if (anyStopped) {
      anyStopped = false;
      streams.removeIf(stream -> stream.stopped);
    }
    if (Emitter.size("dt", dt) == 0) {
      return;
    }
    count = 0;
    for (int i = 0; i < pools.size(); i++) {
      ParticlePool pool = pools.get(i);
      pool.step(dt);
      count += pool.count;
      if (pool.idle > FORGET_SECONDS) {
        poolsByKind.remove(pool.kind);
      }
    }
    if (poolsByKind.size() < pools.size()) {
      pools.removeIf(pool -> pool.idle > FORGET_SECONDS);
    }
    for (int i = 0; i < streams.size(); i++) {
      streams.get(i).flow(dt);
    }
  }

  /** Returns how many particles are alive. */
  public int count() {
    return count;
  }

  /** Removes every particle and stops every stream. */
  public void clear() {
    pools.clear();
    poolsByKind.clear();
    streams.clear();
    count = 0;
  }

  /** Returns the picture for this frame. Blended particles are drawn over the others. */
  public Node node() {
    if (count == 0) {
      return Node.empty();
    }
    var layers = new ArrayList<Node>();
    for (Blend blend : BLENDS) {
      List<ParticlePool> layer =
          pools.stream().filter(p -> p.count > 0 && p.kind.blend() == blend).toList();
      if (!layer.isEmpty()) {
        Node node = Node.batch(batch -> layer.forEach(pool -> pool.painter.paint(batch)));
        layers.add(blend == Blend.NORMAL ? node : node.blended(blend));
      }
    }
    return Node.group(layers);
  }

  /** Writes the count, and each particle's position and age. */
  @Override
  public void writeTo(StateHasher hasher) {
    hasher.i32(count);
    for (ParticlePool pool : pools) {
      for (int i = 0; i < pool.count; i++) {
        hasher.f32(pool.x[i]).f32(pool.y[i]).f32(pool.age[i]);
      }
    }
  }

  private void emit(Emitter emitter, int wanted, Point from, Point to, double direction) {
    int made = Math.min(wanted, capacity - count);
    if (made == 0) {
      return;
    }
    ParticlePool pool = poolOf(emitter.kind);
    for (int i = 1; i <= made; i++) {
      double along = (double) i / made;
      double x = Scalars.lerp(from.x(), to.x(), along);
      pool.spawn(emitter.values, x, Scalars.lerp(from.y(), to.y(), along), direction, rng);
    }
    count += made;
  }

  private ParticlePool poolOf(EmitterValues.Kind kind) {
    ParticlePool pool = poolsByKind.get(kind);
    if (pool == null) {
      pool = new ParticlePool(kind);
      poolsByKind.put(kind, pool);
      pools.add(pool);
    }
    return pool;
  }

  private static Point check(Point position) {
    Emitter.number("A particle's x", position.x());
    Emitter.number("A particle's y", position.y());
    return position;
  }

  /** A source that keeps making particles, such as an exhaust or a fire. */
  public final class Stream {
    private final Emitter emitter;
    private Point previous;
    private Point position;
    private double direction;
    private double rate;
    private double owed;
    private boolean stopped;

    private Stream(Emitter emitter, Point position) {
      this.emitter = emitter;
      this.position = position;
      previous = position;
      direction = emitter.values.direction;
      rate = emitter.values.rate;
    }

    /** Moves the source. The next particles are spread along the way, so a trail has no gaps. */
    public void moveTo(Point position) {
      this.position = check(position);
    }

    /** Sets the direction, in place of the emitter's own. */
    public void setDirection(double radians) {
      direction = Emitter.number("radians", radians);
    }

    /** Sets the particles made in a second, in place of the emitter's rate. Zero pauses it. */
    public void setRate(double perSecond) {
      rate = Emitter.size("rate", perSecond);
    }

    /** Ends the stream for good. Its particles live out their time. */
    public void stop() {
      stopped = true;
      anyStopped = true;
    }

    private void flow(double dt) {
      owed += rate * dt;
      double due = Math.floor(owed + 1e-9);
      owed -= due;
      emit(emitter, (int) due, previous, position, direction);
      previous = position;
    }
  }
}
