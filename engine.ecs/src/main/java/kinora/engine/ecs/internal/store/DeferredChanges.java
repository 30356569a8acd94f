package kinora.engine.ecs.internal.store;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The structural changes that wait for a phase to end, in arrays that are reused. */
final class DeferredChanges {
  enum Kind {
    /** Takes a table in which a value of the coming {@link #SPAWN} is staged. */
    SPAWN_WITH,
    SPAWN,
    /** Takes a {@link EntityBatch}. */
    SPAWN_MANY,
    DESPAWN,
    /** Takes an array of ids. */
    DESPAWN_MANY,
    /** Takes an owner. */
    DESPAWN_OWNED,
    /** Takes the record to write. */
    ADD,
    /** Takes the table in which the value is staged. */
    ADD_STAGED,
    /** Takes a table. */
    REMOVE
  }

  private static final Kind[] KINDS = Kind.values();

  private byte[] kinds = new byte[16];
  private long[] entities = new long[16];
  private @Nullable Object[] arguments = new Object[16];
  private int size;

  @SuppressWarnings("EnumOrdinal") // A byte is stored without the collector's write barrier.
  void add(Kind kind, long entity, @Nullable Object argument) {
    if (size == kinds.length) {
      kinds = Arrays.copyOf(kinds, 2 * size);
      entities = Arrays.copyOf(entities, 2 * size);
      arguments = Arrays.copyOf(arguments, 2 * size);
    }
    kinds[size] = (byte) kind.ordinal();
    entities[size] = entity;
    arguments[size++] = argument;
  }

  int size() {
    return size;
  }

  Kind kind(int index) {
    return KINDS[kinds[index]];
  }

  long entity(int index) {
    return entities[index];
  }

  Object argument(int index) {
    return Objects.requireNonNull(arguments[index]);
  }

  void clear() {
    Arrays.fill(arguments, 0, size, null);
    size = 0;
  }
}
