package kinora.web.jdk.util;

import java.util.Collections;
import java.util.List;
import kinora.web.link.Patches;

/** TeaVM's rotation fails on an empty list. */
@Patches("java.util.Collections")
final class CollectionsPatch {
  private CollectionsPatch() {}

  public static void rotate(List<?> list, int distance) {
    int split = list.isEmpty() ? 0 : Math.floorMod(distance, list.size());
    if (split > 0) {
      Collections.reverse(list);
      Collections.reverse(list.subList(0, split));
      Collections.reverse(list.subList(split, list.size()));
    }
  }
}
