package kinora.engine.app.mode;

import kinora.engine.app.internal.clock.ModeMachine;

/**
 * The mode that the app is in. Where it does not simulate, rules, physics, gameplay timers,
 * particles and autosave stand still, while UI, events, commands, fades and sound go on.
 */
public sealed interface Modes permits ModeMachine {
  /** Returns the mode. */
  Enum<?> current();

  /** Returns whether the app is in this mode. */
  default boolean is(Enum<?> mode) {
    return current().equals(mode);
  }

  /** Returns whether the mode simulates. */
  boolean isSimulating();

  /**
   * Changes the mode at once, for the rest of this step too, and emits {@link ModeChanged}.
   * Entering the current mode does nothing.
   *
   * @throws IllegalStateException if the graph does not allow it
   */
  void enter(Enum<?> mode);
}
