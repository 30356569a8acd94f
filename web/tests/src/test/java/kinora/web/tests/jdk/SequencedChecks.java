package kinora.web.tests.jdk;

import static kinora.web.tests.jdk.JdkProbe.all;
import static kinora.web.tests.jdk.JdkProbe.result;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import kinora.web.jdk.util.BrowserSequencedCollection;
import kinora.web.jdk.util.BrowserSequencedMap;
import org.teavm.classlib.PlatformDetector;

/**
 * Java 21's reversed views. Code for Java 17 can name their interfaces only by the names of the
 * browser's replacements, so on the JVM a reversed copy says what they must hold.
 */
@SuppressWarnings("JdkObsolete")
final class SequencedChecks {
  private SequencedChecks() {}

  static void run(Cases c) {
    c.check(
        "reversed-collections",
        500,
        () -> {
          Collection<Integer> elements =
              c.<Collection<Integer>>oneOf(
                  new LinkedHashSet<>(),
                  new TreeSet<>(),
                  new ArrayDeque<>(),
                  new LinkedList<>(),
                  new ArrayList<>());
          for (int i = c.below(8); i > 0; i--) {
            elements.add(c.below(20));
          }
          return all(backwards(elements), result(() -> removeLast(elements)), elements.toString());
        });
    c.check(
        "reversed-maps",
        500,
        () -> {
          Map<Integer, Integer> map = c.flip() ? new LinkedHashMap<>() : new TreeMap<>();
          for (int i = c.below(8); i > 0; i--) {
            map.put(c.below(20), i);
          }
          return all(
              backwards(map.keySet()),
              backwards(values(map)),
              backwards(entries(map)),
              result(() -> removeLast(entries(map))),
              map);
        });
  }

  private static <V> Collection<V> values(Map<?, V> map) {
    return PlatformDetector.isWebAssemblyGC()
        ? ((BrowserSequencedMap<?, V>) map).sequencedValues()
        : map.values();
  }

  private static <K, V> Set<Map.Entry<K, V>> entries(Map<K, V> map) {
    return PlatformDetector.isWebAssemblyGC()
        ? ((BrowserSequencedMap<K, V>) map).sequencedEntrySet()
        : map.entrySet();
  }

  private static <E> String backwards(Collection<E> elements) {
    if (PlatformDetector.isWebAssemblyGC()) {
      return ((BrowserSequencedCollection<E>) elements).reversed().toString();
    }
    List<E> copy = new ArrayList<>(elements);
    Collections.reverse(copy);
    return copy.toString();
  }

  private static <E> E removeLast(Collection<E> elements) {
    if (PlatformDetector.isWebAssemblyGC()) {
      return ((BrowserSequencedCollection<E>) elements).removeLast();
    }
    Iterator<E> each = elements.iterator();
    E last = each.next();
    while (each.hasNext()) {
      last = each.next();
    }
    each.remove();
    return last;
  }
}
