package kinora.engine.app.ui;

/** Something that the player did in the UI, for a game to answer with a sound. */
public enum Cue {
  /** The focus moved, or a list that has it scrolled. */
  MOVE,
  /** A widget was clicked or accepted, a line submitted, or something lifted or dropped. */
  ACCEPT,
  /** A value changed, or a widget of your own used a direction. */
  CHANGE,
  /** The player went back. */
  BACK
}
