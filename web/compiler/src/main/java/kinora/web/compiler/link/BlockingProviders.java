package kinora.web.compiler.link;

import java.util.List;
import java.util.Set;
import org.teavm.model.ClassReader;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.ElementModifier;

/** Refuses the providers of remote saves that would have to block. */
final class BlockingProviders {
  private static final String PROVIDER = "kinora.engine.app.save.RemoteSaves";
  private static final String ASYNC = PROVIDER + "$Async";

  private final ClassReaderSource classes;

  BlockingProviders(ClassReaderSource classes) {
    this.classes = classes;
  }

  void throwIfAny(Set<String> reached) {
    if (!reached.contains(PROVIDER)) {
      return;
    }
    List<String> async = reached.stream().filter(name -> isA(ASYNC, name)).toList();
    List<String> blocking =
        reached.stream()
            .filter(name -> isA(PROVIDER, name) && isConcrete(name))
            // A blocking class may be reached only as the base of one that is asynchronous too.
            .filter(name -> async.stream().noneMatch(each -> isA(name, each)))
            .sorted()
            .toList();
    if (!blocking.isEmpty()) {
      throw new BuildFailure(
          "The game cannot be built for a browser, where a provider of remote saves cannot block."
              + " Implement RemoteSaves.Async in "
              + String.join(", ", blocking));
    }
  }

  private boolean isA(String supertype, String name) {
    return classes.isSuperType(supertype, name).orElse(false);
  }

  private boolean isConcrete(String name) {
    ClassReader type = classes.get(name);
    return !type.hasModifier(ElementModifier.ABSTRACT)
        && !type.hasModifier(ElementModifier.INTERFACE);
  }
}
