package kinora.engine.ecs.internal.reconcile;

import static kinora.engine.ecs.entity.Entities.NONE;
import static kinora.engine.ecs.internal.reconcile.ViewEntries.ABSENT;
import static kinora.engine.ecs.internal.reconcile.ViewEntries.EXITING;
import static kinora.engine.ecs.internal.reconcile.ViewEntries.LIVE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import kinora.engine.ecs.entity.Fields;
import kinora.engine.ecs.internal.motion.LiveView;
import kinora.engine.ecs.internal.motion.MovingViews;
import kinora.engine.ecs.internal.motion.ViewHome;
import kinora.engine.ecs.internal.store.ColumnCells;
import kinora.engine.ecs.internal.store.ColumnPage;
import kinora.engine.ecs.internal.store.ComponentTable;
import kinora.engine.ecs.internal.store.ComponentTable.Standing;
import kinora.engine.ecs.internal.store.EntitySlots;
import kinora.engine.ecs.internal.store.EntityStructure;
import kinora.engine.ecs.projection.Exiting;
import kinora.engine.ecs.projection.Hidden;
import kinora.engine.ecs.projection.Layer;
import kinora.engine.ecs.projection.Projection;
import kinora.engine.ecs.projection.View.Why;
import org.jspecify.annotations.Nullable;

/** What entering, changing and exiting do to the entities of one projection. */
final class ViewLifecycle<T> implements ViewHome<T> {
  ProjectionSpec<T> spec;
  final ViewEntries<T> entries = new ViewEntries<>();
  int exiting;
  boolean hidden;

  /** Whether some view has yet to start its loop. */
  boolean loopsOwed;

  private final EntityStructure structure;
  private final MovingViews motions;
  private final ViewDirectory directory;
  private final ViewComponents shapes;
  private final ComponentTable layers;
  private final ComponentTable exitingTags;
  private final ComponentTable hiddenTags;

  /** Hooks wait until the whole list is matched, so that they see their peers' new items. */
  private final List<Runnable> hooks = new ArrayList<>();

  private boolean played;

  /** Whether a change needs no hook and owns every field. */
  private boolean isDirect;

  private Why why = Why.CHANGE;

  ViewLifecycle(ProjectionSpec<T> spec, MovingViews motions, ViewDirectory directory) {
    this.spec = spec;
    structure = motions.structure;
    this.motions = motions;
    this.directory = directory;
    shapes = new ViewComponents(structure.tables);
    layers = structure.tables.of(Layer.class);
    exitingTags = structure.tables.of(Exiting.class);
    hiddenTags = structure.tables.of(Hidden.class);
  }

  void begin(boolean withMotions, Why reason) {
    played = withMotions;
    isDirect = spec.initialOnly.isEmpty() && (!played || spec.changes.isEmpty());
    why = reason;
  }

  void runHooks() {
    hooks.forEach(Runnable::run);
    hooks.clear();
  }

  /** Spawns the view of a new key, and returns its entry. */
  int enter(Object key, T item) {
    List<? extends Record> pose = poseOf(item);
    ComponentTable[] shape = shapes.of(pose, spec, key);
    int entry = entries.add(key, item);
    spawn(entry, pose, shape);
    return entry;
  }

  private List<? extends Record> poseOf(T item) {
    return Objects.requireNonNull(spec.view).apply(item);
  }

  private void spawn(int entry, List<? extends Record> pose, ComponentTable[] shape) {
    long entity = structure.create();
    int slot = EntitySlots.slotOf(entity);
    entries.entities[entry] = entity;
    entries.shapes[entry] = shape;
    directory.put(entity, this, entry);
    for (int i = 0; i < shape.length; i++) {
      structure.putAtRest(shape[i], slot, pose.get(i));
    }
    if (spec.layer != null) {
      structure.putQuietly(layers, slot, new Layer(spec.layer));
    }
    if (hidden) {
      structure.putQuietly(hiddenTags, slot, new Hidden());
    }
    structure.announce(slot);
    arrive(entity);
  }

  /** Plays a view's enter and starts its loop, or leaves the loop for a live frame. */
  private void arrive(long entity) {
    if (!played) {
      loopsOwed = true;
    } else if (spec.enter != null || spec.loop != null) {
      hooks.add(
          () -> {
            if (spec.enter != null) {
              viewOf(entity).play("enter", spec.enter, why);
            }
            startLoop(entity, why);
          });
    }
  }

