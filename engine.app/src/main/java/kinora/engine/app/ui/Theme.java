package kinora.engine.app.ui;

import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetFile;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.internal.filekind.WantedFile;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Sprite;
import kinora.engine.app.internal.skin.ThemeFile;
import kinora.engine.app.internal.skin.ThemeValues;
import kinora.engine.app.internal.widget.TextSizes;
import kinora.engine.app.internal.widget.WidgetSkin;
import org.jspecify.annotations.Nullable;

/**
 * The colours, fonts, proportions and {@linkplain Skin skins} of widgets. Sizes are in UI units.
 *
 * <p>Themes are immutable, except that in a debug build one that was loaded follows the edits of
 * its file, and so does each that was made from it.
 */
public final class Theme {
  /**
   * Reads a theme from TOML or JSON, with the images, atlases and fonts that it names.
   *
   * <pre>{@code
   * ui.setTheme(assets.load("ui/theme.toml", Theme.DECODER));
   * }</pre>
   */
  public static final AssetDecoder<Theme> DECODER =
      new AssetDecoder<>() {
        @Override
        public Theme decode(AssetFile file) throws IOException {
          return of(WantedFile.DATA.read(file, ThemeFile::read).values());
        }

        @Override
        public boolean refresh(Theme current, Theme fresh) {
          current.origin.values = fresh.values();
          return true;
        }
      };

  /** What a family of themes started from. A reload replaces its values. */
  private static final class Origin {
    volatile ThemeValues values;

    Origin(ThemeValues values) {
      this.values = values;
    }
  }

  /** The changes laid over the values that the origin had at some time. */
  private record Merged(ThemeValues base, ThemeValues values) {}

  private final Origin origin;
  private final ThemeValues changes;
  private @Nullable Merged merged;

  private Theme(Origin origin, ThemeValues changes) {
    this.origin = origin;
    this.changes = changes;
  }

  private static Theme of(ThemeValues values) {
    return new Theme(new Origin(values), new ThemeValues());
  }

  /** Returns the default: light text on midnight blue, with an amber accent. */
  public static Theme dark() {
    return plain(0xFFB547, 0x161B2E, 0xF1F4FF);
  }

  /** Returns dark text on paper white, with a blue accent. */
  public static Theme light() {
    return plain(0x2F62E8, 0xFAFAFD, 0x1B2033);
  }

  private static Theme plain(int accent, int panel, int text) {
    var values = new ThemeValues();
    values.accent = Color.rgb(accent);
    values.panel = Color.rgb(panel);
    values.text = Color.rgb(text);
    values.spacing = 12.0;
    values.radius = 12.0;
    return of(values);
  }

  /** Sets the colour of the focus ring, of primary buttons and of whatever is filled or on. */
  public Theme withAccent(Color accent) {
    return with(v -> v.accent = Objects.requireNonNull(accent, "accent"));
  }

  /** Sets the colours of panels and of text. Controls and muted text are mixed from the two. */
  public Theme withColors(Color panel, Color text) {
    return withColor("panel", Objects.requireNonNull(panel, "panel"))
        .withColor("text", Objects.requireNonNull(text, "text"));
  }

  /**
   * Names a colour, for the markup of {@link Strings}. The names {@code accent}, {@code panel},
   * {@code text} and {@code muted} are the theme's own colours, and set them.
   */
  public Theme withColor(String name, Color color) {
    Objects.requireNonNull(color, "color");
    return switch (Require.named("color", name)) {
      case "accent" -> withAccent(color);
      case "panel" -> with(v -> v.panel = color);
      case "text" -> with(v -> v.text = color);
      default -> with(v -> v.colors.put(name, color));
    };
  }

  /**
   * Names a picture, for the markup of {@link Strings}. In text it is 1.1 times the text's size
   * tall, keeps its proportions, and is centred on the capitals, whatever its own size and pivot.
   */
  public Theme withIcon(String name, Sprite icon) {
    Require.named("icon", name);
    Require.positive("The height of the icon \"" + name + "\"", icon.height());
    return with(v -> v.icons.put(name, icon));
  }

