package kinora.engine.app.internal.prompt;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Node;
import kinora.engine.app.intent.Control;
import kinora.engine.app.intent.Prompt;
import kinora.engine.app.internal.prompt.IconPainter.PaintedIcon;
import org.jspecify.annotations.Nullable;

/** The one implementation of {@link Prompt}: a row of icons. */
public final class ControlPrompt implements Prompt {
  private static final double GAP = 0.1 * IconPainter.HEIGHT;

  private final List<Control> controls;
  private final List<PromptIcon> icons;
  private final Supplier<Font> font;

  /** Made on first use, so that words alone load no font. */
  private @Nullable PaintedIcon row;

  ControlPrompt(List<Control> controls, List<PromptIcon> icons, Supplier<Font> font) {
    this.controls = controls;
    this.icons = icons;
    this.font = font;
  }

  @Override
  public boolean isEmpty() {
    return icons.isEmpty();
  }

  @Override
  public String label() {
    return icons.stream().map(PromptIcon::name).collect(Collectors.joining(" "));
  }

  @Override
  public List<Control> controls() {
    return controls;
  }

  @Override
  public Node node(double height) {
    return row().node().scaled(Require.positive("height", height) / IconPainter.HEIGHT);
  }

  @Override
  public double width(double height) {
    return row().width() * Require.positive("height", height) / IconPainter.HEIGHT;
  }

  private PaintedIcon row() {
    if (row == null) {
      var parts = new ArrayList<Node>();
      double end = 0;
      for (PromptIcon icon : icons) {
        PaintedIcon painted = new IconPainter(font.get()).paint(icon);
        double start = parts.isEmpty() ? 0 : end + GAP;
        parts.add(painted.node().translated(start + painted.width() / 2, 0));
        end = start + painted.width();
      }
      row = new PaintedIcon(Node.group(parts).translated(-end / 2, 0), end);
    }
    return row;
  }

  @Override
  public String toString() {
    return label();
  }
}
