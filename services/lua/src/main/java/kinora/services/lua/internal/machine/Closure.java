package kinora.services.lua.internal.machine;

import java.util.Arrays;
import java.util.function.Consumer;
import kinora.services.lua.internal.code.Prototype;
import kinora.services.lua.internal.value.Meter;
import org.jspecify.annotations.Nullable;

/** A function written in Lua, with the variables that it captured. */
public final class Closure extends Callable {
  final Prototype prototype;
  final Upvalue[] upvalues;

  Closure(Prototype prototype, Upvalue[] upvalues, Meter meter) {
    super(meter);
    this.prototype = prototype;
    this.upvalues = upvalues;
    meter.chargeValues(upvalues.length);
    meter.reserve(size() + (long) Upvalue.SIZE * upvalues.length);
  }

  @Override
  protected long size() {
    return 48 + 4L * upvalues.length;
  }

  @Override
  protected void forEachReference(Consumer<@Nullable Object> visitor) {
    Arrays.asList(upvalues).forEach(visitor);
  }
}
