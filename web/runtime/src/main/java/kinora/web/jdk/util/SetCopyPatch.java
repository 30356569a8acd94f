package kinora.web.jdk.util;

import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import kinora.web.link.Patches;

/** TeaVM's copy searches all of its elements for a missing one. */
@Patches("java.util.Set")
final class SetCopyPatch {
  private SetCopyPatch() {}

  public static <E> Set<E> copyOf(Collection<? extends E> elements) {
    elements.forEach(Objects::requireNonNull);
    return Collections.unmodifiableSet(new HashSet<>(elements));
  }
}
