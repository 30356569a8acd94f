package kinora.engine.app.mode;

import kinora.engine.app.internal.clock.Clocks;

/** The app's clocks, in seconds. Neither runs while the portal has paused the app. */
public sealed interface Time permits Clocks {
  /** Returns what the latest step simulated: 0 in a hit-stop or a mode that does not simulate. */
  double dt();

  /** Returns all that has been simulated. */
  double total();

  /** Returns the time of all steps, whatever the mode and the scale. */
  double real();

  /** Returns the simulated seconds in a real one, which start at 1. */
  double scale();

  /** Sets the scale, from the next step on. Above 1, steps exceed the game's whole step. */
  void setScale(double scale);

  /** Holds the simulation for so many real seconds. Of two that overlap, the longer counts. */
  void hitStop(double seconds);
}
