package kinora.services.lua.internal.machine;

import java.util.function.Consumer;
import kinora.services.lua.internal.value.Counted;
import org.jspecify.annotations.Nullable;

/** A captured variable: its register while it is in scope, and afterwards a value of its own. */
final class Upvalue extends Counted {
  static final int SIZE = 56;

  private @Nullable Object @Nullable [] registers;
  private int register;
  private @Nullable Object value;

  Upvalue(@Nullable Object[] registers, int register) {
    this.registers = registers;
    this.register = register;
  }

  Upvalue(Object value) {
    this.value = value;
  }

  @Nullable Object get() {
    return registers != null ? registers[register] : value;
  }

  void set(@Nullable Object newValue) {
    if (registers != null) {
      registers[register] = newValue;
    } else {
      value = newValue;
    }
  }

  void close() {
    value = get();
    registers = null;
  }

  @Override
  protected long size() {
    return SIZE;
  }

  @Override
  protected void forEachReference(Consumer<@Nullable Object> visitor) {
    visitor.accept(get());
  }
}
