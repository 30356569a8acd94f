package kinora.engine.app.internal.widget;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Span;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.scene.Text;
import kinora.engine.app.internal.language.StyledRun;
import kinora.engine.app.internal.language.StyledWords;
import kinora.engine.app.ui.Strings;
import kinora.engine.app.ui.Theme;
import org.jspecify.annotations.Nullable;

/**
 * Gives translated words a theme's colours, icons and bold font. A name that the theme lacks is
 * logged and never thrown, since it may come from a mod, in a language that nobody has tried.
 *
 * @param font that of plain words: the language's, with the theme's behind it
 */
public record Markup(UiState ui, Theme theme, Font font) {
  private static final double ICON_EMS = 1.1;

  /** Half the height of the capitals of most fonts. */
  private static final double ICON_MIDDLE_EMS = 0.36;

  private static final String ICON = "\uFFFC";
  private static final String MISSING_ICON = "\uFFFD";

  /** Returns any words as a text, with their markup if they have any. */
  public Text textOf(Supplier<String> words, double size) {
    return words instanceof StyledWords styled
        ? text(styled.runs(), styled.direction(), size)
        : Text.of(words.get(), font, size);
  }

  Text text(List<StyledRun> runs, Text.Direction direction, double size) {
    var spans = new ArrayList<Span>(runs.size());
    for (StyledRun run : runs) {
      String icon = run.icon();
      spans.add(icon != null ? icon(icon, size) : letters(run, size));
    }
    if (spans.isEmpty()) {
      // This gives the line its height.
      spans.add(Span.of("", font, size));
    }
    return Text.of(spans).withDirection(direction);
  }

  static String characters(StyledWords words) {
    var characters = new StringBuilder();
    words.runs().forEach(run -> characters.append(run.icon() != null ? ICON : run.text()));
    return characters.toString();
  }

  private Span letters(StyledRun run, double size) {
    Span span = Span.of(run.text(), run.bold() ? bold() : font, size);
    String name = run.color();
    Color color = name == null ? null : color(name);
    return color == null ? span : span.withColor(color);
  }

  private @Nullable Color color(String name) {
    if (name.startsWith("#")) {
      int bits = Integer.parseUnsignedInt(name.substring(1), 16);
      return name.length() == "#RRGGBB".length() ? Color.rgb(bits) : Color.argb(bits);
    }
    Color named = theme.color(name).orElse(null);
    if (named == null) {
      warn("colour", name, "withColor", "colors");
    }
    return named;
  }

  private Span icon(String name, double size) {
    Sprite sprite = theme.icon(name).orElse(null);
    if (sprite == null) {
      warn("icon", name, "withIcon", "icons");
      return Span.of(MISSING_ICON, font, size);
    }
    double height = ICON_EMS * size;
    return Span.image(
        sprite
            .withSize(height * sprite.width() / sprite.height(), height)
            .withPivot(0.5, 0.5 - ICON_MIDDLE_EMS / ICON_EMS));
  }

  private void warn(String kind, String name, String method, String table) {
    ui.warnOnce(
        "A string's markup names the %s \"%s\", which the theme lacks; add it with Theme.%s, or under [%s] in the theme's file"
            .formatted(kind, name, method, table));
  }

  /** Each designed bold font comes just before the thickened form of the font that it goes with. */
  private Font bold() {
    Font thickened = font.bold();
    Font bold = theme.boldFont().map(own -> ui.reading.join(own, thickened)).orElse(thickened);
    Strings strings = ui.reading.strings;
    Font languages =
        strings == null
            ? null
            : strings.boldFont().or(() -> strings.font().map(Font::bold)).orElse(null);
    return languages == null ? bold : ui.reading.join(languages, bold);
  }
}
