package kinora.engine.shader.internal.translation;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import kinora.engine.shader.internal.code.SourcePlace;
import kinora.engine.shader.internal.type.GlslType;
import org.jspecify.annotations.Nullable;

/** The variables and structs of one block. Functions have names of their own. */
final class NameScope {
  private final @Nullable NameScope outer;

  /** How many of the outer scope's names, in the order of their declaring, are seen from here. */
  private final int seen;

  private final Map<String, Numbered<Access>> variables = new HashMap<>();
  private final Map<String, Numbered<GlslType>> structs = new HashMap<>();

  private record Numbered<T>(int number, T meaning) {}

  NameScope(@Nullable NameScope outer) {
    this(outer, Integer.MAX_VALUE);
  }

  NameScope(@Nullable NameScope outer, int seen) {
    this.outer = outer;
    this.seen = seen;
  }

  /** Returns how many names have been declared here. */
  int size() {
    return variables.size() + structs.size();
  }

  void declare(String name, Access variable, SourcePlace place) {
    if (GlslType.named(name) != null) {
      throw place.error("'" + name + "' is a type, and cannot name a variable");
    } else if (!name.isEmpty() && variables.put(name, new Numbered<>(size(), variable)) != null) {
      throw place.error("'" + name + "' is already declared");
    }
  }

  void declare(String name, GlslType struct, SourcePlace place) {
    if (GlslType.named(name) != null
        || (!name.isEmpty() && structs.put(name, new Numbered<>(size(), struct)) != null)) {
      throw place.error("the type '" + name + "' is already declared");
    }
  }

  @Nullable Access variable(String name) {
    return find(scope -> scope.variables.get(name));
  }

  @Nullable GlslType type(String name) {
    GlslType builtIn = GlslType.named(name);
    return builtIn != null ? builtIn : find(scope -> scope.structs.get(name));
  }

  private <T> @Nullable T find(Function<NameScope, @Nullable Numbered<T>> lookUp) {
    int limit = Integer.MAX_VALUE;
    for (NameScope scope = this; scope != null; scope = scope.outer) {
      Numbered<T> found = lookUp.apply(scope);
      if (found != null && found.number < limit) {
        return found.meaning;
      }
      limit = scope.seen;
    }
    return null;
  }
}
