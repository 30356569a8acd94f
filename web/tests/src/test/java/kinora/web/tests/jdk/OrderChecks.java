package kinora.web.tests.jdk;

import static kinora.web.tests.jdk.JdkProbe.all;
import static kinora.web.tests.jdk.JdkProbe.result;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The order of collections, which a replay needs to be the same everywhere. */
final class OrderChecks {
  private OrderChecks() {}

  static void run(Cases c) {
    hashing(c);
    sorting(c);
  }

  private static void hashing(Cases c) {
    c.check(
        "strings",
        200,
        () -> churn(c, new HashMap<>(), () -> c.below(99) == 0 ? null : "key" + c.below(300)));
    c.check(
        "records",
        200,
        () ->
            churn(
                c,
                new HashMap<>(c.below(40), c.oneOf(0.5f, 0.75f, 3f)),
                () -> new Cell(c.below(20), c.below(20))));
    c.check(
        "crowded-bins",
        400,
        () -> {
          int shift = c.below(9);
          return all(churn(c, new HashMap<>(), () -> c.below(200) << shift));
        });
    c.check(
        "equal-hashes",
        400,
        () -> {
          int side = 4 + c.below(30);
          return all(churn(c, new HashMap<>(), () -> (long) c.below(side) << 32 | c.below(side)));
        });
    c.check(
        "linked",
        200,
        () -> churn(c, new LinkedHashMap<>(4, 0.75f, c.flip()), () -> c.below(100) << 6));
    c.check("cache", 100, () -> churn(c, new Cache(), () -> c.below(40)));
    c.check(
        "copies",
        200,
        () -> {
          var set = new HashSet<>(numbers(c, c.oneOf(0, 5, 13, 30, 70)));
          Map<Integer, Integer> map = new HashMap<>();
          set.forEach(key -> map.put(key, 1));
          return all(
              set,
              set.clone(),
              new LinkedHashSet<>(set),
              new HashMap<>(map),
              new LinkedHashMap<>(map).clone());
        });
    c.check(
        "set-algebra",
        200,
        () -> {
          Set<Integer> set = new HashSet<>();
          set.addAll(numbers(c, 50));
          List<Integer> others = numbers(c, c.below(99));
          return all(
              set.removeAll(others),
              set.addAll(others),
              set.retainAll(others),
              set.toString(),
              set.stream().toList());
        });
    c.check(
        "collectors",
        200,
        () -> {
          List<Integer> list = numbers(c, c.below(99));
          return all(
              list.stream().collect(Collectors.toSet()),
              list.stream().collect(Collectors.groupingBy(n -> n / 3)),
              list.stream().collect(Collectors.toMap(n -> n, n -> 1)),
              list.stream().collect(Collectors.toMap(n -> n / 3, n -> 1, Integer::sum)),
              list.stream().collect(Collectors.partitioningBy(n -> n > 0)));
        });
    c.check(
        "hash-codes",
        200,
        () -> {
          long x = c.anyLong();
          double y = c.anyDouble();
          return all(
              Stream.of(
                      x,
                      y,
                      x > 0,
                      "é" + x,
                      List.of(x),
                      List.of(x, y),
                      List.of(x, y, x),
                      Set.of(x, y),
                      Map.of(x, y),
                      Map.entry(x, y),
                      Optional.of(x),
                      Optional.empty(),
                      new ArrayList<>(List.of(y)))
                  .map(Object::hashCode)
                  .toList(),
              Arrays.hashCode(new long[] {x, 1}),
              Arrays.hashCode(new double[] {y}),
              Arrays.hashCode(new boolean[] {x > 0}),
              Arrays.deepHashCode(new int[][] {{1}, {2}}));
        });
  }

