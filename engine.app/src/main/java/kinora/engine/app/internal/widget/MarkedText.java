package kinora.engine.app.internal.widget;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Text;
import kinora.engine.app.internal.language.StyledRun;
import kinora.engine.app.internal.language.StyledWords;
import kinora.engine.app.ui.Strings;
import kinora.engine.app.ui.Theme;
import org.jspecify.annotations.Nullable;

/**
 * The text of translated words, which is kept for as long as all that it was made from holds. A
 * theme may be reloaded in place, so it is asked again what each name means.
 */
final class MarkedText {
  private record Source(
      List<StyledRun> runs,
      Text.Direction direction,
      Font font,
      @Nullable Font themesBold,
      @Nullable Font languagesBold,
      double size) {}

  private final StyledWords words;

  /** For each run, the icon or the colour that the theme gave it. */
  private final List<@Nullable Object> meanings = new ArrayList<>();

  private @Nullable Source source;
  private @Nullable Text text;

  MarkedText(StyledWords words) {
    this.words = words;
  }

  Text text(WidgetState widget, Font font, double size) {
    Theme theme = widget.theme();
    Strings strings = widget.ui().reading.strings;
    var now =
        new Source(
            words.runs(),
            words.direction(),
            font,
            theme.boldFont().orElse(null),
            strings == null ? null : strings.boldFont().orElse(null),
            size);
    if (text == null || !now.equals(source) || !meansTheSame(now.runs, theme)) {
      source = now;
      meanings.clear();
      now.runs.forEach(run -> meanings.add(meaning(run, theme)));
      text = new Markup(widget.ui(), theme, font).text(now.runs, now.direction, size);
    }
    return text;
  }

  private boolean meansTheSame(List<StyledRun> runs, Theme theme) {
    for (int i = 0; i < runs.size(); i++) {
      if (!Objects.equals(meanings.get(i), meaning(runs.get(i), theme))) {
        return false;
      }
    }
    return true;
  }

  private static @Nullable Object meaning(StyledRun run, Theme theme) {
    String icon = run.icon();
    String color = run.color();
    if (icon != null) {
      return theme.icon(icon).orElse(null);
    }
    return color == null ? null : theme.color(color).orElse(null);
  }
}
