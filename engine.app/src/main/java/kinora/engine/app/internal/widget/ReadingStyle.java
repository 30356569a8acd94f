package kinora.engine.app.internal.widget;

import java.util.HashMap;
import java.util.Map;
import kinora.engine.api.scene.Font;
import kinora.engine.app.ui.Strings;
import org.jspecify.annotations.Nullable;

/** What the player's language decides for a whole UI: its direction, and a font to try first. */
public final class ReadingStyle {
  /** A theme that is reloaded or made afresh brings new fonts, and the old must not pile up. */
  private static final int MOST_FONTS = 32;

  private record FontPair(Font first, Font second) {}

  public @Nullable Strings strings;

  /** Set only by a game that decides for itself. */
  public @Nullable Boolean mirrored;

  private final Map<FontPair, Font> joined = new HashMap<>();

  public boolean isMirrored() {
    return mirrored != null ? mirrored : strings != null && strings.isRightToLeft();
  }

  /** Returns the language's font, if it has one, with the theme's behind it. */
  public Font font(Font themes) {
    return strings == null ? themes : strings.font().map(own -> join(own, themes)).orElse(themes);
  }

  /** Returns the same font each time, since a font holds the layouts that were made with it. */
  public Font join(Font first, Font second) {
    if (joined.size() > MOST_FONTS) {
      joined.clear();
    }
    return joined.computeIfAbsent(new FontPair(first, second), pair -> first.withFallback(second));
  }
}
