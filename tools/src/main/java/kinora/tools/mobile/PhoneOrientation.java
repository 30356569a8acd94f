package kinora.tools.mobile;

import java.util.Locale;
import kinora.tools.project.GoalFailure;

/** How a player may hold the phone. */
enum PhoneOrientation {
  LANDSCAPE,
  PORTRAIT,
  ANY;

  static PhoneOrientation named(String name) {
    for (PhoneOrientation each : values()) {
      if (each.name().toLowerCase(Locale.ROOT).equals(name)) {
        return each;
      }
    }
    throw new GoalFailure(
        "The game's orientation is landscape, portrait or any, but got '" + name + "'");
  }
}
