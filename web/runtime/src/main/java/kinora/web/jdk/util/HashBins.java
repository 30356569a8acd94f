package kinora.web.jdk.util;

import org.jspecify.annotations.Nullable;

/**
 * A hash table whose nodes come in the order of Java 17's {@code HashMap}: bin by bin, each in the
 * order of its chain. So it grows at the same moments, and links each node at the same place.
 */
final class HashBins<K, V> {
  private static final int MAX_CAPACITY = 1 << 30;

  /** A chain that reaches this length gets a tree, or in a small table makes the table grow. */
  private static final int CROWDED = 8;

  private static final int LEAST_CAPACITY_FOR_TREES = 64;
  private static final int MOST_WITHOUT_TREE_AFTER_SPLIT = 6;

  final float loadFactor;
  int size;

  private @Nullable HashNode<K, V> @Nullable [] chains;
  private @Nullable BinTree<K, V> @Nullable [] trees;

  /** The size beyond which the table grows. Until there is a table: its capacity, or 0 for 16. */
  private int limit;

  HashBins(float loadFactor) {
    this.loadFactor = loadFactor;
  }

  static int hash(@Nullable Object key) {
    int code = key == null ? 0 : key.hashCode();
    return code ^ code >>> 16;
  }

  void startWith(int capacity) {
    limit = capacity <= 1 ? 1 : Integer.highestOneBit(Math.min(MAX_CAPACITY, capacity) - 1) << 1;
  }

  /** Prepares for the entries of another map. */
  void expect(int count) {
    if (chains == null) {
      startWith(Math.max(limit, (int) ((float) count / loadFactor + 1)));
    } else {
      while (count > limit) {
        grow();
      }
    }
  }

  void growIfFull() {
    if (chains == null || size > limit) {
      grow();
    }
  }

  @Nullable HashNode<K, V> find(int hash, @Nullable Object key) {
    if (chains == null) {
      return null;
    }
    int bin = hash & (chains.length - 1);
    BinTree<K, V> tree = tree(bin);
    if (tree != null) {
      return tree.find(hash, key);
    }
    HashNode<K, V> node = chains[bin];
    while (node != null && !node.holds(hash, key)) {
      node = node.next;
    }
    return node;
  }

  /** Adds a node: at the front of its chain if it was computed, and at the back if it was put. */
  void add(HashNode<K, V> node, boolean computed) {
    @Nullable HashNode<K, V>[] table = chains == null ? grow() : chains;
    int bin = node.hash & (table.length - 1);
    BinTree<K, V> tree = tree(bin);
    if (tree != null) {
      link(table, bin, tree.add(node), node);
      moveToFront(table, bin, tree.root());
    } else {
      int length = 0;
      HashNode<K, V> last = null;
      for (HashNode<K, V> at = table[bin]; at != null; at = at.next) {
        last = at;
        length++;
      }
      link(table, bin, computed ? null : last, node);
      if (length >= (computed ? CROWDED - 1 : CROWDED)) {
        if (table.length < LEAST_CAPACITY_FOR_TREES) {
          grow();
        } else {
          plantTree(table, bin);
        }
      }
    }
    if (++size > limit && !computed) {
      grow();
    }
  }

  /** Removes a node. For an iterator, no other node may move. */
  void remove(HashNode<K, V> node, boolean iterating) {
    if (chains == null) {
      return;
    }
    int bin = node.hash & (chains.length - 1);
    unlink(chains, bin, node);
    size--;
    BinTree<K, V> tree = tree(bin);
    if (tree == null) {
      return;
    }
    if (chains[bin] == null || (!iterating && tree.isShallow())) {
      setTree(chains.length, bin, null);
    } else {
      tree.remove(node);
      if (!iterating) {
        moveToFront(chains, bin, tree.root());
      }
    }
  }

  void clear() {
    for (int bin = 0; size > 0 && chains != null && bin < chains.length; bin++) {
      chains[bin] = null;
    }
    trees = null;
    size = 0;
  }

