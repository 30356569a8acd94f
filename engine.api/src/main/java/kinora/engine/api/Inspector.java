package kinora.engine.api;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import kinora.engine.api.internal.hosting.HostInterfaces;

/**
 * Where a game and the engine publish values, timings and controls for debugging. Without the debug
 * module every method does nothing, and no supplier is ever called. Publishing under a name again
 * replaces the entry, and a restart clears them all.
 */
public sealed interface Inspector permits HostInterfaces.OpenInspector {
  /** Returns whether anything is listening, so that costly measurements can be skipped. */
  default boolean isEnabled() {
    return false;
  }

  /** Publishes a value, which is read on the frame thread whenever it is shown. */
  default void watch(String name, Supplier<?> value) {}

  /** Publishes the seconds that something took in this frame. */
  default void timing(String name, double seconds) {}

  /** Publishes a switch. */
  default void toggle(String name, BooleanSupplier get, Consumer<Boolean> set) {}

  /** Publishes a number that can be set from {@code min} to {@code max}. */
  default void slider(
      String name, double min, double max, DoubleSupplier get, DoubleConsumer set) {}

  /** Publishes a button. */
  default void action(String name, Runnable action) {}
}
