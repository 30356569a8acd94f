package kinora.engine.debug.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleConsumer;
import kinora.engine.api.internal.drawlist.FrameMeter.Activity;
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
  static final Color BACKGROUND = Color.rgb(0x10131F).withAlpha(0.94);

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
  private static final List<Share> OF_GAME =
      List.of(
          new Share("update", Activity.UPDATE, GOOD),
          new Share("root", Activity.ROOT, Color.rgb(0xFFD54A)),
          new Share("lowering", Activity.LOWERING, Color.rgb(0x5AB4FF)),
          new Share("drawing", Activity.DRAWING, Color.rgb(0xD98CFF)));

  /** A row that can be clicked, and what a click at a fraction of its width does. */
  record Control(Rect area, Kind kind, DoubleConsumer use) {
    enum Kind {
      BUTTON,
      SLIDER,
      /** One that runs none of the game's code. */
      OWN_BUTTON
    }
  }

  private record Share(String name, Activity activity, Color color) {}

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

  /**
   * Bars are frames, two sixtieths of a second tall at most: the game's four times from the bottom
   * up, and faintly the rest, which is red in a late frame.
   */
  void graph(FrameTimes times) {
    double base = y - GRAPH_HEIGHT;
    double bar = WIDTH / FrameTimes.KEPT;
    nodes.add(Node.fill(Rect.of(0, base, WIDTH, y), WELL.withAlpha(0.6)));
    for (int age = 0; age < times.count(); age++) {
      double right = WIDTH - age * bar;
      double whole = times.whole(age);
      Color rest = whole > 1.25 * FRAME_AT_60 ? BAD.withAlpha(0.45) : MUTED.withAlpha(0.2);
      nodes.add(Node.fill(Rect.of(right - bar, base, right, base + barHeight(whole)), rest));
      double below = 0;
      for (Share share : OF_GAME) {
        double bottom = base + barHeight(below);
        below += times.seconds(share.activity, age);
        Rect part = Rect.of(right - bar, bottom, right, base + barHeight(below));
        nodes.add(Node.fill(part, share.color));
      }
    }
    double mark = base + barHeight(FRAME_AT_60);
    nodes.add(Node.fill(Rect.of(0, mark, WIDTH, mark + 1), TEXT.withAlpha(0.35)));
    y = base - 4;
  }

  /** Writes the mean time of each activity. The game's have the colours of the graph. */
  void activities(FrameTimes times) {
    for (Share share : OF_GAME) {
      line(share.name, DebugInspector.milliseconds(times.mean(share.activity)), share.color);
    }
    line("presenting", DebugInspector.milliseconds(times.mean(Activity.PRESENTING)));
    line("overlay", DebugInspector.milliseconds(times.mean(Activity.OVERLAY)));
  }

  /** Writes the switch of a layer of outlines. */
  void layer(String name, String key, boolean on, Runnable toggle) {
    String title = key + "  outline " + name;
    control(title, on ? "on" : "off", on ? 1 : 0, Control.Kind.OWN_BUTTON, at -> toggle.run());
  }

  /** Writes a value beside its name, or under it if it is long. */
  void line(String name, String value) {
    line(name, value, MUTED);
  }

  private void line(String name, String value, Color ofName) {
    Text left = text(name);
    Text right = text(value);
    boolean beside = left.width() + right.width() + 12 <= WIDTH && right.lines().size() <= 1;
    nodes.add(Node.text(left, Point.at(0, y - 2), ofName));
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
        control(
            name,
            on ? "on" : "off",
            on ? 1 : 0,
            Control.Kind.BUTTON,
            at -> toggle.set().accept(!on));
      } else if (entry instanceof DebugInspector.Range range) {
        double value = range.get().getAsDouble();
        double span = range.max() - range.min();
        String shown = String.format(Locale.ROOT, "%.4g", value);
        DoubleConsumer set =
            at -> range.set().accept(Math.min(range.max(), range.min() + at * span));
        control(name, shown, (value - range.min()) / span, Control.Kind.SLIDER, set);
      } else if (entry instanceof DebugInspector.Action action) {
        control(name, "run", 0, Control.Kind.BUTTON, at -> action.action().run());
      } else if (entry instanceof DebugInspector.Watch watch) {
        line(name, watch.read());
      }
    } catch (RuntimeException e) {
      line(name, e.toString());
    }
  }

  private void control(
      String name, String value, double level, Control.Kind kind, DoubleConsumer use) {
    Rect area = row();
    controls.add(new Control(area, kind, use));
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
