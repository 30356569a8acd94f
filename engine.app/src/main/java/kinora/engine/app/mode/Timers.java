package kinora.engine.app.mode;

import kinora.engine.api.Registration;
import kinora.engine.app.internal.clock.TimerQueue;

/** Actions that wait. They run after {@code Scene.update}, the earliest first. */
public sealed interface Timers permits TimerQueue {
  /** Runs an action once, in the step that reaches so many seconds from now. */
  Registration after(double seconds, Runnable action);

  /** Runs an action once in each period, without drift. A period is at least a millisecond. */
  Registration every(double seconds, Runnable action);
}
