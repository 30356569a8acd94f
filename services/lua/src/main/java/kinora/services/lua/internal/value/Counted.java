package kinora.services.lua.internal.value;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Something that takes a script's memory. Sizes are fixed estimates of what a 64-bit JVM needs, so
 * that they are the same everywhere.
 */
public abstract class Counted {
  /** The mark of a constant that all runs share, which no census counts or writes to. */
  static final int PERMANENT = -1;

  /** The last census that reached this. */
  int mark;

  protected abstract long size();

  /** Passes on each value that this keeps alive. */
  protected void forEachReference(Consumer<@Nullable Object> visitor) {}
}
