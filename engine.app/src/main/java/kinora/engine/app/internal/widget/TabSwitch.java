package kinora.engine.app.internal.widget;

/** What the keyboard and gamepads need to know of a set of tabs. */
public interface TabSwitch {
  /** Goes to the next page or the one before, and round from one end to the other. */
  void turn(boolean forward);

  /**
   * Returns the widget that takes the focus when keys lead it to one inside the tabs. The headers
   * are one stop, so for each of them that is the header of the page that shows.
   */
  WidgetState standInFor(WidgetState widget);
}
