package kinora.engine.ecs.internal.render;

import java.util.Arrays;
import java.util.List;
import kinora.engine.ecs.internal.store.ColumnPage;
import kinora.engine.ecs.internal.store.ComponentTable;
import kinora.engine.ecs.internal.store.EntitySlots;
import kinora.engine.ecs.projection.Layers;
import org.joml.Matrix3x2d;

/**
 * The slots that draw something, from back to front. It starts from the last order, so a scene that
 * has hardly moved is sorted in one pass.
 */
final class DrawOrder {
  /** The layer of an entity that has none. */
  static final int UNLAYERED = -1;

  /** The layer of an entity that is hidden or has lost a parent. */
  static final int UNSEEN = -2;

  private static final int MAX_DEPTH = 256;

  int[] slots = new int[0];
  int size;

  // The sort's keys, by slot and in order of weight. An entity's anchor is itself or its nearest
  // ancestor with a layer, or else its root.
  int[] layers = new int[0];
  private double[] anchorKeys = new double[0];
  private long[] anchorBirths = new long[0];
  private int[] depths = new int[0];

  private final BuiltInTables tables;
  private final Matrix3x2d matrix = new Matrix3x2d();
  private int[] spare = new int[0];
  private boolean[] listed = new boolean[0];
  private long seenVersion = -1;

  DrawOrder(BuiltInTables tables) {
    this.tables = tables;
  }

  void update(Layers named) {
    long version = 0;
    for (int i = 0; i < tables.drawn.size(); i++) {
      version += tables.drawn.get(i).version();
    }
    if (version != seenVersion) {
      seenVersion = version;
      gather();
    }
    for (int i = 0; i < size; i++) {
      weigh(slots[i], named);
    }
    sort(0, size);
  }

  /** Drops the slots that no longer draw, and appends those that have begun to. */
  private void gather() {
    if (layers.length < tables.slots.limit()) {
      grow(tables.slots.limit() + tables.slots.limit() / 2);
    }
    int kept = 0;
    for (int i = 0; i < size; i++) {
      int slot = slots[i];
      listed[slot] = (drawnWord(slot >>> 6) & 1L << slot) != 0;
      if (listed[slot]) {
        slots[kept++] = slot;
      }
    }
    size = kept;
    for (int word = 0; word << 6 < tables.slots.limit(); word++) {
      for (long bits = drawnWord(word); bits != 0; bits &= bits - 1) {
        int slot = word << 6 | Long.numberOfTrailingZeros(bits);
        if (!listed[slot]) {
          listed[slot] = true;
          slots[size++] = slot;
        }
      }
    }
  }

  private long drawnWord(int word) {
    long bits = 0;
    List<ComponentTable> drawn = tables.drawn;
    for (int i = 0; i < drawn.size(); i++) {
      ColumnPage page = drawn.get(i).page(word / ColumnPage.WORDS);
      bits |= page == null ? 0 : page.present[word % ColumnPage.WORDS];
    }
    return bits;
  }

  private void grow(int capacity) {
    slots = Arrays.copyOf(slots, capacity);
    listed = Arrays.copyOf(listed, capacity);
    spare = new int[capacity];
    layers = new int[capacity];
    anchorKeys = new double[capacity];
    anchorBirths = new long[capacity];
    depths = new int[capacity];
  }

  private void weigh(int slot, Layers named) {
    int anchor = slot;
    int depth = 0;
    boolean seen = true;
    for (int at = slot, steps = 0; at >= 0; steps++) {
      int up = tables.parentOf(at);
      seen &= up != BuiltInTables.DEAD_PARENT && !tables.hidden.has(at);
      if (at == anchor && up >= 0 && !tables.layer.has(at)) {
        anchor = up;
        depth++;
      }
      if (steps > MAX_DEPTH) {
        throw new IllegalStateException(
            "The Parents of %s form a cycle, or a chain of over %d; remove one"
                .formatted(describe(slot), MAX_DEPTH));
      }
      at = up;
    }
    int layer = !seen ? UNSEEN : tables.layer.has(anchor) ? layerOf(anchor, named) : UNLAYERED;
    layers[slot] = layer;
    anchorKeys[slot] = layer < 0 ? 0 : keyOf(anchor, named.sortOf(named.names().get(layer)));
    anchorBirths[slot] = tables.slots.birthOf(anchor);
    depths[slot] = depth;
  }

  private int layerOf(int slot, Layers named) {
    Object name = tables.layer.object(slot, 0);
    int index = named.names().indexOf((String) name);
    if (index < 0) {
      throw new IllegalStateException(
          "The Layer of %s is '%s', but the layers are %s; name it in setLayers"
              .formatted(describe(slot), name, named));
    }
    return index;
  }

  private double keyOf(int slot, Layers.Sort sort) {
    return switch (sort) {
      case NONE -> 0;
      case ORDER -> orderOf(slot);
      case Y -> {
        if (!tables.parent.has(slot)) {
          yield -BuiltInTables.number(tables.transform, slot, 1, 0);
        }
        tables.place(slot, true, matrix);
        yield -matrix.m21;
      }
    };
  }

  private String describe(int slot) {
    return EntitySlots.describe(tables.slots.idAt(slot));
  }

  private boolean isBehind(int a, int b) {
    if (layers[a] != layers[b]) {
      return layers[a] < layers[b];
    }
    if (anchorKeys[a] != anchorKeys[b]) {
      return anchorKeys[a] < anchorKeys[b];
    }
    if (anchorBirths[a] != anchorBirths[b]) {
      return anchorBirths[a] < anchorBirths[b];
    }
    return isBehindRelative(a, b);
  }

  /** Compares two entities of one anchor where their lines of descent part. */
  private boolean isBehindRelative(int a, int b) {
    int depth = depths[a];
    int otherDepth = depths[b];
    for (; depth > otherDepth; depth--) {
      int child = a;
      a = tables.parentOf(a);
      if (a == b) {
        return orderOf(child) < 0;
      }
    }
    for (; otherDepth > depth; otherDepth--) {
      int child = b;
      b = tables.parentOf(b);
      if (a == b) {
        return orderOf(child) >= 0;
      }
    }
    while (tables.parentOf(a) != tables.parentOf(b)) {
      a = tables.parentOf(a);
      b = tables.parentOf(b);
    }
    return orderOf(a) != orderOf(b)
        ? orderOf(a) < orderOf(b)
        : tables.slots.birthOf(a) < tables.slots.birthOf(b);
  }

  private double orderOf(int slot) {
    return BuiltInTables.number(tables.order, slot, 0, 0);
  }

  /** A merge sort that passes over halves which are already in order, and allocates nothing. */
  private void sort(int from, int to) {
    if (to - from < 2) {
      return;
    }
    int middle = (from + to) >>> 1;
    sort(from, middle);
    sort(middle, to);
    if (!isBehind(slots[middle], slots[middle - 1])) {
      return;
    }
    System.arraycopy(slots, from, spare, from, middle - from);
    for (int left = from, right = middle, out = from; left < middle; ) {
      slots[out++] =
          right < to && isBehind(slots[right], spare[left]) ? slots[right++] : spare[left++];
    }
  }
}
