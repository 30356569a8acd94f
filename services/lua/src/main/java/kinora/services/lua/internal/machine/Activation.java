package kinora.services.lua.internal.machine;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A call that has not yet returned. */
sealed interface Activation permits CallFrame, Arguments {
  /** Passes on each value that it keeps alive. */
  void forEachValue(Consumer<@Nullable Object> visitor);
}
