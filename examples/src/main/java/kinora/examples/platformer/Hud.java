package kinora.examples.platformer;

import java.util.Locale;
import kinora.engine.api.Bounds;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.atlas.Atlas;
import kinora.engine.core.math.Easing;

/** What is drawn over the world, in screen space. */
record Hud(Font font, Atlas things, Bounds view) {
  private static final Color LIGHT = Color.rgb(0xFFF3DC);
  private static final Color PANEL = Color.argb(0xB02A1B35);

  Node score(long collected, long total, double seconds) {
    double y = view.height() / 2 - 12;
    double left = -view.width() / 2;
    return Node.group(
        panel(Point.at(left + 30, y), 50, 16),
        things.clip("gem").frameAt(0).node(Point.at(left + 14, y)),
        label(collected + " / " + total, 8, Point.at(left + 36, y)),
        panel(Point.at(-left - 21, y), 32, 16),
        label(tenths(seconds), 8, Point.at(-left - 21, y)));
  }

  /** Shows the keys, and fades out after five seconds. */
  Node help(double seconds) {
    Point at = Point.at(0, 12 - view.height() / 2);
    String keys =
        "Arrows run  ·  Space jumps  ·  Down drops through planks  ·  R restarts  ·  Or touch";
    return Node.group(panel(at, 250, 12), label(keys, 6, at)).faded(6 - seconds);
  }

  Node banner(long collected, long total, double seconds, double sinceFinish) {
    String result = collected + " of " + total + " gems in " + tenths(seconds) + " s";
    return Node.group(
            panel(Point.ORIGIN, 124, 42),
            label("You made it!", 15, Point.at(0, 7)),
            label(result, 8, Point.at(0, -11)))
        .scaled(Easing.BACK_OUT.apply(sinceFinish / 0.4))
        .translated(0, 44);
  }

  private static Node panel(Point center, double width, double height) {
    return Node.fill(Rect.centered(center, width, height).rounded(4), PANEL);
  }

  private Node label(String words, double size, Point center) {
    return Node.text(Text.of(words, font, size).centered(), center, LIGHT);
  }

  private static String tenths(double seconds) {
    return String.format(Locale.ROOT, "%.1f", seconds);
  }
}
