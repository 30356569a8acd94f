package kinora.examples.breakout;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Gradient;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Paint;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Path;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;

/** Draws the panels beside the arena, and the messages over it. */
final class Hud {
  private static final double LEFT = -614;
  private static final double RIGHT = 456;
  private static final double WIDTH = 158;

  private static final Path HEART =
      Path.builder()
          .moveTo(0, -10)
          .cubicTo(-20, 3, -7, 17, 0, 6)
          .cubicTo(7, 17, 20, 3, 0, -10)
          .close()
          .build();

  private final Font font;
  private final Node labels;

  Hud(Font font) {
    this.font = font;
    Text title = Text.of("BREAKOUT", font, 28);
    Paint rainbow =
        Gradient.linear(
            Point.at(LEFT, 0), Point.at(LEFT + WIDTH, 0), Palette.HUES.toArray(Color[]::new));
    labels =
        Node.group(
            Node.text(title, Point.at(LEFT, 308), rainbow),
            text("made with Kinora", 13, LEFT, 286, Palette.MUTED),
            heading("SCORE", LEFT, 220),
            heading("STREAK", LEFT, 116),
            heading("LEVEL", LEFT, 12),
            heading("LIVES", RIGHT, 220),
            heading("PICKUPS", RIGHT, 116),
            legend(Pickup.Kind.SPLIT, "More balls", 82),
            legend(Pickup.Kind.WIDE, "Long paddle", 44),
            legend(Pickup.Kind.FIRE, "Burn through", 6),
            heading("CONTROLS", RIGHT, -196),
            control("← → or mouse", "Move", -226),
            control("Space or click", "Launch", -252),
            control("Esc", "Pause", -278),
            control("R", "Restart", -304),
            control("Q", "Quit", -330));
  }

  Node draw(Match match, boolean autoplay, boolean paused) {
    List<Node> nodes = new ArrayList<>();
    nodes.add(labels);
    nodes.add(text(points(match), 36, LEFT, 178, Palette.TEXT));
    Color streak = match.multiplier() > 1 ? Palette.HUES.get(2) : Palette.MUTED;
    nodes.add(text("×" + match.multiplier(), 36, LEFT, 74, streak));
    nodes.add(text(match.levels().get(match.level()).name(), 28, LEFT, -24, Palette.TEXT));
    int count = match.levels().size();
    for (int i = 0; i < count; i++) {
      double x = LEFT + i * (WIDTH + 5) / count;
      nodes.add(
          bar(x, -46, (WIDTH + 5) / count - 5, i <= match.level() ? Palette.ICE : Palette.LINE));
    }
    for (int i = 0; i < Match.MOST_LIVES; i++) {
      nodes.add(
          Node.fill(HEART, i < match.lives() ? Palette.HUES.get(0) : Palette.LINE)
              .translated(RIGHT + 12 + 33 * i, 190));
    }
    for (Pickup.Kind kind : Pickup.Kind.values()) {
      double left = match.secondsLeft(kind) / Match.POWER_SECONDS;
      nodes.add(bar(RIGHT + 66, 68 - 38 * kind.ordinal(), (WIDTH - 66) * left, Palette.of(kind)));
    }
    if (autoplay) {
      nodes.add(text("AUTOPLAY", 13, LEFT, -310, Palette.HUES.get(3)));
      nodes.add(text("Space to take over", 13, LEFT, -330, Palette.MUTED));
    }
    nodes.add(paused ? banner("Paused", "Press Esc to go on", 1) : message(match));
    return Node.group(nodes);
  }

  private Node message(Match match) {
    double fade = Math.min(1, 4 * match.phaseAge());
    String again = points(match) + " points. Press Space or click to play again";
    return switch (match.phase()) {
      case SERVING ->
          centered(
              "Press Space or click to launch",
              20,
              -90,
              Palette.TEXT.withAlpha(0.75 + 0.25 * StrictMath.cos(4 * match.phaseAge())));
      case PLAYING -> Node.empty();
      case CLEARED ->
          banner("Level cleared", "Next: " + match.levels().get(match.level() + 1).name(), fade);
      case LOST -> banner("Game over", again, fade);
      case WON -> banner("You win!", again, fade);
    };
  }

  private Node banner(String title, String detail, double opacity) {
    return Node.group(
            Node.fill(Match.ARENA, Palette.NIGHT.withAlpha(0.7)),
            centered(title, 68, 30, Palette.TEXT),
            centered(detail, 20, -36, Palette.ICE))
        .faded(opacity);
  }

  private static String points(Match match) {
    return String.format(Locale.ROOT, "%,d", match.score());
  }

  private Node heading(String label, double x, double y) {
    return Node.group(
        Node.fill(Rect.of(x, y + 22, x + WIDTH, y + 23), Palette.LINE),
        text(label, 12, x, y, Palette.MUTED));
  }

  private Node legend(Pickup.Kind kind, String meaning, double y) {
    return Node.group(
        ArenaView.pickup(kind, font).translated(RIGHT + 27, y),
        text(meaning, 14, RIGHT + 66, y - 5, Palette.TEXT));
  }

  private Node control(String keys, String action, double y) {
    Text right = Text.of(keys, font, 14).aligned(Text.Align.RIGHT);
    return Node.group(
        text(action, 14, RIGHT, y, Palette.MUTED),
        Node.text(right, Point.at(RIGHT + WIDTH, y), Palette.TEXT));
  }

  private static Node bar(double x, double y, double width, Color color) {
    return Node.fill(Rect.of(x, y, x + width, y + 4).rounded(2), color);
  }

  private Node text(String characters, double size, double x, double y, Color color) {
    return Node.text(characters, font, size, Point.at(x, y), color);
  }

  private Node centered(String characters, double size, double y, Color color) {
    return Node.text(Text.of(characters, font, size).centered(), Point.at(0, y), color);
  }
}
