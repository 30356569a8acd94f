package kinora.services.lua.machine;

import kinora.services.lua.value.Meter;
import kinora.services.lua.value.Reference;

/** A function, written in Lua or in Java. */
public abstract sealed class Callable extends Reference permits Closure, Builtin {
  Callable(Meter meter) {
    super(meter);
  }
}
