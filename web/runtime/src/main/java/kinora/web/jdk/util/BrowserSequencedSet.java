package kinora.web.jdk.util;

import java.util.Set;
import kinora.web.link.Replaces;

/** Java 21's interface, under a name that classes compiled for Java 17 can implement. */
@Replaces("java.util.SequencedSet")
public interface BrowserSequencedSet<E> extends BrowserSequencedCollection<E>, Set<E> {
  @Override
  BrowserSequencedSet<E> reversed();
}
