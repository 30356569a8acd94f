package kinora.engine.assets.internal.library;

import java.util.List;
import java.util.function.Supplier;
import kinora.engine.api.AssetException;

/** A decoder's look for files that its own does not name, and what that found. */
record FolderSearch(Supplier<List<String>> query, List<String> found) {
  /** Looks again. A folder that cannot be read for now counts as unchanged. */
  boolean hasChanged() {
    try {
      return !query.get().equals(found);
    } catch (AssetException e) {
      return false;
    }
  }
}
