package kinora.services.lua.internal.machine;

import kinora.services.lua.internal.value.Meter;
import kinora.services.lua.internal.value.Reference;

/** A function, written in Lua or in Java. */
public abstract sealed class Callable extends Reference permits Closure, Builtin {
  Callable(Meter meter) {
    super(meter);
  }
}
