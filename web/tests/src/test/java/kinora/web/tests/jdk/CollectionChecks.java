package kinora.web.tests.jdk;

import static kinora.web.tests.jdk.JdkProbe.all;
import static kinora.web.tests.jdk.JdkProbe.result;

import java.math.RoundingMode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.List;
import java.util.ListIterator;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Everyday methods of collections and arrays. */
@SuppressWarnings("JdkObsolete")
final class CollectionChecks {
  private CollectionChecks() {}

  static void run(Cases c) {
    collections(c);
    others(c);
  }

  private static void collections(Cases c) {
    for (Deque<Integer> deque : List.<Deque<Integer>>of(new ArrayDeque<>(), new LinkedList<>())) {
      c.check(
          "deque-" + deque.getClass().getName(),
          2000,
          () -> all(result(() -> change(c, deque)), deque));
    }
    for (List<Integer> list : List.<List<Integer>>of(new ArrayList<>(), new LinkedList<>())) {
      c.check(
          "list-" + list.getClass().getName(),
          1000,
          () -> all(result(() -> change(c, list)), list));
    }
    var sorted = new TreeSet<Integer>();
    c.check("sorted-set", 3000, () -> all(result(() -> change(c, sorted)), sorted));
    c.check(
        "lists",
        1000,
        () -> {
          List<Integer> list = new ArrayList<>(numbers(c).boxed().toList());
          Collections.rotate(list, c.below(30) - 15);
          return all(
              list.toString(),
              list.lastIndexOf(3),
              Collections.frequency(list, 3),
              result(() -> list.subList(c.below(4), 4 + c.below(9)).removeIf(n -> n > 4)),
              list);
        });
    c.check(
        "deques",
        300,
        () -> {
          var deque = new ArrayDeque<Integer>(c.below(9));
          numbers(c)
              .forEach(
                  n -> {
                    deque.addFirst(n);
                    deque.addLast(n + 1);
                  });
          return all(
              deque.removeFirstOccurrence(3),
              deque.removeLastOccurrence(4),
              deque.removeIf(n -> n == 5),
              deque.pollLast(),
              deque);
        });
    c.check(
        "trees",
        1000,
        () -> {
          var map = new TreeMap<Integer, Integer>();
          numbers(c).forEach(n -> map.merge(n, 1, Integer::sum));
          int key = c.below(10);
          return all(
              map.floorKey(key),
              map.ceilingEntry(key),
              map.higherKey(key),
              map.lowerKey(key),
              map.headMap(key).toString(),
              map.tailMap(key, false).descendingMap().toString(),
              map.pollFirstEntry(),
              map.hashCode());
        });
    c.check(
        "tree-views",
        1000,
        () -> {
          var map =
              new TreeMap<Integer, Integer>(c.flip() ? null : Comparator.<Integer>reverseOrder());
          numbers(c).forEach(n -> map.put(n, null));
          map.keySet().forEach(n -> map.put(n, n));
          map.headMap(c.below(5), c.flip()).clear();
          return all(
              map.toString(),
              map.values(),
              new TreeMap<>(map.descendingMap()),
              map.clone(),
              result(() -> map.subMap(c.below(9), c.flip(), c.below(9), c.flip()).lastEntry()),
              result(() -> map.tailMap(5).put(c.below(9), 0)),
              map.size());
        });
    c.check(
        "bit-sets",
        2000,
        () -> {
          var bits = new BitSet();
          numbers(c).forEach(n -> bits.flip(c.below(70), 70 + 13 * n));
          int at = c.below(200);
          return all(
              bits.toString(),
              bits.cardinality(),
              bits.length(),
              bits.nextSetBit(at),
              bits.nextClearBit(at),
              bits.previousSetBit(at),
              bits.previousClearBit(at),
              bits.get(at / 2, at),
              bits.hashCode());
        });
  }

