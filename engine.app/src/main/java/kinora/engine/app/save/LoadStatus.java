package kinora.engine.app.save;

/** How the loading of a slot went. */
public enum LoadStatus {
  /** The slot holds a value. */
  LOADED,
  /** The slot has never been saved, or has been deleted. */
  MISSING,
  /** The save was damaged and has been set aside. The previous copy takes its place. */
  RECOVERED,
  /** The save was damaged and has been set aside, and there is no sound previous copy. */
  DAMAGED,
  /**
   * A newer game or engine wrote the save: it has a later version, or a field, constant or kind
   * that the record lacks. It cannot be read or replaced.
   */
  NEWER,
  /**
   * The file cannot be read, and saving fails until the slot has been loaded or deleted. Or it does
   * not fit the record, and a copy has been set aside.
   */
  UNREADABLE
}
