package kinora.engine.app;

import kinora.engine.api.Host;
import kinora.engine.api.scene.Filter;
import kinora.engine.app.internal.scene.DisplaySettings;

/** How the app is shown. Vsync and the window's mode are on {@link Host#window()}. */
public sealed interface Display permits DisplaySettings {
  /** Returns which way the window is longer. */
  Orientation orientation();

  /**
   * Returns the margins that the UI keeps clear of. At each edge that is the larger of the one set
   * and of what a phone's notch or bars cover, so on a desktop they start at 0.
   */
  Insets safeArea();

  /** Sets the margins, such as for a television that crops the picture. */
  void setSafeArea(Insets insets);

  /** Returns the filter of the images that choose none. */
  Filter filter();

  /** Sets the filter of the images that choose none. */
  void setFilter(Filter filter);

  /** Returns the game's own debug flag, which starts as true in a debug build alone. */
  boolean isDebug();

  /** Sets the debug flag. The engine does nothing with it. */
  void setDebug(boolean debug);
}