  void startLoop(long entity, Why reason) {
    if (spec.loop != null) {
      viewOf(entity).startLoop(spec.loop, reason);
    }
  }

  /** Gives an entry its new item. Nothing has changed if this throws. */
  void update(int entry, T item, boolean revived) {
    List<? extends Record> pose = poseOf(item);
    if (isDirect && !revived && overwrite(entry, pose)) {
      entries.items[entry] = item;
    } else {
      transition(entry, item, pose, revived);
    }
  }

  /**
   * The common change, with the same components, no motion and nothing to settle: writes those that
   * differ. Returns false, with nothing written, for any other.
   */
  private boolean overwrite(int entry, List<? extends Record> pose) {
    long entity = entries.entities[entry];
    ComponentTable[] shape = entries.shapes[entry];
    if (entity == NONE
        || pose == null
        || pose.size() != shape.length
        || motions.existing(entity) != null) {
      return false;
    }
    int slot = EntitySlots.slotOf(entity);
    long changed = 0;
    for (int i = 0; i < shape.length; i++) {
      Standing standing = shape[i].compare(slot, pose.get(i));
      if (standing == Standing.UNSETTLED) {
        return false;
      } else if (standing == Standing.CHANGED) {
        changed |= 1L << i;
      }
    }
    for (; changed != 0; changed &= changed - 1) {
      int i = Long.numberOfTrailingZeros(changed);
      shape[i].writeWithRest(slot, pose.get(i));
    }
    return true;
  }

  /** Any change: of components, with hooks or motions, or of a view that was exiting. */
  @SuppressWarnings("ReferenceEquality") // A view of the same shape keeps the same array.
  private void transition(int entry, T item, List<? extends Record> pose, boolean revived) {
    ComponentTable[] old = entries.shapes[entry];
    ComponentTable[] shape =
        ViewComponents.fits(old, pose) ? old : shapes.of(pose, spec, entries.key(entry));
    entries.items[entry] = item;
    long entity = entries.entities[entry];
    if (entity == NONE) {
      spawn(entry, pose, shape);
      return;
    }
    int slot = EntitySlots.slotOf(entity);
    for (ComponentTable table : old) {
      table.separateRest(slot);
    }
    long changed = 0;
    for (int i = 0; i < shape.length; i++) {
      if (differs(shape[i], slot, pose.get(i))) {
        changed |= 1L << i;
      }
    }
    if (shape != old) {
      entries.shapes[entry] = shape;
    }
    if (revived) {
      entries.states[entry] = LIVE;
      exiting--;
      directory.membership++;
      structure.take(exitingTags, slot);
      loopsOwed = true;
    } else if (changed == 0 && shape.length == old.length) {
      return;
    }
    LiveView<?> moving = motions.existing(entity);
    if (moving != null) {
      moving.stop();
    }
    for (int i = 0; shape != old && i < old.length; i++) {
      if (!Arrays.asList(shape).contains(old[i])) {
        structure.take(old[i], slot);
        old[i].rest().erase(slot);
      }
    }
    boolean isPlain = moving == null && spec.initialOnly.isEmpty();
    boolean mayBeOffRest = !isPlain;
    for (int i = 0; i < shape.length; i++) {
      ComponentTable table = shape[i];
      Record value = pose.get(i);
      if (!table.has(slot) || !table.hasRest(slot)) {
        structure.putRest(table, slot, value);
        structure.put(table, slot, value);
        if (moving != null) {
          moving.gained(table);
        }
      } else if ((changed & 1L << i) == 0) {
        mayBeOffRest = mayBeOffRest || !table.holds(slot, value);
      } else {
        mayBeOffRest |= change(entity, table, value, isPlain, revived);
      }
    }
    if (mayBeOffRest) {
      hooks.add(() -> viewOf(entity).settle(played));
    }
  }

  /** Whether a component differs from the rest pose in a field that the projection still owns. */
  private boolean differs(ComponentTable table, int slot, Record value) {
    ComponentTable rest = table.rest();
    if (rest.holds(slot, value)) {
      return false;
    }
    long ignored = spec.initialOnly.isEmpty() ? 0 : initialOnly(table);
    if (ignored == 0 || !rest.has(slot)) {
      return true;
    }
    Object[] fields = table.spread(value);
    for (int field = 0; field < fields.length; field++) {
      if ((ignored & 1L << field) == 0
          && !ColumnCells.same(
              fields[field], 0, rest.columns(slot)[field], slot & ColumnPage.MASK)) {
        return true;
      }
    }
    rest.write(slot, value);
    return false;
  }

