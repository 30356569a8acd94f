package kinora.web.jdk.util;

import java.util.Collection;
import java.util.Map;
import java.util.Set;
import kinora.web.link.Replaces;
import org.jspecify.annotations.Nullable;

/** A hash map in the order of insertion or of use. TeaVM's needs the insides of its own map. */
@Replaces("java.util.LinkedHashMap")
public class BrowserLinkedHashMap<K, V> extends BrowserHashMap<K, V>
    implements BrowserSequencedMap<K, V> {
  private static final long serialVersionUID = 1;

  private final boolean inOrderOfUse;
  private transient @Nullable LinkedNode<K, V> eldest;
  private transient @Nullable LinkedNode<K, V> youngest;

  private static final class LinkedNode<K, V> extends HashNode<K, V> {
    @Nullable LinkedNode<K, V> older;
    @Nullable LinkedNode<K, V> younger;

    LinkedNode(int hash, K key, V value) {
      super(hash, key, value);
    }
  }

  public BrowserLinkedHashMap() {
    inOrderOfUse = false;
  }

  public BrowserLinkedHashMap(int capacity) {
    this(capacity, LOAD_FACTOR);
  }

  public BrowserLinkedHashMap(int capacity, float loadFactor) {
    this(capacity, loadFactor, false);
  }

  public BrowserLinkedHashMap(int capacity, float loadFactor, boolean inOrderOfUse) {
    super(capacity, loadFactor);
    this.inOrderOfUse = inOrderOfUse;
  }

  @SuppressWarnings("this-escape")
  public BrowserLinkedHashMap(Map<? extends K, ? extends V> other) {
    this();
    addAll(other, false);
  }

  public static <K, V> BrowserLinkedHashMap<K, V> newLinkedHashMap(int count) {
    return new BrowserLinkedHashMap<>(capacityFor(count));
  }

  protected boolean removeEldestEntry(Map.Entry<K, V> entry) {
    return false;
  }

  @Override
  public void clear() {
    super.clear();
    forgetOrder();
  }

  @Override
  public BrowserSequencedMap<K, V> reversed() {
    return new ReversedHashMap<>(this);
  }

  @Override
  public Set<K> keySet() {
    return new SequencedViews.OfSet<>(
        new HashViews.Keys<>(this, false), () -> reversed().sequencedKeySet());
  }

  @Override
  public Collection<V> values() {
    return new SequencedViews.OfValues<>(
        new HashViews.Values<>(this, false), () -> reversed().sequencedValues());
  }

  @Override
  public Set<Map.Entry<K, V>> entrySet() {
    return new SequencedViews.OfSet<>(
        new HashViews.Entries<>(this, false), () -> reversed().sequencedEntrySet());
  }

  @Override
  public @Nullable V putFirst(K key, V value) {
    return putAtEnd(key, value, true);
  }

  @Override
  public @Nullable V putLast(K key, V value) {
    return putAtEnd(key, value, false);
  }

  @Override
  public Map.@Nullable Entry<K, V> firstEntry() {
    return eldest == null ? null : new SimpleImmutableEntry<>(eldest);
  }

  @Override
  public Map.@Nullable Entry<K, V> lastEntry() {
    return youngest == null ? null : new SimpleImmutableEntry<>(youngest);
  }

  @Override
  public Map.@Nullable Entry<K, V> pollFirstEntry() {
    return eldest == null ? null : new SimpleImmutableEntry<>(eldest.key, delete(eldest, false));
  }

  @Override
  public Map.@Nullable Entry<K, V> pollLastEntry() {
    return youngest == null
        ? null
        : new SimpleImmutableEntry<>(youngest.key, delete(youngest, false));
  }

  /** Returns the node before one, or the last for null. */
  final @Nullable HashNode<K, V> before(@Nullable HashNode<K, V> node) {
    return node == null ? youngest : ((LinkedNode<K, V>) node).older;
  }

  private @Nullable V putAtEnd(K key, V value, boolean first) {
    V old = put(key, value);
    if (find(key) instanceof LinkedNode<K, V> node) {
      moveToEnd(node, first);
    }
    return old;
  }

  @Override
  final HashNode<K, V> newNode(int hash, K key, V value) {
    var node = new LinkedNode<>(hash, key, value);
    join(youngest, node);
    join(node, null);
    return node;
  }

  @Override
  final V use(HashNode<K, V> node) {
    if (inOrderOfUse && ((LinkedNode<K, V>) node).younger != null) {
      moveToEnd((LinkedNode<K, V>) node, false);
    }
    return node.value;
  }

  @Override
  final V delete(HashNode<K, V> node, boolean iterating) {
    var linked = (LinkedNode<K, V>) node;
    join(linked.older, linked.younger);
    return super.delete(node, iterating);
  }

  @Override
  final @Nullable HashNode<K, V> after(@Nullable HashNode<K, V> node) {
    return node == null ? eldest : ((LinkedNode<K, V>) node).younger;
  }

  @Override
  final void evictIfWanted() {
    LinkedNode<K, V> node = eldest;
    if (node != null && removeEldestEntry(node) && find(node.key) != null) {
      delete(node, false);
    }
  }

  @Override
  final void forgetOrder() {
    join(null, null);
  }

  private void moveToEnd(LinkedNode<K, V> node, boolean first) {
    changes++;
    join(node.older, node.younger);
    LinkedNode<K, V> younger = first ? eldest : null;
    join(first ? null : youngest, node);
    join(node, younger);
  }

  /** Makes two nodes neighbours, where null is an end of the list. */
  private void join(@Nullable LinkedNode<K, V> older, @Nullable LinkedNode<K, V> younger) {
    if (older == null) {
      eldest = younger;
    } else {
      older.younger = younger;
    }
    if (younger == null) {
      youngest = older;
    } else {
      younger.older = older;
    }
  }
}
