package kinora.web.jdk.util;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A textbook red-black tree over the nodes of one crowded bin. It speeds up searches, and its shape
 * decides where the JVM puts a node in the bin's chain.
 */
final class BinTree<K, V> {
  /** Stands for every missing branch. It is black. */
  private final Branch<K, V> none = new Branch<>();

  private Branch<K, V> root = none;

  private static final class Branch<K, V> {
    @Nullable HashNode<K, V> node;
    Branch<K, V> parent = this;
    Branch<K, V> left = this;
    Branch<K, V> right = this;
    boolean red;

    HashNode<K, V> node() {
      return Objects.requireNonNull(node);
    }

    Branch<K, V> child(boolean onLeft) {
      return onLeft ? left : right;
    }

    void adopt(boolean onLeft, Branch<K, V> child) {
      if (onLeft) {
        left = child;
      } else {
        right = child;
      }
      child.parent = this;
    }
  }

  HashNode<K, V> root() {
    return root.node();
  }

  /** Returns whether the JVM would go back to a plain chain at the next removal. */
  boolean isShallow() {
    return root.right == none || root.left == none || root.left.left == none;
  }

  @Nullable HashNode<K, V> find(int hash, @Nullable Object key) {
    return search(root, hash, key).node;
  }

  private Branch<K, V> search(Branch<K, V> from, int hash, @Nullable Object key) {
    Branch<K, V> at = from;
    while (at != none && !at.node().holds(hash, key)) {
      int side = compare(hash, key, at.node());
      Branch<K, V> found = side == 0 ? search(at.right, hash, key) : none;
      if (found != none) {
        return found;
      }
      at = at.child(side <= 0);
    }
    return at;
  }

  @SuppressWarnings("unchecked")
  private static int compare(int hash, @Nullable Object key, HashNode<?, ?> node) {
    if (hash != node.hash) {
      return hash < node.hash ? -1 : 1;
    }
    return key instanceof Comparable && node.key != null && key.getClass() == node.key.getClass()
        ? ((Comparable<Object>) key).compareTo(node.key)
        : 0;
  }

  /** Adds a node, and returns the one that it was first hung under. */
  @Nullable HashNode<K, V> add(HashNode<K, V> node) {
    Branch<K, V> parent = none;
    boolean onLeft = false;
    for (Branch<K, V> at = root; at != none; at = at.child(onLeft)) {
      parent = at;
      onLeft = compare(node.hash, node.key, at.node()) < 0;
    }
    var branch = new Branch<K, V>();
    branch.node = node;
    branch.left = none;
    branch.right = none;
    branch.red = true;
    parent.adopt(onLeft, branch);
    root = parent == none ? branch : root;
    separateReds(branch);
    return parent.node;
  }

  private void separateReds(Branch<K, V> added) {
    Branch<K, V> at = added;
    while (at.parent.red) {
      Branch<K, V> grandparent = at.parent.parent;
      boolean onLeft = at.parent == grandparent.left;
      grandparent.red = true;
      if (grandparent.child(!onLeft).red) {
        grandparent.left.red = false;
        grandparent.right.red = false;
        at = grandparent;
      } else {
        if (at == at.parent.child(!onLeft)) {
          at = at.parent;
          lower(at, onLeft);
        }
        at.parent.red = false;
        lower(grandparent, !onLeft);
      }
    }
    root.red = false;
  }

  void remove(HashNode<K, V> node) {
    Branch<K, V> gone = search(root, node.hash, node.key);
    if (gone.left != none && gone.right != none) {
      Branch<K, V> successor = gone.right;
      while (successor.left != none) {
        successor = successor.left;
      }
      gone.node = successor.node;
      gone = successor;
    }
    Branch<K, V> heir = gone.child(gone.left != none);
    replace(gone, heir);
    if (!gone.red) {
      restoreBlack(heir);
    }
  }

  private void restoreBlack(Branch<K, V> lacking) {
    Branch<K, V> at = lacking;
    while (at != root && !at.red) {
      Branch<K, V> parent = at.parent;
      boolean onLeft = at == parent.left;
      if (parent.child(!onLeft).red) {
        parent.child(!onLeft).red = false;
        parent.red = true;
        lower(parent, onLeft);
      }
      Branch<K, V> sibling = parent.child(!onLeft);
      if (!sibling.left.red && !sibling.right.red) {
        sibling.red = true;
        at = parent;
      } else {
        if (!sibling.child(!onLeft).red) {
          lower(sibling, !onLeft);
          sibling = sibling.parent;
        }
        sibling.red = parent.red;
        parent.red = false;
        sibling.child(!onLeft).red = false;
        lower(parent, onLeft);
        at = root;
      }
    }
    at.red = false;
  }

  /** Rotates, so that a branch goes down to one side of its child. */
  private void lower(Branch<K, V> branch, boolean toLeft) {
    Branch<K, V> raised = branch.child(!toLeft);
    branch.adopt(!toLeft, raised.child(toLeft));
    replace(branch, raised);
    raised.adopt(toLeft, branch);
  }

  private void replace(Branch<K, V> old, Branch<K, V> heir) {
    old.parent.adopt(old == old.parent.left, heir);
    root = old == root ? heir : root;
  }
}
