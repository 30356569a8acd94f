package kinora.web.tests.jdk;

import static kinora.web.tests.jdk.JdkProbe.all;
import static kinora.web.tests.jdk.JdkProbe.result;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.List;
import java.util.ListIterator;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/** Corners of the class library: cursors, signs, extreme hash codes, tags and locks. */
@SuppressWarnings({
  "JdkObsolete",
  "DistinctVarargsChecker",
  "ModifyingCollectionWithItself",
  "ModifyCollectionInEnhancedForLoop"
})
final class EdgeChecks {
  private EdgeChecks() {}

  static void run(Cases c) {
    c.check("list-cursor", 1000, () -> cursorWalk(c));
    c.check("big-bits", 5000, () -> bits(big(c), big(c), c.below(170) - 1));
    c.check(
        "fixed-set",
        1000,
        () -> {
          Set<Integer> set = Set.of(key(c), key(c), key(c));
          return all(
              new TreeSet<>(set),
              set.contains(key(c)),
              set.hashCode(),
              result(() -> set.remove(1)),
              result(() -> set.add(1)),
              result(() -> removeNext(set.iterator())));
        });
    c.check(
        "fixed-map",
        1000,
        () -> {
          Map<Integer, Integer> map =
              c.flip()
                  ? Map.of(key(c), 1, key(c), 2, key(c), 3)
                  : Map.ofEntries(Map.entry(key(c), 1), Map.entry(key(c), 2), Map.entry(key(c), 3));
          return all(
              new TreeMap<>(map),
              map.get(key(c)),
              map.containsKey(key(c)),
              result(() -> map.remove(1)),
              result(() -> map.put(1, 1)),
              result(() -> map.entrySet().iterator().next().setValue(0)));
        });
    var shared = new ConcurrentHashMap<Integer, Integer>();
    c.check("concurrent-map", 3000, () -> all(change(c, shared), new TreeMap<>(shared)));
    c.check("key-set", 300, () -> keySet(c));
    c.check(
        "language-tags",
        2000,
        () -> {
          String tag =
              c.oneOf("en", "DE", "und", "iw", "fil", "zh-yue", "", "e", "en_US")
                  + c.oneOf("", "-US", "-br", "-419", "-Latn-RS", "-", "-12")
                  + c.oneOf("", "-1996", "-valencia-1901", "-u-nu-thai", "-!");
          Locale locale = Locale.forLanguageTag(tag);
          return all(tag, locale.getLanguage(), locale.getCountry(), locale.getVariant());
        });
    Lock lock = new ReentrantLock(true);
    c.check("lock", 200, () -> use(c, lock));
  }

  private static Object cursorWalk(Cases c) {
    var list = new LinkedList<>(List.of(1, 2, 3, 4).subList(0, c.below(5)));
    ListIterator<Integer> cursor = list.listIterator(c.below(6));
    var log = new StringBuilder();
    for (int i = 0; i < 16; i++) {
      log.append(result(() -> step(c, cursor)));
      log.append(List.of(cursor.hasNext(), cursor.hasPrevious(), cursor.nextIndex(), list));
    }
    list.addAll(list);
    return all(
        log,
        list.removeLastOccurrence(2),
        list,
        result(cursor::next),
        list.pollLast(),
        result(() -> list.descendingIterator().next()));
  }

  private static Object step(Cases c, ListIterator<Integer> cursor) {
    switch (c.below(7)) {
      case 0 -> cursor.add(c.below(99));
      case 1 -> cursor.set(c.below(99));
      case 2, 3 -> cursor.remove();
      default -> {
        return c.flip() ? cursor.next() : cursor.previous();
      }
    }
    return "changed";
  }

  /** Words of all zeros or all ones make carries travel. */
  private static BigInteger big(Cases c) {
    BigInteger size = BigInteger.ZERO;
    for (int words = c.below(5); words > 0; words--) {
      size =
          size.shiftLeft(32)
              .add(BigInteger.valueOf(c.oneOf(0, 0, -1, 1, c.anyInt()) & 0xffffffffL));
    }
    return c.below(3) == 0 ? size : size.negate();
  }

  private static Object bits(BigInteger a, BigInteger b, int index) {
    return all(
        a,
        b,
        index,
        a.and(b),
        a.or(b),
        a.xor(b),
        a.andNot(b),
        a.not(),
        a.bitCount(),
        a.bitLength(),
        a.getLowestSetBit(),
        a.shiftLeft(index),
        a.shiftRight(index),
        Arrays.toString(a.toByteArray()),
        a.longValue(),
        result(() -> all(a.testBit(index), a.setBit(index), a.clearBit(index), a.flipBit(index))));
  }

  private static int key(Cases c) {
    return c.below(4) == 0 ? Integer.MIN_VALUE : c.below(12) - 6;
  }

  private static Object removeNext(Iterator<?> each) {
    each.next();
    each.remove();
    return "removed";
  }

  private static Object change(Cases c, ConcurrentHashMap<Integer, Integer> map) {
    int key = key(c);
    Integer value = c.oneOf(0, 1, 2, null);
    return switch (c.below(12)) {
      case 0 -> map.put(key, value);
      case 1 -> map.putIfAbsent(key, value);
      case 2 -> map.computeIfAbsent(key, any -> value);
      case 3 -> map.computeIfPresent(key, (any, old) -> value);
      case 4 -> map.compute(key, (any, old) -> value);
      case 5 -> map.merge(key, 1, (old, given) -> value);
      case 6 -> map.remove(key, value);
      case 7 -> all(map.replace(key, 1, 2), map.replace(key, 0));
      case 8 -> map.values().removeIf(each -> each.equals(value));
      case 9 -> {
        map.forEach((each, held) -> map.remove(each, value));
        yield map.size();
      }
      case 10 -> {
        map.replaceAll((any, old) -> (old + 1) % 3);
        yield map.containsValue(1);
      }
      default -> map.getOrDefault(key, value);
    };
  }

  private static Object keySet(Cases c) {
    Set<Integer> set = c.flip() ? ConcurrentHashMap.newKeySet() : ConcurrentHashMap.newKeySet(2);
    var log = new StringBuilder();
    for (int i = 0; i < 20; i++) {
      log.append(c.below(4) == 0 ? set.remove(key(c)) : set.add(key(c)));
    }
    for (int key : set) {
      if (key % 2 != 0) {
        set.remove(key);
      }
    }
    var map = new ConcurrentHashMap<>(Map.of(1, 2, 3, 4));
    return all(
        log,
        new TreeSet<>(set),
        result(() -> set.add(null)),
        map.keySet().remove(1),
        result(() -> map.keySet().add(5)),
        map);
  }

  @SuppressWarnings("LockNotBeforeTry")
  private static Object use(Cases c, Lock lock) {
    try {
      switch (c.below(9)) {
        case 0 -> lock.lock();
        case 1 -> lock.lockInterruptibly();
        case 2 -> {
          return c.flip() ? lock.tryLock() : lock.tryLock(1, TimeUnit.SECONDS);
        }
        default -> lock.unlock();
      }
      return "done";
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }
}
