package kinora.engine.api.internal.text;

import java.util.List;
import kinora.engine.api.scene.Text.Direction;

/**
 * Remembers layouts, since a game makes the same text for every frame. It also remembers the runs
 * of long texts, so that a log that grows or a page that is edited is shaped only where it changed.
 */
public final class TextLayoutCache {
  /** The chars from which a text is long. */
  private static final int LONG = 256;

  /** Rough sizes, for the caches' budgets. */
  private static final int ENTRY_BYTES = 250;

  private static final int RUN_BYTES = 250;
  private static final int CHAR_BYTES = 22;

  private final RecentCache<Key, TextLayout> layouts = new RecentCache<>();
  private final RecentCache<ShapingKey, ShapedRun> runs = new RecentCache<>();

  private record Key(List<LayoutSpan> pieces, double width, Direction direction) {}

  TextLayout get(List<LayoutSpan> pieces, double width, Direction direction, UsedSources sources) {
    var key = new Key(pieces, width, direction);
    TextLayout layout = layouts.get(key);
    if (layout == null || !layout.sources().areCurrent()) {
      var text = new StyledText(pieces, direction);
      boolean isLong = text.characters.length() >= LONG;
      layout = new Typesetter(text, isLong ? this::shaped : ShapingKey::shape).set(width, sources);
      long parts = Math.max(layout.lines().size(), pieces.size());
      layouts.put(key, layout, bytes(text.characters) + parts * RUN_BYTES);
    }
    return layout;
  }

  private ShapedRun shaped(ShapingKey run) {
    // A bitmap font's run is as quick to shape as to find, and a reload would outdate it.
    if (run.face().source() != null) {
      return run.shape();
    }
    ShapedRun shaped = runs.get(run);
    if (shaped == null) {
      shaped = run.shape();
      runs.put(run, shaped, bytes(run.text()));
    }
    return shaped;
  }

  private static long bytes(String characters) {
    return ENTRY_BYTES + (long) CHAR_BYTES * characters.length();
  }
}
