package kinora.engine.debug.internal;

import kinora.engine.api.input.Key;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Image;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.loop.Headless;

/** Switches outlines, and looks for their thin lines in a game that has a pixel to a unit. */
record Probe(Headless<?> game) {
  /** Presses a switch's key with the panel up, and draws a frame without it. */
  void toggle(Key key) {
    game.tap(Key.F3);
    game.tap(key);
    game.tap(Key.F3);
    game.frames(1);
  }

  boolean has(Color color, double x, double y) {
    return count(color, Rect.centered(Point.at(x, y), 4, 4)) > 0;
  }

  /** Counts the pixels that have a colour's hue, and at least half of its brightness. */
  int count(Color color, Rect area) {
    Image picture = game.screenshot();
    int count = 0;
    for (int y = (int) area.minY(); y < area.maxY(); y++) {
      for (int x = (int) area.minX(); x < area.maxX(); x++) {
        Color seen =
            Color.argb(picture.argb(picture.width() / 2 + x, picture.height() / 2 - 1 - y));
        double share = sum(seen) / sum(color);
        double error =
            Math.abs(seen.red() - share * color.red())
                + Math.abs(seen.green() - share * color.green())
                + Math.abs(seen.blue() - share * color.blue());
        count += share > 0.5 && error < 0.1 ? 1 : 0;
      }
    }
    return count;
  }

  private static double sum(Color color) {
    return color.red() + color.green() + color.blue();
  }
}
