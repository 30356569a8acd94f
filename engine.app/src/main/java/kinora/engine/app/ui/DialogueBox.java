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
import kinora.engine.app.internal.widget.Skins;
import kinora.engine.app.internal.widget.TextSizes;
import kinora.engine.app.internal.widget.WrittenText;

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
    state.mainPart = Part.DIALOGUE;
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
    return add(new Page(new CachedText(speaker), new CachedText(speech)));
  }

  /** Adds a page of styled text, which keeps its fonts, sizes and colours. */
  public DialogueBox say(String speaker, Text speech) {
    return add(new Page(new CachedText(CachedText.constant(speaker)), CachedText.rich(speech)));
  }

  /** Adds a page of styled text that may change. */
  public DialogueBox sayRich(Supplier<String> speaker, Supplier<Text> speech) {
    return add(new Page(new CachedText(speaker), CachedText.rich(speech)));
  }

  private DialogueBox add(Page next) {
    if (isFinished()) {
      pages.clear();
      turnTo(0);
    }
    pages.add(next);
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

  /** Returns as much of the page as has been written. An icon is the one character U+FFFC. */
  public String shown() {
    String speech = isFinished() ? "" : pages.get(page).speech.characters();
    return skipped ? speech : Graphemes.first(speech, (int) (seconds * speed));
  }

  /** The size is that of the longest page, so that the box stands still. */
  @Override
  protected Size measure(double maxWidth) {
    double em = theme().textSize();
    double width = state.fixedWidth >= 0 ? maxWidth : Math.min(maxWidth, 38 * em);
    double tallest = 2.5 * em;
    double heading = heading(new Size(0, 0));
    for (Page each : pages) {
      tallest = Math.max(tallest, speech(each, width).height());
      heading = Math.max(heading, heading(plate(speaker(each, width))));
    }
    double height = heading + tallest + 0.2 * em;
    return new Size(width, Skins.around(state, Part.DIALOGUE, 0, height).height());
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
    Page now = pages.get(page);
    Rect inner = Skins.layoutSpace(state, Part.DIALOGUE);
    Node name = Node.empty();
    double top = inner.maxY();
    if (!now.speaker.characters().isEmpty()) {
      Text speaker = speaker(now, frame().width());
      Size size = plate(speaker);
      name = name(speaker, Frames.place(Anchor.TOP_LEFT, inner, size.width(), size.height()));
      top -= heading(size);
    }
    Text speech = speech(now, frame().width()).aligned(side()).anchored(Text.Anchor.TOP);
    Point corner = Point.at(inner.maxX(), inner.minY() + 2 * StrictMath.sin(6 * seconds));
    return Node.group(
        Skins.draw(state, Part.DIALOGUE, frame()),
        name,
        WrittenText.of(speech, shown().length(), Skins.textColor(state, Part.DIALOGUE))
            .translated(state.mirrored(Point.at(inner.minX(), top))),
        isWritten() ? Skins.mark(state, Part.DIALOGUE_MORE, state.mirrored(corner)) : Node.empty());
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

  private Node name(Text speaker, Rect unmirrored) {
    Rect plate = state.mirrored(unmirrored);
    Rect inner = Skins.inset(state, Part.DIALOGUE_SPEAKER, plate);
    Point start = Point.at(isMirrored() ? inner.maxX() : inner.minX(), inner.center().y());
    return Node.group(
        Skins.draw(state, Part.DIALOGUE_SPEAKER, plate),
        Node.text(speaker.aligned(side()), start, Skins.textColor(state, Part.DIALOGUE_SPEAKER)));
  }

  private Text.Align side() {
    return isMirrored() ? Text.Align.RIGHT : Text.Align.LEFT;
  }

  private Text speaker(Page of, double width) {
    double sides = Skins.sides(state, Part.DIALOGUE) + Skins.sides(state, Part.DIALOGUE_SPEAKER);
    return of.speaker.text(state, TextSizes.about(0.9, state), width - sides);
  }

  private Size plate(Text speaker) {
    return Skins.around(state, Part.DIALOGUE_SPEAKER, speaker.width(), speaker.height());
  }

  /** Returns how far below the top of the speaker's plate the speech starts. */
  private double heading(Size plate) {
    double em = theme().textSize();
    return Math.max(1.6 * em, plate.height() + 0.35 * em);
  }

  /** The speech keeps clear of the mark in the corner. */
  private Text speech(Page of, double width) {
    double em = theme().textSize();
    double mark = Skins.size(state, Part.DIALOGUE_MORE).width() / 2 + 0.65 * em;
    return of.speech.text(state, em, width - Skins.sides(state, Part.DIALOGUE) - mark);
  }

  private boolean isWritten() {
    return shown().equals(pages.get(page).speech.characters());
  }

  private void turnTo(int index) {
    page = index;
    seconds = 0;
    skipped = false;
  }
}
