package kinora.engine.assets.internal.atlas;

import org.jspecify.annotations.Nullable;

/**
 * Leads the frames and clips of one reading of an atlas to the newest, so that those which a game
 * holds follow a hot reload. All go by the first reading's, so none keeps those between alive.
 */
public final class AtlasEdits {
  private volatile AtlasEdits first = this;
  private volatile @Nullable AtlasContent newest;

  AtlasEdits() {}

  /** Returns null until the atlas has been reloaded. */
  @Nullable AtlasContent newest() {
    return first.newest;
  }

  /** Returns whether another is of any reading of the same atlas. */
  boolean isOfAtlas(AtlasEdits other) {
    return first.equals(other.first);
  }

  public void leadTo(AtlasContent fresh) {
    fresh.edits().first = first;
    first.newest = fresh;
  }
}
