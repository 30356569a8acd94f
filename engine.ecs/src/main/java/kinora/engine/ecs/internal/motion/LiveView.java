package kinora.engine.ecs.internal.motion;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import kinora.engine.api.internal.check.Require;
import kinora.engine.ecs.entity.Fields;
import kinora.engine.ecs.internal.motion.TweenTrack.Part;
import kinora.engine.ecs.internal.store.ComponentTable;
import kinora.engine.ecs.internal.store.EntitySlots;
import kinora.engine.ecs.internal.store.EntityStructure;
import kinora.engine.ecs.projection.Motion;
import kinora.engine.ecs.projection.Projection;
import kinora.engine.ecs.projection.Tween;
import kinora.engine.ecs.projection.View;
import org.jspecify.annotations.Nullable;

/** The motions of one entity. A view that has never moved, been muted or been lifted has none. */
public final class LiveView<T> implements View<T> {
  private static final Tween SETTLE = Tween.of(SETTLE_SECONDS);

  /** Whether the game wants the view in its lift layer. */
  public boolean lifted;

  final ViewHome<T> home;
  boolean dead;
  boolean busy;

  private final MovingViews motions;
  private final EntityStructure structure;
  private final long entity;
  private final int slot;
  private final EntityFields pose;
  private final List<Motion> running = new ArrayList<>(0);
  private @Nullable List<Motion> loops;
  private boolean inLoopHook;
  private Why why = Why.CHANGE;

  LiveView(MovingViews motions, ViewHome<T> home, long entity) {
    this.motions = motions;
    this.home = home;
    this.entity = entity;
    structure = motions.structure;
    slot = EntitySlots.slotOf(entity);
    pose = new EntityFields(slot);
  }

  @Override
  public long entity() {
    return entity;
  }

  @Override
  public T item() {
    requireAlive();
    return home.itemOf(entity);
  }

  @Override
  public Why why() {
    return why;
  }

  @Override
  public Optional<T> peer(Object key) {
    return home.peer(key);
  }

  @Override
  public <R extends Record> R get(Class<R> component) {
    return component.cast(pose.read(present(component)));
  }

  @Override
  public <R extends Record> R rest(Class<R> component) {
    return component.cast(resting(component).rest().read(slot));
  }

  @Override
  public View<T> set(Record component) {
    ComponentTable table = present(component.getClass());
    pose.write(table, -1, table.spread(component), 0);
    motions.watch(this);
    return this;
  }

  @Override
  public View<T> set(Fields fields, double value) {
    TweenSpec.requireNumeric(fields);
    if (!Double.isFinite(value)) {
      Require.finite(fields + " in " + this, value);
    }
    for (FieldChannel channel : channels(present(fields.component()), fields)) {
      channel.owner = null;
      channel.setBase(value);
    }
    motions.watch(this);
    return this;
  }

  @Override
  public Motion tween(Tween tween) {
    return start((TweenSpec) tween, new ArrayList<>());
  }

  @Override
  public Motion toRest() {
    return toRest(SETTLE);
  }

  @Override
  public Motion toRest(Tween tween) {
    requireAlive();
    return start((TweenSpec) tween, pathsToRest(true));
  }

  private Motion start(TweenSpec tween, List<Part> parts) {
    requireAlive();
    for (TweenSpec.Move move : tween.moves()) {
      boolean toRest = move.keyframes().length == 0;
      ComponentTable table = present(move.fields().component());
      for (FieldChannel channel :
          channels(toRest ? resting(table.layout.type) : table, move.fields())) {
        double[] keyframes = toRest ? new double[] {channel.rest()} : move.keyframes();
        parts.add(new Part(channel, keyframes, move.additive()));
      }
    }
    for (Part part : parts) {
      if (inLoopHook && !part.additive) {
        throw new IllegalArgumentException(
            "The loop of %s moves %s to a value, but a loop adds offsets; use Tween.by"
                .formatted(this, part.channel));
      }
    }
    TweenTrack track =
        new TweenTrack(
            this, inLoopHook ? tween.repeat(Integer.MAX_VALUE) : tween, parts, inLoopHook);
    keep(track);
    motions.driver.start(track);
    return track;
  }

  private void keep(Motion motion) {
    if (inLoopHook && loops != null) {
      loops.add(motion);
    } else {
      running.add(motion);
      motions.watch(this);
    }
  }

  /** Paths for the fields that are off rest. Those that cannot glide are put there at once. */
  private List<Part> pathsToRest(boolean evenIfClaimed) {
    List<Part> parts = new ArrayList<>();
    for (ComponentTable table : structure.tables.all()) {
      long off = offRest(table);
      for (; off != 0; off &= off - 1) {
        long bit = Long.lowestOneBit(off);
        FieldChannel channel = pose.channel(table, Long.numberOfTrailingZeros(off));
        if (!evenIfClaimed && isClaimed(channel)) {
          continue;
        }
        if ((EntityFields.gliding(table) & bit) != 0
            && Double.isFinite(channel.base() - channel.rest())) {
          parts.add(new Part(channel, new double[] {channel.rest()}, false));
        } else {
          pose.writeRest(table, bit);
        }
      }
    }
    return parts;
  }

  private long offRest(ComponentTable table) {
    long off = pose.offRest(table);
    return off == 0 ? 0 : off & ~home.initialOnly(table);
  }

