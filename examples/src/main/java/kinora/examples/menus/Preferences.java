package kinora.examples.menus;

import java.util.List;
import java.util.function.Supplier;
import kinora.engine.api.window.Window;
import kinora.engine.api.window.WindowMode;
import kinora.engine.app.Context;
import kinora.engine.app.save.SaveSlot;
import kinora.engine.app.ui.Button;
import kinora.engine.app.ui.Strings;
import kinora.engine.app.ui.Theme;

/** The player's settings, which outlive each scene, and the words of the chosen language. */
final class Preferences {
  record Saved(
      String language, WindowMode mode, boolean vsync, int size, boolean light, double shake) {}

  static final List<Integer> SIZES = List.of(85, 100, 115);

  private static final SaveSlot<Saved> SLOT = SaveSlot.of("settings", Saved.class);

  final Strings strings;
  WindowMode mode;
  boolean vsync;
  int size;
  boolean light;
  double shake;

  Preferences(Context context) {
    strings = Strings.load(context.host().assets(), "strings", "en");
    Window window = context.host().window();
    String language = strings.closestLanguage(context.language());
    Saved saved =
        context
            .saves()
            .load(SLOT)
            .orElse(new Saved(language, window.mode(), window.isVsync(), 100, false, 1));
    strings.setLanguage(strings.languages().contains(saved.language) ? saved.language : "en");
    mode = saved.mode;
    vsync = saved.vsync;
    size = SIZES.contains(saved.size) ? saved.size : 100;
    light = saved.light;
    shake = saved.shake;
  }

  Supplier<String> text(String key, Object... arguments) {
    return strings.text(key, arguments);
  }

  /** Returns a button whose id is the key of its words. */
  Button button(String key, Runnable action) {
    return Button.of(text(key), action).id(key);
  }

  void applyTo(Context context) {
    Window window = context.host().window();
    if (window.mode() != mode) {
      window.setMode(mode);
    }
    window.setVsync(vsync);
    context.ui().setScale(size / 100.0);
    context.ui().setTheme(light ? Theme.light() : Theme.dark());
    context.camera().setShakeScale(shake);
  }

  /** Makes a change, puts it into effect and saves it. */
  void change(Context context, Runnable change) {
    change.run();
    applyTo(context);
    context.saves().save(SLOT, new Saved(strings.language(), mode, vsync, size, light, shake));
  }
}
