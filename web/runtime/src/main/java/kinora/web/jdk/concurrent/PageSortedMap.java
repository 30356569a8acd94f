package kinora.web.jdk.concurrent;

import java.util.Comparator;
import java.util.TreeMap;
import kinora.web.link.Replaces;

@Replaces("java.util.concurrent.ConcurrentSkipListMap")
class PageSortedMap<K, V> extends TreeMap<K, V> {
  PageSortedMap() {}

  PageSortedMap(Comparator<? super K> order) {
    super(order);
  }
}
