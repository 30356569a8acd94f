package kinora.engine.app.internal.touch;

import java.util.List;
import kinora.engine.app.intent.ButtonIntent;
import kinora.engine.app.intent.Intent;
import kinora.engine.app.ui.Anchor;
import org.jspecify.annotations.Nullable;

/**
 * A stick or a button on the screen, in UI units.
 *
 * @param place null until the game gives one
 */
public record TouchControl(Intent intent, String label, double radius, @Nullable Spot place) {
  /** An offset from a point of the safe area. */
  record Spot(Anchor anchor, double x, double y) {}

  public boolean isStick() {
    return !(intent instanceof ButtonIntent);
  }

  List<ButtonIntent> buttons() {
    return intent.buttons();
  }
}
