package kinora.web.jdk.util;

import java.util.AbstractMap;
import java.util.Comparator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Sorted entries that can be found by key or by rank: a treap whose nodes know their counts. */
final class RankedEntries<K, V> {
  final @Nullable Comparator<? super K> comparator;

  /** Counts insertions and removals, by which an iterator knows that it is stale. */
  int changes;

  private @Nullable Node<K, V> root;

  static final class Node<K, V> extends AbstractMap.SimpleEntry<K, V> {
    private static final long serialVersionUID = 1;

    private final int priority;
    private int count = 1;
    private @Nullable Node<K, V> left;
    private @Nullable Node<K, V> right;

    private Node(K key, V value, int priority) {
      super(key, value);
      this.priority = priority;
    }

    private Node<K, V> with(@Nullable Node<K, V> newLeft, @Nullable Node<K, V> newRight) {
      left = newLeft;
      right = newRight;
      count = count(left) + 1 + count(right);
      return this;
    }
  }

  RankedEntries(@Nullable Comparator<? super K> comparator) {
    this.comparator = comparator;
  }

  int size() {
    return count(root);
  }

  @SuppressWarnings("unchecked")
  int compare(@Nullable Object a, K b) {
    return comparator == null
        ? ((Comparable<K>) Objects.requireNonNull(a)).compareTo(b)
        : comparator.compare((K) a, b);
  }

  @Nullable Node<K, V> find(@Nullable Object key) {
    Node<K, V> node = root;
    while (node != null) {
      int side = compare(key, node.getKey());
      if (side == 0) {
        break;
      }
      node = side < 0 ? node.left : node.right;
    }
    return node;
  }

  /** Returns how many keys are below one, or with {@code orEqual} not above it. */
  int countBelow(K key, boolean orEqual) {
    int below = 0;
    for (Node<K, V> node = root; node != null; ) {
      boolean counts = compare(key, node.getKey()) >= (orEqual ? 0 : 1);
      below += counts ? count(node.left) + 1 : 0;
      node = counts ? node.right : node.left;
    }
    return below;
  }

  Node<K, V> at(int rank) {
    Node<K, V> node = Objects.requireNonNull(root);
    for (int rest = rank; rest != count(node.left); ) {
      boolean before = rest < count(node.left);
      rest -= before ? 0 : count(node.left) + 1;
      node = Objects.requireNonNull(before ? node.left : node.right);
    }
    return node;
  }

  /** Adds an entry whose key is not there yet. */
  void add(K key, V value) {
    if (root == null) {
      int unused = compare(key, key); // Refuses a key that cannot be compared.
    }
    int rank = countBelow(key, false);
    long mixed = ++changes * 0x9e3779b97f4a7c15L;
    root =
        inserted(
            root,
            rank,
            new Node<>(key, value, (int) ((mixed ^ mixed >>> 32) * 0xbf58476d1ce4e5b9L >>> 32)));
  }

  void removeAt(int rank) {
    changes++;
    root = without(Objects.requireNonNull(root), rank);
  }

  private Node<K, V> inserted(@Nullable Node<K, V> tree, int rank, Node<K, V> node) {
    if (tree == null) {
      return node;
    }
    if (rank <= count(tree.left)) {
      Node<K, V> left = inserted(tree.left, rank, node);
      return left.priority > tree.priority
          ? left.with(left.left, tree.with(left.right, tree.right))
          : tree.with(left, tree.right);
    }
    Node<K, V> right = inserted(tree.right, rank - count(tree.left) - 1, node);
    return right.priority > tree.priority
        ? right.with(tree.with(tree.left, right.left), right.right)
        : tree.with(tree.left, right);
  }

  private @Nullable Node<K, V> without(Node<K, V> tree, int rank) {
    if (tree.left != null && rank < tree.left.count) {
      return tree.with(without(tree.left, rank), tree.right);
    }
    if (tree.right != null && rank > count(tree.left)) {
      return tree.with(tree.left, without(tree.right, rank - count(tree.left) - 1));
    }
    return joined(tree.left, tree.right);
  }

  private @Nullable Node<K, V> joined(@Nullable Node<K, V> low, @Nullable Node<K, V> high) {
    if (low == null || high == null) {
      return low == null ? high : low;
    }
    return low.priority > high.priority
        ? low.with(low.left, joined(low.right, high))
        : high.with(joined(low, high.left), high.right);
  }

  private static int count(@Nullable Node<?, ?> node) {
    return node == null ? 0 : node.count;
  }
}
