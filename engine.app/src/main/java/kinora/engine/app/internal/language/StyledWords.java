package kinora.engine.app.internal.language;

import java.util.List;
import kinora.engine.api.scene.Text;

/** What a supplier of plain words also is, when it knows their styles. */
public interface StyledWords {
  /** Returns the words as they are now: the same list, for as long as they do not change. */
  List<StyledRun> runs();

  /**
   * Returns the way that the words read. An entry that is taken from the default language has that
   * language's direction. One of version 1 goes by its first letter, as its file cannot say.
   */
  Text.Direction direction();
}
