package kinora.engine.app.internal.skin;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Sprite;
import kinora.engine.app.ui.Part;
import kinora.engine.app.ui.Skin;
import org.jspecify.annotations.Nullable;

/** What one layer of a theme sets. The rest is null or absent. Only a fresh copy is changed. */
public final class ThemeValues {
  public final Map<String, Color> colors = new HashMap<>();
  public final Map<String, Sprite> icons = new HashMap<>();
  public final Map<Part, Skin> skins = new HashMap<>();
  public @Nullable Color accent;
  public @Nullable Color panel;
  public @Nullable Color text;
  public @Nullable Double textSize;
  public @Nullable Double spacing;
  public @Nullable Double radius;
  public @Nullable Font font;
  public @Nullable Font boldFont;

  /** Returns a copy with a change. */
  public ThemeValues with(Consumer<ThemeValues> change) {
    ThemeValues copy = over(new ThemeValues());
    change.accept(copy);
    return copy;
  }

  /** Returns these values, and those of another layer where these set none. */
  public ThemeValues over(ThemeValues base) {
    var both = new ThemeValues();
    both.set(base);
    both.set(this);
    return both;
  }

  private void set(ThemeValues layer) {
    colors.putAll(layer.colors);
    icons.putAll(layer.icons);
    skins.putAll(layer.skins);
    accent = layer.accent != null ? layer.accent : accent;
    panel = layer.panel != null ? layer.panel : panel;
    text = layer.text != null ? layer.text : text;
    textSize = layer.textSize != null ? layer.textSize : textSize;
    spacing = layer.spacing != null ? layer.spacing : spacing;
    radius = layer.radius != null ? layer.radius : radius;
    font = layer.font != null ? layer.font : font;
    boldFont = layer.boldFont != null ? layer.boldFont : boldFont;
  }
}
