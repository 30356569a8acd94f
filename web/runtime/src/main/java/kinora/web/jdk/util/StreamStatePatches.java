package kinora.web.jdk.util;

import java.util.HashSet;
import java.util.Iterator;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import kinora.web.link.Patches;

/**
 * TeaVM's streams give their elements in batches, as after {@code concat} or {@code flatMap}. Its
 * {@code distinct} forgets what it has seen at each, and its iterator can stop at the first.
 */
final class StreamStatePatches {
  private StreamStatePatches() {}

  @Patches("java.util.stream.impl.SimpleStreamImpl")
  static final class OfObjects {
    private OfObjects() {}

    @Patches.Instance
    public static <T> Stream<T> distinct(Stream<T> self) {
      Set<T> seen = new HashSet<>();
      return self.filter(seen::add);
    }
  }

  @Patches("java.util.stream.intimpl.SimpleIntStreamImpl")
  static final class OfInts {
    private OfInts() {}

    @Patches.Instance
    public static IntStream distinct(IntStream self) {
      Set<Integer> seen = new HashSet<>();
      return self.filter(seen::add);
    }
  }

  @Patches("java.util.stream.longimpl.SimpleLongStreamImpl")
  static final class OfLongs {
    private OfLongs() {}

    @Patches.Instance
    public static LongStream distinct(LongStream self) {
      Set<Long> seen = new HashSet<>();
      return self.filter(seen::add);
    }
  }

  @Patches("java.util.stream.doubleimpl.SimpleDoubleStreamImpl")
  static final class OfDoubles {
    private OfDoubles() {}

    @Patches.Instance
    public static DoubleStream distinct(DoubleStream self) {
      Set<Double> seen = new HashSet<>();
      return self.filter(seen::add);
    }
  }

  @Patches("java.util.stream.impl.SimpleStreamIterator")
  static final class OfIterators {
    private OfIterators() {}

    @Patches.Instance
    public static <T> void forEachRemaining(Iterator<T> self, Consumer<? super T> action) {
      while (self.hasNext()) {
        action.accept(self.next());
      }
    }
  }
}
