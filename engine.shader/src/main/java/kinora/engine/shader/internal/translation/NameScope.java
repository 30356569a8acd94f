package kinora.engine.shader.internal.translation;

import java.util.HashMap;
import java.util.Map;
import kinora.engine.shader.internal.code.SourcePlace;
import kinora.engine.shader.internal.type.GlslType;
import org.jspecify.annotations.Nullable;

/** The variables and structs of one block. Functions have names of their own. */
final class NameScope {
  private final @Nullable NameScope outer;
  private final Map<String, Access> variables = new HashMap<>();
  private final Map<String, GlslType> structs = new HashMap<>();

  NameScope(@Nullable NameScope outer) {
    this.outer = outer;
  }

  void declare(String name, Access variable, SourcePlace place) {
    if (GlslType.named(name) != null) {
      throw place.error("'" + name + "' is a type, and cannot name a variable");
    } else if (!name.isEmpty() && variables.put(name, variable) != null) {
      throw place.error("'" + name + "' is already declared");
    }
  }

  void declare(String name, GlslType struct, SourcePlace place) {
    if (GlslType.named(name) != null || (!name.isEmpty() && structs.put(name, struct) != null)) {
      throw place.error("the type '" + name + "' is already declared");
    }
  }

  @Nullable Access variable(String name) {
    Access own = variables.get(name);
    return own != null || outer == null ? own : outer.variable(name);
  }

  @Nullable GlslType type(String name) {
    GlslType own = structs.get(name);
    return own != null ? own : outer == null ? GlslType.named(name) : outer.type(name);
  }
}