  private boolean isClaimed(FieldChannel channel) {
    for (Motion motion : running) {
      if (motion instanceof TweenTrack track && track.claims(channel)) {
        return true;
      }
    }
    return false;
  }

  /** Runs a hook. If it throws, the failure is reported and the view's motions stop. */
  public void play(String hookName, Projection.Hook<T> hook, Why reason) {
    why = reason;
    try {
      Motion motion = hook.play(this);
      if (motion == null) {
        throw new NullPointerException(
            "The " + hookName + " hook of " + this + " returned null; return Motion.NONE");
      }
      keep(motion);
    } catch (Throwable failure) {
      if (!inLoopHook) {
        stop();
      }
      report("the " + hookName + " hook", failure);
    }
  }

  /** Runs the loop hook, unless the loop is already playing. */
  public void startLoop(Projection.Hook<T> hook, Why reason) {
    if (loops == null) {
      loops = new ArrayList<>();
      inLoopHook = true;
      play("loop", hook, reason);
      inLoopHook = false;
    }
  }

  public void stopLoop() {
    if (loops != null) {
      endAll(loops, Motion::cancel);
      loops = null;
    }
  }

  /** Stops the motions where they are. Loops go on. */
  public void stop() {
    endAll(running, Motion::cancel);
  }

  void finish() {
    endAll(running, Motion::finish);
  }

  private void endAll(List<Motion> list, Consumer<Motion> end) {
    for (int i = 0; i < list.size(); i++) {
      try {
        end.accept(list.get(i));
      } catch (Throwable failure) {
        report("a motion", failure);
      }
    }
    list.clear();
  }

  /** Forgets the motions that have ended, and returns whether any is left. */
  public boolean isMoving() {
    int kept = 0;
    for (int i = 0; i < running.size(); i++) {
      Motion motion = running.get(i);
      try {
        if (motion.isActive()) {
          running.set(kept++, motion);
        }
      } catch (Throwable failure) {
        report("a motion", failure);
      }
    }
    while (running.size() > kept) {
      running.remove(running.size() - 1);
    }
    return kept > 0;
  }

  /** Sends to the rest pose, in time or at once, whatever is off it and has no tween. */
  public void settle(boolean played) {
    List<Part> parts = pathsToRest(false);
    if (played && !parts.isEmpty()) {
      try {
        start((TweenSpec) SETTLE, parts);
      } catch (Throwable failure) {
        stop();
        report("the driver", failure);
      }
    } else {
      parts.forEach(part -> pose.writeRest(part.channel.table, 1L << part.channel.field));
    }
    motions.watch(this);
  }

  /** Puts every field that is off its rest pose there, and tells the home that it is still. */
  void conclude() {
    if (!dead) {
      for (ComponentTable table : structure.tables.all()) {
        pose.writeRest(table, offRest(table));
      }
      home.still(this);
    }
  }

  /** Writes a component's rest value; with {@code leaveNumbers}, only what a tween would not. */
  public void writeRest(ComponentTable table, boolean leaveNumbers) {
    pose.writeRest(
        table, ~home.initialOnly(table) & (leaveNumbers ? ~EntityFields.gliding(table) : -1));
  }

  /** Tells the view that a component was added to it. */
  public void gained(ComponentTable table) {
    pose.adopt(table);
  }

  /** Mutes fields, and returns the action that unmutes them. */
  public Runnable mute(List<Fields> muted) {
    List<FieldChannel> channels = new ArrayList<>();
    for (Fields fields : muted) {
      channels.addAll(channels(present(fields.component()), fields));
    }
    channels.forEach(FieldChannel::mute);
    return () -> channels.forEach(FieldChannel::unmute);
  }

  public Set<Class<? extends Record>> movingComponents() {
    Set<Class<? extends Record>> types = new LinkedHashSet<>();
    for (Motion motion : running) {
      if (motion instanceof TweenTrack track && track.isActive()) {
        track.parts.forEach(part -> types.add(part.channel.table.layout.type));
      }
    }
    return types;
  }

  void report(String what, Throwable failure) {
    structure.enter();
    structure.failures.report(what + " of " + this, failure);
    structure.leave();
  }

  private List<FieldChannel> channels(ComponentTable table, Fields fields) {
    List<FieldChannel> channels = new ArrayList<>();
    for (String name : fields.names()) {
      channels.add(pose.channel(table, table.layout.names.indexOf(name)));
    }
    return channels;
  }

  private ComponentTable present(Class<? extends Record> component) {
    requireAlive();
    ComponentTable table = structure.tables.of(component);
    if (!table.has(slot) && !table.isStaged(slot)) {
      throw new IllegalArgumentException(
          "There is no %s on %s; put one in its view".formatted(table.name(), this));
    }
    return table;
  }

  private ComponentTable resting(Class<? extends Record> component) {
    requireAlive();
    ComponentTable table = structure.tables.of(component);
    if (!table.hasRest(slot)) {
      throw new IllegalArgumentException(
          "There is no %s in the rest pose of %s".formatted(table.name(), this));
    }
    return table;
  }

  private void requireAlive() {
    if (dead) {
      throw new IllegalStateException("The view of " + this + " has been despawned");
    }
  }

  @Override
  public String toString() {
    return dead ? EntitySlots.describe(entity) : home.describe(entity);
  }
}
