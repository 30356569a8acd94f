package kinora.engine.app.ui;

import java.util.Objects;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Font;
import kinora.engine.app.internal.widget.WidgetSkin;
import org.jspecify.annotations.Nullable;

/** The colours, font and proportions of widgets. Themes are immutable; sizes are in UI units. */
public final class Theme {
  private record Colors(Color accent, Color panel, Color text) {}

  private record Metrics(double textSize, double spacing, double radius) {}

  private static final Metrics METRICS = new Metrics(21, 12, 12);

  private final Colors colors;
  private final Metrics metrics;
  private final @Nullable Font font;

  private Theme(Colors colors, Metrics metrics, @Nullable Font font) {
    this.colors = colors;
    this.metrics = metrics;
    this.font = font;
  }

  /** Returns the default: light text on midnight blue, with an amber accent. */
  public static Theme dark() {
    var colors = new Colors(Color.rgb(0xFFB547), Color.rgb(0x161B2E), Color.rgb(0xF1F4FF));
    return new Theme(colors, METRICS, null);
  }

  /** Returns dark text on paper white, with a blue accent. */
  public static Theme light() {
    var colors = new Colors(Color.rgb(0x2F62E8), Color.rgb(0xFAFAFD), Color.rgb(0x1B2033));
    return new Theme(colors, METRICS, null);
  }

  /** Sets the colour of the focus ring, of primary buttons and of whatever is filled or on. */
  public Theme withAccent(Color accent) {
    Objects.requireNonNull(accent, "accent");
    return new Theme(new Colors(accent, colors.panel, colors.text), metrics, font);
  }

  /** Sets the colours of panels and of text. Controls and muted text are mixed from the two. */
  public Theme withColors(Color panel, Color text) {
    Objects.requireNonNull(panel, "panel");
    Objects.requireNonNull(text, "text");
    return new Theme(new Colors(colors.accent, panel, text), metrics, font);
  }

  /** Sets the font, in place of the built-in one. */
  public Theme withFont(Font font) {
    return new Theme(colors, metrics, Objects.requireNonNull(font, "font"));
  }

  /** Sets the size of ordinary text, 21 by default. Headings and controls grow with it. */
  public Theme withTextSize(double size) {
    Require.positive("size", size);
    return new Theme(colors, new Metrics(size, metrics.spacing, metrics.radius), font);
  }

  /** Sets the gap between widgets, 12 by default. Padding grows with it. */
  public Theme withSpacing(double spacing) {
    Require.nonNegative("spacing", spacing);
    return new Theme(colors, new Metrics(metrics.textSize, spacing, metrics.radius), font);
  }

  /** Sets the radius of controls' corners, 12 by default. Zero makes panels square too. */
  public Theme withRadius(double radius) {
    Require.nonNegative("radius", radius);
    return new Theme(colors, new Metrics(metrics.textSize, metrics.spacing, radius), font);
  }

  /** Returns the accent colour. */
  public Color accent() {
    return colors.accent;
  }

  /** Returns the colour of panels. */
  public Color panel() {
    return colors.panel;
  }

  /** Returns the colour of text. */
  public Color text() {
    return colors.text;
  }

  /** Returns the colour of secondary text. */
  public Color muted() {
    return WidgetSkin.shade(this, 0.62);
  }

  /** Returns the colour of a control at rest. */
  public Color control() {
    return WidgetSkin.shade(this, 0.075);
  }

  /** Returns the size of ordinary text. */
  public double textSize() {
    return metrics.textSize;
  }

  /** Returns the gap between widgets. */
  public double spacing() {
    return metrics.spacing;
  }

  /** Returns the radius of controls' corners. */
  public double radius() {
    return metrics.radius;
  }

  @Nullable Font font() {
    return font;
  }
}
