package kinora.web.tests.jdk;

import static kinora.web.tests.jdk.CollectionChecks.numbers;
import static kinora.web.tests.jdk.JdkProbe.all;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Everyday methods of streams. */
final class StreamChecks {
  private StreamChecks() {}

  static void run(Cases c) {
    c.check(
        "streams",
        1000,
        () ->
            all(
                numbers(c)
                    .flatMap(n -> IntStream.rangeClosed(1, n))
                    .skip(c.below(9))
                    .limit(c.below(20))
                    .boxed()
                    .toList(),
                numbers(c).dropWhile(n -> n < 5).takeWhile(n -> n > 1).sum(),
                numbers(c).average().orElse(0),
                Stream.iterate(1, n -> n < 99, n -> n * 3).toList()));
    c.check(
        "streams-in-batches",
        500,
        () -> {
          List<Integer> list = numbers(c).boxed().toList();
          Supplier<Stream<Integer>> batches =
              () -> Stream.concat(list.stream(), list.stream().flatMap(n -> Stream.of(n + 1, n)));
          List<Integer> rest = new ArrayList<>();
          Iterator<Integer> begun = batches.get().iterator();
          boolean any = begun.hasNext();
          begun.forEachRemaining(rest::add);
          int edge = c.below(9);
          return all(
              any,
              rest,
              batches.get().distinct().toList(),
              batches.get().distinct().count(),
              batches.get().mapToInt(n -> n).distinct().boxed().toList(),
              batches.get().mapToLong(n -> n).distinct().boxed().toList(),
              batches.get().mapToDouble(n -> n).distinct().boxed().toList(),
              batches.get().dropWhile(n -> n != edge).toList(),
              batches.get().takeWhile(n -> n != edge).toList(),
              batches.get().filter(n -> n > edge).findFirst(),
              batches.get().anyMatch(n -> n == edge),
              batches.get().allMatch(n -> n != edge),
              batches.get().reduce(0, (a, b) -> 31 * a + b),
              batches.get().max(Comparator.naturalOrder()),
              batches.get().mapToInt(n -> n).sum());
        });
    c.check(
        "lazy-streams",
        500,
        () -> {
          List<Integer> seen = new ArrayList<>();
          List<Integer> list = numbers(c).boxed().toList();
          return all(
              list,
              list.stream().peek(seen::add).limit(c.below(4)).toList(),
              seen.size(),
              list.stream()
                  .peek(seen::add)
                  .flatMap(n -> Stream.of(n, n + 1))
                  .filter(n -> n > 6)
                  .findFirst(),
              seen.size(),
              Stream.concat(list.stream(), list.parallelStream().sorted())
                  .skip(c.below(30))
                  .limit(c.below(9))
                  .toList(),
              list.stream()
                  .distinct()
                  .map(String::valueOf)
                  .collect(Collectors.joining(",", "<", ">")),
              list.stream().flatMap(n -> Stream.of(n, -n)).iterator().hasNext(),
              list.stream().allMatch(n -> n > 0),
              list.stream().filter(n -> n > 3).count(),
              list.stream()
                  .sorted(
                      Comparator.comparingInt((Integer n) -> n % 3)
                          .thenComparing(Comparator.reverseOrder()))
                  .toList(),
              numbers(c).mapToLong(n -> n).max().orElse(-1));
        });
  }
}
