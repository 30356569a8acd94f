package kinora.services.lua.internal.compiler;

import org.jspecify.annotations.Nullable;

/** A local variable. */
final class Variable {
  final String name;
  final Scopes owner;
  final int register;

  /** The variable of the same name that this one hides. */
  @Nullable Variable hidden;

  boolean captured;

  Variable(String name, Scopes owner, int register) {
    this.name = name;
    this.owner = owner;
    this.register = register;
  }
}
