package kinora.engine.app.internal.language;

import java.util.List;

/** What a supplier of plain words also is, when it knows their styles. */
public interface StyledWords {
  /** Returns the words as they are now: the same list, for as long as they do not change. */
  List<StyledRun> runs();

  /**
   * Returns whether the words read from right to left. An entry that is taken from the default
   * language has that language's direction.
   */
  boolean isRightToLeft();
}