  private static void others(Cases c) {
    c.check(
        "immutable",
        500,
        () -> {
          List<Integer> list = numbers(c).limit(c.below(6)).boxed().toList();
          Set<Integer> set = Set.copyOf(list);
          Map<Integer, Integer> map =
              Map.copyOf(set.stream().collect(Collectors.toMap(n -> n * 7919 - 40000, n -> n)));
          return all(
              list,
              List.copyOf(list).indexOf(3),
              set.size(),
              set.contains(3),
              set.equals(new TreeSet<>(list)),
              map.get(7919 - 40000),
              map.containsKey(5),
              new TreeMap<>(map),
              map.hashCode(),
              result(() -> Set.of(list.toArray()).size()),
              result(() -> list.add(1)));
        });
    c.check(
        "enums",
        500,
        () -> {
          EnumSet<RoundingMode> set = EnumSet.noneOf(RoundingMode.class);
          var map = new EnumMap<RoundingMode, Integer>(RoundingMode.class);
          numbers(c).forEach(n -> map.put(RoundingMode.values()[n % 8], n));
          set.addAll(map.keySet());
          return all(
              map.toString(),
              EnumSet.complementOf(set),
              set.removeIf(mode -> c.flip()),
              map.keySet().retainAll(set),
              set,
              map,
              map.size());
        });
    c.check(
        "arrays",
        500,
        () -> {
          int[] a = numbers(c).limit(3).toArray();
          int[] b = numbers(c).limit(3).toArray();
          return all(
              Arrays.compare(a, b),
              Arrays.mismatch(a, b),
              Arrays.equals(
                  new double[] {c.oneOf(0.0, Double.NaN)},
                  new double[] {c.oneOf(-0.0, Double.NaN)}),
              Arrays.compare(
                  new double[] {c.oneOf(0.0, Double.NaN)},
                  new double[] {c.oneOf(-0.0, Double.NaN)}),
              result(() -> Arrays.toString(Arrays.copyOfRange(a, c.below(3), 2 + c.below(5)))),
              Arrays.deepToString(new Object[] {a, new int[][] {b}, null}));
        });
    c.check(
        "copying",
        500,
        () -> {
          int[] a = numbers(c).toArray();
          return all(
              result(
                  () -> {
                    System.arraycopy(a, c.below(6) - 1, a, c.below(6) - 1, c.below(9) - 1);
                    return Arrays.toString(a);
                  }));
        });
  }

  static IntStream numbers(Cases c) {
    var numbers = new int[c.below(20)];
    Arrays.setAll(numbers, i -> c.below(10));
    return Arrays.stream(numbers);
  }

  private static Object change(Cases c, Deque<Integer> deque) {
    int n = c.below(9);
    return switch (c.below(12)) {
      case 0, 1, 2 -> deque.offerFirst(n);
      case 3, 4, 5 -> deque.offerLast(n);
      case 6 -> deque.removeFirst();
      case 7 -> deque.pollLast();
      case 8 -> deque.removeLastOccurrence(n);
      case 9 -> deque.remove(n);
      case 10 -> deque.removeIf(each -> each == n);
      default -> removeOne(deque.descendingIterator(), n);
    };
  }

  private static Object change(Cases c, List<Integer> list) {
    int n = c.below(9);
    int at = c.below(list.size() + 2);
    int to = at + c.below(4);
    return switch (c.below(12)) {
      case 0, 1, 2 -> list.add(n);
      case 3 -> list.addAll(at, List.of(n, n + 1));
      case 4 -> at < list.size() ? list.remove(/* index */ at) : -1;
      case 5 -> at < list.size() ? list.set(at, n) : -1;
      case 6 -> list.subList(at, to).add(n);
      case 7 -> list.subList(at, to).removeAll(List.of(n, 1));
      case 8 -> list.subList(at, to).indexOf(n);
      case 9 -> removeOne(list.iterator(), n);
      case 10 -> {
        list.subList(at, to).clear();
        yield list.size();
      }
      default -> {
        ListIterator<Integer> each = list.listIterator(Math.min(at, list.size()));
        each.add(n);
        each.previous();
        each.previous();
        each.remove();
        yield list.size();
      }
    };
  }

  private static Object change(Cases c, NavigableSet<Integer> set) {
    int n = c.below(30);
    NavigableSet<Integer> part = c.flip() ? set : set.subSet(5, c.flip(), 25, c.flip());
    NavigableSet<Integer> view = c.flip() ? part : part.descendingSet();
    return switch (c.below(12)) {
      case 0, 1, 2, 3 -> set.add(n);
      case 4 -> view.remove(n);
      case 5 -> view.pollFirst();
      case 6 -> all(view.floor(n), view.ceiling(n), view.lower(n), view.higher(n));
      case 7 -> all(view.size(), view.toString(), view.contains(n));
      case 8 -> all(view.first(), view.last());
      case 9 -> view.headSet(6 + n / 2, c.flip()).toString();
      case 10 -> view.tailSet(6 + n / 2, c.flip()).toString();
      default -> removeOne(view.iterator(), n);
    };
  }

  private static int removeOne(Iterator<Integer> each, int unwanted) {
    int digest = 0;
    while (each.hasNext()) {
      int next = each.next();
      digest = 31 * digest + next;
      if (next == unwanted) {
        each.remove();
      }
    }
    return digest;
  }
}
