package kinora.engine.app.internal.language;

import org.jspecify.annotations.Nullable;

/**
 * A stretch of words in one style, or an icon among them.
 *
 * @param text the characters, which are empty for an icon
 * @param icon the icon's name, or null for characters
 * @param color a name, {@code #RRGGBB} or {@code #AARRGGBB}; null for the widget's own
 */
public record StyledRun(String text, @Nullable String icon, @Nullable String color, boolean bold) {
  /** Returns whether these are characters with no style. */
  public boolean isPlain() {
    return icon == null && color == null && !bold;
  }
}
