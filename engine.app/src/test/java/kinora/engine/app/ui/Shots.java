package kinora.engine.app.ui;

import java.util.Optional;
import java.util.function.IntPredicate;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Image;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.loop.Headless;

/** A picture of a game at one pixel a UI unit, read in UI units. */
record Shots(Image image) {
  static final Color RED = Color.rgb(0xFF0000);
  static final Color GREEN = Color.rgb(0x00FF00);
  static final Color BLUE = Color.rgb(0x0000FF);
  static final Color CYAN = Color.rgb(0x00FFFF);
  static final Color MAGENTA = Color.rgb(0xFF00FF);
  static final Color YELLOW = Color.rgb(0xFFFF00);

  static Shots of(Headless<?> game) {
    game.frame(0.005);
    return new Shots(game.screenshot());
  }

  Color at(double x, double y) {
    return Color.argb(
        image.argb((int) (image.width() / 2.0 + x), (int) (image.height() / 2.0 - y)));
  }

  Color at(Point point) {
    return at(point.x(), point.y());
  }

  /** Returns the box around the pixels of exactly one colour. */
  Optional<Rect> box(Color color) {
    return box(argb -> argb == color.argb());
  }

  Optional<Rect> box(IntPredicate test) {
    int[] pixels = image.toArgb();
    int left = Integer.MAX_VALUE;
    int top = Integer.MAX_VALUE;
    int right = -1;
    int bottom = -1;
    for (int i = 0; i < pixels.length; i++) {
      if (test.test(pixels[i])) {
        left = Math.min(left, i % image.width());
        right = Math.max(right, i % image.width() + 1);
        top = Math.min(top, i / image.width());
        bottom = i / image.width() + 1;
      }
    }
    return right < 0
        ? Optional.empty()
        : Optional.of(
            Rect.of(left, -bottom, right, -top)
                .translated(-image.width() / 2.0, image.height() / 2.0));
  }
}
