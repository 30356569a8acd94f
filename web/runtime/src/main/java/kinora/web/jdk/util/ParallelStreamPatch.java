package kinora.web.jdk.util;

import java.util.Collection;
import java.util.stream.Stream;
import kinora.web.link.Patches;

/** A page has one thread, so a parallel stream is a sequential one. */
@Patches("java.util.Collection")
final class ParallelStreamPatch {
  private ParallelStreamPatch() {}

  @Patches.Instance
  public static <E> Stream<E> parallelStream(Collection<E> self) {
    return self.stream();
  }
}
