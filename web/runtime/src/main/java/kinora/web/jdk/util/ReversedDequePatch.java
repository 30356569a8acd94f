package kinora.web.jdk.util;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import kinora.web.link.Patches;

/** TeaVM's reversed deque has no text, and gets its bulk operations wrong. */
@Patches("java.util.ReversedDeque")
final class ReversedDequePatch {
  private ReversedDequePatch() {}

  @Patches.Instance
  public static String toString(Deque<?> self) {
    return new ArrayList<>(self).toString();
  }

  @Patches.Instance
  public static boolean containsAll(Deque<?> self, Collection<?> others) {
    for (Object other : others) {
      if (!self.contains(other)) {
        return false;
      }
    }
    return true;
  }

  @Patches.Instance
  public static <E> boolean addAll(Deque<E> self, Collection<? extends E> others) {
    others.forEach(self::addLast);
    return !others.isEmpty();
  }
}