  /** Returns the node after one, or the first for null. */
  @Nullable HashNode<K, V> after(@Nullable HashNode<K, V> node) {
    if (chains == null || size == 0) {
      return null;
    }
    HashNode<K, V> next = node == null ? chains[0] : node.next;
    int bin = node == null ? 0 : node.hash & (chains.length - 1);
    while (next == null && ++bin < chains.length) {
      next = chains[bin];
    }
    return next;
  }

  @SuppressWarnings("unchecked")
  private @Nullable HashNode<K, V>[] grow() {
    @Nullable HashNode<K, V>[] old = chains;
    if (old != null && old.length == MAX_CAPACITY) {
      limit = Integer.MAX_VALUE;
      return old;
    }
    int capacity = old != null ? 2 * old.length : limit > 0 ? limit : 16;
    limit = old != null && old.length >= 16 ? 2 * limit : (int) ((float) capacity * loadFactor);
    @Nullable HashNode<K, V>[] table = (HashNode<K, V>[]) new HashNode<?, ?>[capacity];
    @Nullable BinTree<K, V>[] oldTrees = trees;
    chains = table;
    trees = null;
    for (int bin = 0; old != null && bin < old.length; bin++) {
      split(table, bin, old[bin], oldTrees == null ? null : oldTrees[bin]);
    }
    return table;
  }

  /** Shares a chain between its bin and the new one half a table further, keeping its order. */
  private void split(
      @Nullable HashNode<K, V>[] table,
      int bin,
      @Nullable HashNode<K, V> chain,
      @Nullable BinTree<K, V> tree) {
    int half = table.length / 2;
    HashNode<K, V> lastLow = null;
    HashNode<K, V> lastHigh = null;
    int low = 0;
    int high = 0;
    for (HashNode<K, V> node = chain; node != null; ) {
      HashNode<K, V> next = node.next;
      if ((node.hash & half) == 0) {
        link(table, bin, lastLow, node);
        lastLow = node;
        low++;
      } else {
        link(table, bin + half, lastHigh, node);
        lastHigh = node;
        high++;
      }
      node = next;
    }
    if (tree != null) {
      inherit(table, bin, low, high == 0 ? tree : null);
      inherit(table, bin + half, high, low == 0 ? tree : null);
    }
  }

  private void inherit(
      @Nullable HashNode<K, V>[] table, int bin, int count, @Nullable BinTree<K, V> wholeTree) {
    if (wholeTree != null && (count == 1 || count > MOST_WITHOUT_TREE_AFTER_SPLIT)) {
      setTree(table.length, bin, wholeTree);
    } else if (count > MOST_WITHOUT_TREE_AFTER_SPLIT) {
      plantTree(table, bin);
    }
  }

  private void plantTree(@Nullable HashNode<K, V>[] table, int bin) {
    var tree = new BinTree<K, V>();
    for (HashNode<K, V> node = table[bin]; node != null; node = node.next) {
      tree.add(node);
    }
    setTree(table.length, bin, tree);
    moveToFront(table, bin, tree.root());
  }

  private @Nullable BinTree<K, V> tree(int bin) {
    return trees == null ? null : trees[bin];
  }

  @SuppressWarnings("unchecked")
  private void setTree(int capacity, int bin, @Nullable BinTree<K, V> tree) {
    if (trees == null) {
      trees = (BinTree<K, V>[]) new BinTree<?, ?>[capacity];
    }
    trees[bin] = tree;
  }

  private void moveToFront(@Nullable HashNode<K, V>[] table, int bin, HashNode<K, V> node) {
    unlink(table, bin, node);
    link(table, bin, null, node);
  }

  private void link(
      @Nullable HashNode<K, V>[] table,
      int bin,
      @Nullable HashNode<K, V> before,
      HashNode<K, V> node) {
    if (before == null) {
      node.next = table[bin];
      table[bin] = node;
    } else {
      node.next = before.next;
      before.next = node;
    }
  }

  @SuppressWarnings("ReferenceEquality")
  private void unlink(@Nullable HashNode<K, V>[] table, int bin, HashNode<K, V> node) {
    HashNode<K, V> before = null;
    for (HashNode<K, V> at = table[bin]; at != null && at != node; at = at.next) {
      before = at;
    }
    if (before == null) {
      table[bin] = node.next;
    } else {
      before.next = node.next;
    }
  }
}
