package kinora.web.tests.jdk;

import static kinora.web.tests.jdk.JdkProbe.all;
import static kinora.web.tests.jdk.JdkProbe.result;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Seeded random numbers. */
@SuppressWarnings("JdkObsolete")
final class RandomChecks {
  private RandomChecks() {}

  static void run(Cases c) {
    generators(c);
  }

  private static void generators(Cases c) {
    c.check("Random", 2000, () -> draws(c, new Random(c.anyLong())));
    c.check(
        "SplittableRandom",
        2000,
        () -> {
          var random = new SplittableRandom(c.anyLong());
          return all(draws(c, random.split().split()), draws(c, random));
        });
    c.check("own-generator", 2000, () -> draws(c, c::bits));
    c.check(
        "gaussian",
        2000,
        () -> {
          var random = new Random(c.anyLong());
          double first = random.nextGaussian();
          random.setSeed(c.anyLong());
          return all(first, random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
        });
    c.check(
        "shuffle",
        200,
        () -> {
          List<Integer> numbers = IntStream.range(0, c.below(40)).boxed().toList();
          List<Integer> list = c.flip() ? new ArrayList<>(numbers) : new LinkedList<>(numbers);
          Collections.shuffle(list, new Random(c.anyLong()));
          return all(list);
        });
  }

  private static Object[] draws(Cases c, RandomGenerator random) {
    var bytes = new byte[c.below(20)];
    random.nextBytes(bytes);
    return all(
        Arrays.toString(bytes),
        random.nextInt(),
        random.nextLong(),
        random.nextBoolean(),
        random.nextFloat(),
        random.nextDouble(),
        result(() -> random.nextInt(c.anyInt())),
        result(() -> random.nextInt(c.anyInt(), c.anyInt())),
        result(() -> random.nextLong(c.anyLong())),
        result(() -> random.nextLong(c.anyLong(), c.anyLong())),
        result(() -> random.nextDouble(c.plain())),
        result(() -> random.nextDouble(c.plain(), c.plain())),
        result(() -> random.nextFloat((float) c.plain(), (float) c.plain())),
        Arrays.toString(random.ints(3, -5, 70).toArray()),
        Arrays.toString(random.longs(2).toArray()),
        random.doubles(3, 1, 2).sum(),
        random.nextInt());
  }
}