  private static void sorting(Cases c) {
    c.check(
        "queue",
        300,
        () ->
            ties(
                c,
                c.flip()
                    ? new PriorityQueue<>(Comparator.comparingInt(n -> n >> 13))
                    : new PriorityQueue<>(numbers(c, 30))));
    c.check(
        "stable-sort",
        200,
        () -> {
          List<Integer> list = numbers(c, c.below(99));
          Comparator<Integer> coarse = Comparator.comparingInt(n -> n >> 14);
          return all(
              list.stream().sorted(coarse.reversed()).toList(),
              list.stream().min(coarse),
              list.stream().max(coarse),
              list.stream().collect(Collectors.maxBy(coarse)),
              list.stream().collect(Collectors.minBy(coarse)));
        });
    c.check(
        "sorted-doubles",
        200,
        () -> {
          double[] values = Stream.generate(c::anyDouble).limit(60).mapToDouble(x -> x).toArray();
          Arrays.sort(values);
          return all(Arrays.hashCode(values), Arrays.binarySearch(values, c.anyDouble()));
        });
    c.check(
        "search-among-equals",
        200,
        () -> {
          int[] values =
              Stream.generate(() -> c.below(6))
                  .limit(c.below(30))
                  .mapToInt(n -> n)
                  .sorted()
                  .toArray();
          return all(
              Arrays.binarySearch(values, 3),
              Collections.binarySearch(Arrays.stream(values).boxed().toList(), 3));
        });
    c.check(
        "sums",
        500,
        () -> {
          List<Double> list =
              Stream.generate(c.flip() ? c::plain : c::anyDouble).limit(c.below(30)).toList();
          return all(
              list.stream().mapToDouble(x -> x).sum(),
              list.stream().mapToDouble(x -> x).average().orElse(0),
              list.stream().collect(Collectors.summingDouble(x -> x)),
              list.stream().collect(Collectors.averagingDouble(x -> x)));
        });
  }

  private record Cell(int x, int y) {}

  private static final class Cache extends LinkedHashMap<Integer, Integer> {
    Cache() {
      super(16, 0.75f, true);
    }

    @Override
    protected boolean removeEldestEntry(Map.Entry<Integer, Integer> eldest) {
      return size() > 10;
    }
  }

  private static List<Integer> numbers(Cases c, int count) {
    return Stream.generate(() -> c.anyInt() >> 14).distinct().limit(count).toList();
  }

  /** Changes a map in every way, and digests each result and each order on the way. */
  private static <K> int churn(Cases c, Map<K, Integer> map, Supplier<K> keys) {
    int digest = 0;
    for (int step = c.below(600); step > 0; step--) {
      K key = keys.get();
      Integer value = c.below(9) == 0 ? null : step;
      Object result =
          switch (c.below(12)) {
            case 0, 1, 2 -> map.put(key, value);
            case 3 -> map.putIfAbsent(key, value);
            case 4 -> map.computeIfAbsent(key, any -> value);
            case 5 -> map.compute(key, (any, old) -> value);
            case 6 -> map.merge(key, 1, (old, one) -> value);
            case 7 -> map.computeIfPresent(key, (any, old) -> value);
            case 8, 9 -> map.remove(key);
            case 10 -> map.getOrDefault(key, -1);
            default -> c.below(9) == 0 && map.keySet().removeIf(any -> c.below(3) == 0);
          };
      digest =
          31 * digest
              + Arrays.asList(result, step % 16 == 1 ? new ArrayList<>(map.entrySet()) : null)
                  .hashCode();
    }
    return digest;
  }

  private static List<Object> ties(Cases c, PriorityQueue<Integer> queue) {
    List<Object> seen = new ArrayList<>();
    for (int step = 0; step < 100; step++) {
      switch (c.below(12)) {
        case 0, 1 -> seen.add(queue.poll());
        case 2 -> seen.add(queue.remove(queue.stream().skip(c.below(9)).findFirst().orElse(0)));
        case 3 -> seen.add(queue.removeIf(any -> c.below(20) == 0));
        case 4 -> {
          for (Iterator<Integer> each = queue.iterator(); each.hasNext(); ) {
            if ((each.next() & 15) == (step & 15)) {
              each.remove();
            }
          }
        }
        default -> queue.add(c.below(1 << 16));
      }
    }
    seen.add(queue.toString());
    return seen;
  }
}
