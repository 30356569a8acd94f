package kinora.engine.debug.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleConsumer;
import kinora.engine.api.internal.unicode.Graphemes;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;

/** One drawing of the overlay's rows, from the origin at the top left downwards. */
final class OverlayRows {
  static final double WIDTH = 280;

  private static final double ROW = 19;
  private static final double SIZE = 12.5;
  private static final int MOST_CHARACTERS = 2000;
  private static final double GRAPH_HEIGHT = 54;
  private static final double FRAME_AT_60 = 1.0 / 60;
  private static final Color TEXT = Color.rgb(0xE9EDF8);
  private static final Color MUTED = Color.rgb(0xB4BCD2);
  private static final Color WELL = Color.rgb(0x2A3048);
  private static final Color GOOD = Color.rgb(0x4FD6A0);
  private static final Color BAD = Color.rgb(0xFF6B6B);

  /** A row that can be clicked, and what a click at a fraction of its width does. */
  record Control(Rect area, boolean drags, DoubleConsumer use) {}

  final List<Node> nodes = new ArrayList<>();
  final List<Control> controls = new ArrayList<>();

  private final Font font;
  private double y;

  OverlayRows(Font font) {
    this.font = font;
  }

  double height() {
    return -y;
  }

  void gap() {
    y -= 8;
  }

  /** Bars are frames, two sixtieths of a second tall at most. Their bright part is the game's. */
  void graph(FrameTimes times) {
    double base = y - GRAPH_HEIGHT;
    double bar = WIDTH / FrameTimes.KEPT;
    nodes.add(Node.fill(Rect.of(0, base, WIDTH, y), WELL.withAlpha(0.6)));
    for (int age = 0; age < times.count(); age++) {
      double right = WIDTH - age * bar;
      Color color = times.whole(age) > 1.25 * FRAME_AT_60 ? BAD : GOOD;
      Rect whole = Rect.of(right - bar, base, right, base + barHeight(times.whole(age)));
      Rect game = Rect.of(right - bar, base, right, base + barHeight(times.game(age)));
      nodes.add(Node.group(Node.fill(whole, color.withAlpha(0.4)), Node.fill(game, color)));
    }
    double mark = base + barHeight(FRAME_AT_60);
    nodes.add(Node.fill(Rect.of(0, mark, WIDTH, mark + 1), TEXT.withAlpha(0.35)));
    y = base - 4;
  }

  /** Writes a value beside its name, or under it if it is long. */
  void line(String name, String value) {
    Text left = text(name);
    Text right = text(value);
    boolean beside = left.width() + right.width() + 12 <= WIDTH && right.lines().size() <= 1;
    nodes.add(Node.text(left, Point.at(0, y - 2), MUTED));
    if (beside) {
      nodes.add(Node.text(right.aligned(Text.Align.RIGHT), Point.at(WIDTH, y - 2), TEXT));
    } else {
      nodes.add(Node.text(right, Point.at(0, y - 4 - left.height()), TEXT));
    }
    y -= Math.max(ROW, left.height() + 4 + (beside ? 0 : right.height() + 4));
  }

  /** A supplier that throws is shown as its exception: looking at a game must not end it. */
  void entry(String name, DebugInspector.Entry entry) {
    try {
      if (entry instanceof DebugInspector.Timing timing) {
        level(row(), timing.average() / FRAME_AT_60);
        line(name, DebugInspector.milliseconds(timing.average()));
      } else if (entry instanceof DebugInspector.Switch toggle) {
        boolean on = toggle.get().getAsBoolean();
        control(name, on ? "on" : "off", on ? 1 : 0, false, at -> toggle.set().accept(!on));
      } else if (entry instanceof DebugInspector.Range range) {
        double value = range.get().getAsDouble();
        double span = range.max() - range.min();
        String shown = String.format(Locale.ROOT, "%.4g", value);
        DoubleConsumer set =
            at -> range.set().accept(Math.min(range.max(), range.min() + at * span));
        control(name, shown, (value - range.min()) / span, true, set);
      } else if (entry instanceof DebugInspector.Action action) {
        control(name, "run", 0, false, at -> action.action().run());
      } else if (entry instanceof DebugInspector.Watch watch) {
        line(name, watch.read());
      }
    } catch (RuntimeException e) {
      line(name, e.toString());
    }
  }

  private void control(String name, String value, double level, boolean drags, DoubleConsumer use) {
    Rect area = row();
    controls.add(new Control(area, drags, use));
    nodes.add(Node.fill(area.rounded(4), WELL));
    level(area, level);
    line(name, value);
    y -= 3;
  }

  private Rect row() {
    return Rect.of(-4, y - ROW, WIDTH + 4, y);
  }

  private void level(Rect area, double fraction) {
    if (fraction > 0) {
      double right = area.minX() + area.width() * Math.min(1, fraction);
      Rect filled = Rect.of(area.minX(), area.minY(), right, area.maxY());
      nodes.add(Node.fill(filled.rounded(4), GOOD.withAlpha(0.25)));
    }
  }

  private Text text(String characters) {
    String start = Graphemes.first(characters, MOST_CHARACTERS);
    String kept = start.length() < characters.length() ? start + "…" : characters;
    return Text.of(kept.stripTrailing(), font, SIZE).wrapped(WIDTH).anchored(Text.Anchor.TOP);
  }

  private static double barHeight(double seconds) {
    return GRAPH_HEIGHT * Math.min(1, seconds / (2 * FRAME_AT_60));
  }
}
