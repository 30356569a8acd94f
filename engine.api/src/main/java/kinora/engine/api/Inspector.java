package kinora.engine.api;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import kinora.engine.api.internal.hosting.HostInterfaces;
import kinora.engine.api.scene.Node;

/**
 * Where a game and the engine publish values, timings, controls and outlines for debugging. Without
 * the debug module every method does nothing, and no supplier is ever called. Publishing under a
 * name again replaces the entry, and a restart clears them all.
 */
public sealed interface Inspector permits HostInterfaces.OpenInspector {
  /** The layer of {@link #outlines} that has every visible widget of every UI. */
  String WIDGETS = "widgets";

  /** The layer of {@link #outlines} for colliders and bodies. */
  String COLLIDERS = "colliders";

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

  /**
   * Returns a node that says where in a scene some outlines belong. It draws nothing itself. While
   * the overlay's switch for the layer is on, they are drawn over the whole picture, with the
   * transforms, cameras and clips around the node but none of its effects or lights.
   *
   * <p>Nothing is registered: they show in each frame whose tree has the node, outside any batch,
   * and the node may be kept or made anew. Without the debug module it is {@link Node#empty}.
   *
   * @param layer the name of their switch: {@link #COLLIDERS}, or one of the game's own
   */
  default Node outlines(String layer, Outlined content) {
    return Node.empty();
  }
}
