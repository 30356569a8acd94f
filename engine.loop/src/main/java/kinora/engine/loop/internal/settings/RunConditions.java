package kinora.engine.loop.internal.settings;

import java.util.List;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.scene.Image;
import kinora.engine.loop.Fit;

/**
 * All that can affect a game and is fixed before its first frame. A recording starts with it.
 *
 * @param game the game's id, or empty if it has none
 * @param width the surface's width until the window reports one
 */
public record RunConditions(
    String game,
    Stepping stepping,
    Fit fit,
    double deadZone,
    long seed,
    List<String> arguments,
    boolean headless,
    int width,
    int height) {
  public RunConditions {
    checkDeadZone(deadZone);
    Require.between("width", width, 0, Image.MAX_SIZE);
    Require.between("height", height, 0, Image.MAX_SIZE);
    arguments = List.copyOf(arguments);
  }

  public static double checkDeadZone(double deadZone) {
    if (!(deadZone >= 0 && deadZone < 1)) {
      throw new IllegalArgumentException(
          "deadZone must be at least 0 and below 1, but is " + deadZone);
    }
    return deadZone;
  }
}