  /** Gives a part a skin, in place of its plain look. */
  public Theme withSkin(Part part, Skin skin) {
    Objects.requireNonNull(part, "part");
    return with(v -> v.skins.put(part, Objects.requireNonNull(skin, "skin")));
  }

  /** Sets the font, in place of the built-in one. */
  public Theme withFont(Font font) {
    return with(v -> v.font = Objects.requireNonNull(font, "font"));
  }

  /** Sets the font of bold words. By default their letters are the font's own, thickened. */
  public Theme withBoldFont(Font font) {
    return with(v -> v.boldFont = Objects.requireNonNull(font, "font"));
  }

  /**
   * Sets the size of ordinary text. Headings and controls grow with it. The default is 21, or for a
   * bitmap font of a {@linkplain Font#nativeSize native size} up to 42, the nearest multiple of
   * that.
   */
  public Theme withTextSize(double size) {
    return with(v -> v.textSize = Require.positive("size", size));
  }

  /** Sets the gap between widgets, 12 by default. Padding grows with it. */
  public Theme withSpacing(double spacing) {
    return with(v -> v.spacing = Require.nonNegative("spacing", spacing));
  }

  /** Sets the radius of controls' corners, 12 by default. Zero makes panels square too. */
  public Theme withRadius(double radius) {
    return with(v -> v.radius = Require.nonNegative("radius", radius));
  }

  /** Returns the accent colour. */
  public Color accent() {
    return Objects.requireNonNull(values().accent);
  }

  /** Returns the colour of panels. */
  public Color panel() {
    return Objects.requireNonNull(values().panel);
  }

  /** Returns the colour of text. */
  public Color text() {
    return Objects.requireNonNull(values().text);
  }

  /** Returns the colour of secondary text. */
  public Color muted() {
    Color named = values().colors.get("muted");
    return named != null ? named : WidgetSkin.muted(this);
  }

  /** Returns the colour of a control at rest. */
  public Color control() {
    return WidgetSkin.shade(this, 0.075);
  }

  /** Returns the colour of a name, as {@link #withColor} has them. */
  public Optional<Color> color(String name) {
    return switch (name) {
      case "accent" -> Optional.of(accent());
      case "panel" -> Optional.of(panel());
      case "text" -> Optional.of(text());
      case "muted" -> Optional.of(muted());
      default -> Optional.ofNullable(values().colors.get(name));
    };
  }

  /** Returns the icon of a name, as it was given. */
  public Optional<Sprite> icon(String name) {
    return Optional.ofNullable(values().icons.get(name));
  }

  /** Returns the skin that a part was given, such as to make another from it. */
  public Optional<Skin> skin(Part part) {
    return Optional.ofNullable(values().skins.get(part));
  }

  /** Returns the font of bold words, if one was set. */
  public Optional<Font> boldFont() {
    return Optional.ofNullable(values().boldFont);
  }

  /** Returns the size of ordinary text. */
  public double textSize() {
    ThemeValues values = values();
    return values.textSize != null ? values.textSize : TextSizes.ordinary(values.font);
  }

  /** Returns the gap between widgets. */
  public double spacing() {
    return Objects.requireNonNull(values().spacing);
  }

  /** Returns the radius of controls' corners. */
  public double radius() {
    return Objects.requireNonNull(values().radius);
  }

  @Nullable Font font() {
    return values().font;
  }

  private Theme with(Consumer<ThemeValues> change) {
    return new Theme(origin, changes.with(change));
  }

  private ThemeValues values() {
    ThemeValues base = origin.values;
    Merged known = merged;
    if (known == null || !known.base.equals(base)) {
      known = new Merged(base, changes.over(base));
      merged = known;
    }
    return known.values;
  }
}
