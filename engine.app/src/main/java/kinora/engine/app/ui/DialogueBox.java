package kinora.engine.app.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.internal.unicode.Graphemes;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.internal.widget.CachedText;
import kinora.engine.app.internal.widget.Frames;
import kinora.engine.app.internal.widget.WidgetSkin;

/**
 * Pages of speech that are written out a character at a time. A click or an accept completes the
 * page, and the next one turns it.
 */
public final class DialogueBox extends Widget<DialogueBox> {
  private record Page(CachedText speaker, CachedText speech) {}

  private final List<Page> pages = new ArrayList<>();
  private Runnable onFinished = () -> {};
  private double speed = 45;
  private int page;
  private double seconds;
  private boolean skipped;

  private DialogueBox() {
    state.givesCues = true;
  }

  /** Returns a box with nothing to say yet. */
  public static DialogueBox empty() {
    return new DialogueBox();
  }

  /** Adds a page. The speaker may be empty. A box that has finished starts again with this one. */
  public DialogueBox say(String speaker, String speech) {
    return say(CachedText.constant(speaker), CachedText.constant(speech));
  }

  /** Adds a page whose words may change. */
  public DialogueBox say(Supplier<String> speaker, Supplier<String> speech) {
    if (isFinished()) {
      pages.clear();
      turnTo(0);
    }
    pages.add(new Page(new CachedText(speaker), new CachedText(speech)));
    return this;
  }

  /** Sets the characters written in a second, 45 by default. */
  public DialogueBox speed(double charactersPerSecond) {
    speed = Require.positive("charactersPerSecond", charactersPerSecond);
    return this;
  }

  /** Sets what runs when the last page is turned. */
  public DialogueBox onFinished(Runnable action) {
    onFinished = Objects.requireNonNull(action, "action");
    return this;
  }

  /** Returns whether no page is left. The box then draws nothing and takes no input. */
  public boolean isFinished() {
    return page >= pages.size();
  }

  /** Returns as much of the page as has been written. */
  public String shown() {
    String speech = isFinished() ? "" : pages.get(page).speech.get();
    return skipped ? speech : Graphemes.first(speech, (int) (seconds * speed));
  }

  /** The size is that of the longest page, so that the box stands still. */
  @Override
  protected Size measure(double maxWidth) {
    double em = theme().textSize();
    double width = state.fixedWidth >= 0 ? maxWidth : Math.min(maxWidth, 38 * em);
    double tallest = 2.5 * em;
    for (Page each : pages) {
      tallest = Math.max(tallest, each.speech.text(font(), em, room(width)).height());
    }
    return new Size(width, tallest + 4 * em);
  }

  @Override
  protected void update(double dt) {
    seconds += dt;
  }

  @Override
  protected Node draw() {
    if (isFinished()) {
      return Node.empty();
    }
    Theme theme = theme();
    double em = theme.textSize();
    Rect inner = Frames.inset(frame(), 1.3 * em, 1.1 * em);
    Page now = pages.get(page);
    Text speaker = now.speaker.text(font(), em * 0.9, inner.width()).anchored(Text.Anchor.TOP);
    Point start = Point.at(inner.minX(), inner.maxY());
    Point corner = Point.at(inner.maxX(), inner.minY() + 2 * StrictMath.sin(6 * seconds));
    return Node.group(
        WidgetSkin.panel(frame(), theme),
        Node.text(speaker, start, theme.accent()),
        written(now.speech.text(font(), em, room(frame().width())))
            .translated(start.translated(0, now.speaker.get().isEmpty() ? 0 : -1.6 * em)),
        isWritten()
            ? WidgetSkin.chevron(corner, em * 0.7, -Math.PI / 2, theme.accent())
            : Node.empty());
  }

  @Override
  protected boolean isFocusable() {
    return !isFinished();
  }

  @Override
  protected boolean navigate(Navigation navigation) {
    if (navigation != Navigation.ACCEPT || isFinished()) {
      return false;
    }
    if (!isWritten()) {
      skipped = true;
      state.cue(Cue.ACCEPT);
      return true;
    }
    turnTo(page + 1);
    state.cue(Cue.ACCEPT);
    if (isFinished()) {
      onFinished.run();
    }
    return true;
  }

  @Override
  protected boolean press(Point point) {
    return !isFinished();
  }

  @Override
  protected void release(Point point, boolean cancelled) {
    if (state.isClick(point, cancelled)) {
      navigate(Navigation.ACCEPT);
    }
  }

  /** Breaks lines where the whole page does, so that no word jumps while it is being written. */
  private Node written(Text whole) {
    var lines = new ArrayList<String>();
    String speech = pages.get(page).speech.get();
    int end = shown().length();
    int at = 0;
    for (String line : whole.lines()) {
      int start = Math.max(at, speech.indexOf(line, at));
      lines.add(line.substring(0, (int) Frames.clamp(end - start, 0, line.length())));
      at = start + line.length();
    }
    String hyphenated = String.join("\n", lines).replace("\u00AD\n", "-\n");
    Text text = Text.of(hyphenated, font(), theme().textSize());
    return Node.text(text.anchored(Text.Anchor.TOP), Point.ORIGIN, theme().text());
  }

  private double room(double width) {
    return width - 3.6 * theme().textSize();
  }

  private boolean isWritten() {
    return shown().equals(pages.get(page).speech.get());
  }

  private void turnTo(int index) {
    page = index;
    seconds = 0;
    skipped = false;
  }
}