  /** Takes a component to a new rest value. Returns whether it is left to a hook or to settling. */
  private boolean change(
      long entity, ComponentTable table, Record value, boolean isPlain, boolean revived) {
    int slot = EntitySlots.slotOf(entity);
    Projection.ChangeHook<T, Record> hook =
        played && !revived && !spec.changes.isEmpty() ? spec.changes.get(table.layout.type) : null;
    if (hook != null) {
      Record before = table.rest().read(slot);
      hooks.add(() -> viewOf(entity).play("change", view -> hook.play(view, before, value), why));
    }
    table.rest().write(slot, value);
    boolean glides = hook != null || (played && revived);
    if (isPlain && !glides) {
      table.write(slot, value);
    } else {
      viewOf(entity).writeRest(table, glides);
    }
    return glides;
  }

  void exit(int entry) {
    long entity = entries.entities[entry];
    if (entity == NONE) {
      entries.remove(entry);
      return;
    }
    entries.states[entry] = EXITING;
    exiting++;
    directory.membership++;
    Projection.Hook<T> hook = spec.exit;
    if (!played || hook == null) {
      structure.destroy(entity);
      return;
    }
    hooks.add(
        () -> {
          LiveView<T> view = viewOf(entity);
          view.stop();
          view.play("exit", hook, why);
          if (view.isMoving()) {
            structure.put(exitingTags, EntitySlots.slotOf(entity), new Exiting());
            place(entity, true);
          } else {
            structure.destroy(entity);
          }
        });
  }

  /** Hears that one of the entities is being despawned, by this class or by the game. */
  void lost(long entity) {
    int entry = directory.entryOf(entity);
    directory.remove(entity);
    entries.entities[entry] = NONE;
    if (entries.states[entry] == EXITING) {
      exiting--;
      entries.remove(entry);
    }
  }

  /** Puts a view in its lift layer, if there is one, or in its own. */
  void place(long entity, boolean raised) {
    String name = raised && spec.lift != null ? spec.lift : spec.layer;
    int slot = EntitySlots.slotOf(entity);
    if (name == null) {
      structure.take(layers, slot);
    } else if (!layers.holds(slot, new Layer(name))) {
      structure.put(layers, slot, new Layer(name));
    }
  }

  /** Hides a view, or reveals it and has it {@link #arrive}, to match the projection. */
  void hideOrBringIn(long entity) {
    if (hidden) {
      structure.put(hiddenTags, EntitySlots.slotOf(entity), new Hidden());
    } else {
      structure.take(hiddenTags, EntitySlots.slotOf(entity));
      arrive(entity);
    }
  }

  boolean isExiting(long entity) {
    return entries.states[directory.entryOf(entity)] == EXITING;
  }

  Object keyOf(long entity) {
    return entries.key(directory.entryOf(entity));
  }

  LiveView<T> viewOf(long entity) {
    return motions.viewOf(this, entity);
  }

  void report(@Nullable Object key, Throwable failure) {
    structure.failures.report(key == null ? spec.toString() : describeKey(key), failure);
  }

  @Override
  public T itemOf(long entity) {
    return entries.item(directory.entryOf(entity));
  }

  @Override
  public Optional<T> peer(Object key) {
    int entry = entries.find(key);
    return entry == ABSENT || entries.states[entry] == EXITING
        ? Optional.empty()
        : Optional.of(entries.item(entry));
  }

  @Override
  public long initialOnly(ComponentTable table) {
    long mask = 0;
    for (Fields fields : spec.initialOnly) {
      if (fields.component() == table.layout.type) {
        for (String name : fields.names()) {
          mask |= 1L << table.layout.names.indexOf(name);
        }
      }
    }
    return mask;
  }

  @Override
  public String describe(long entity) {
    return describeKey(keyOf(entity));
  }

  private String describeKey(Object key) {
    return spec + ", key '" + key + "'";
  }

  @Override
  public void still(LiveView<T> view) {
    if (isExiting(view.entity())) {
      structure.destroy(view.entity());
    } else if (spec.lift != null) {
      place(view.entity(), view.lifted);
    }
  }
}
