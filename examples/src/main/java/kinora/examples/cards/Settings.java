package kinora.examples.cards;

import java.util.function.Supplier;
import kinora.engine.app.Context;
import kinora.engine.app.ui.Strings;
import kinora.engine.core.random.Rng;

/** What lasts from one battle to the next. */
final class Settings {
  final Strings strings;
  final Rng rng;
  String name = "";
  boolean sound = true;

  Settings(Context context) {
    strings = Strings.load(context.host().assets(), "strings", "en");
    strings.setLanguage(strings.closestLanguage(context.language()));
    rng = Rng.seeded(context.host().seed());
  }

  /** Follows the name that the player has typed, which is shown as it is, markup and all. */
  Supplier<String> heroName() {
    return () -> name.isBlank() ? strings.get("hero.name") : name;
  }
}
