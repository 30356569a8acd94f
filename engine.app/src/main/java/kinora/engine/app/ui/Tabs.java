package kinora.engine.app.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.internal.widget.CachedText;
import kinora.engine.app.internal.widget.FocusSearch;
import kinora.engine.app.internal.widget.Skins;
import kinora.engine.app.internal.widget.TabRows;
import kinora.engine.app.internal.widget.TabSwitch;
import kinora.engine.app.internal.widget.UiLayers;
import kinora.engine.app.internal.widget.UiState;
import kinora.engine.app.internal.widget.WidgetState;
import org.jspecify.annotations.Nullable;

/**
 * Pages of which one shows, under a row of headers. It is as large as its largest page, so it keeps
 * its size as they turn. Headers that do not fit in one row take more.
 *
 * <p>The player clicks a header, or moves left and right along them. From anywhere on the screen or
 * popup the shoulder buttons turn the pages too, as does Control with Tab, Page Up or Page Down.
 */
public final class Tabs extends Widget<Tabs> {
  private final List<Header> headers = new ArrayList<>();
  private final Strip strip = new Strip();
  private IntConsumer onChange = index -> {};
  private int chosen;

  private Tabs() {
    addChild(strip);
    state.tabs = new Switch();
    state.mainPart = Part.TAB_PAGE;
    state.givesCues = true;
  }

  /** Returns tabs with no page yet. */
  public static Tabs empty() {
    return new Tabs();
  }

  /**
   * Adds a page after those that are here. The header is hidden and disabled when the page is. If
   * the page has an id, the header has that id with {@code ".tab"} after it.
   */
  public Tabs tab(String caption, Widget<?> page) {
    return tab(CachedText.constant(caption), page);
  }

  /** Adds a page whose caption may change. */
  public Tabs tab(Supplier<String> caption, Widget<?> page) {
    var header = new Header(headers.size(), new CachedText(caption), page);
    addChild(header.holder);
    strip.addChild(header);
    headers.add(header);
    return this;
  }

  /** Sets what hears the index of each page that the player turns to. */
  public Tabs onChange(IntConsumer listener) {
    onChange = Objects.requireNonNull(listener, "listener");
    return this;
  }

  /**
   * Returns the index of the page that shows, from 0 in the order that they were added. While the
   * chosen page is hidden the first visible one stands in, and with none this is -1.
   */
  public int selected() {
    if (chosen < headers.size() && headers.get(chosen).isOffered()) {
      return chosen;
    }
    return headers.stream().filter(Header::isOffered).mapToInt(h -> h.index).findFirst().orElse(-1);
  }

  /** Turns to a page without telling the listener. A focus that was in the last page follows. */
  public void setSelected(int index) {
    if (headers.isEmpty()) {
      throw new IllegalStateException(this + " has no page " + index + "; add pages with tab");
    }
    show(headers.get(Require.between("a page's index", index, 0, headers.size() - 1)));
  }

  @Override
  protected Size measure(double maxWidth) {
    double sides = Skins.sides(state, Part.TAB_PAGE);
    double width = 0;
    double height = 0;
    for (Header header : headers) {
      Size page = sizeOf(header.holder, maxWidth - sides);
      width = Math.max(width, page.width());
      height = Math.max(height, page.height());
    }
    Size top = sizeOf(strip, maxWidth);
    return new Size(
        Math.max(top.width(), width + sides),
        top.height() + height + Skins.ends(state, Part.TAB_PAGE));
  }

  @Override
  protected void layOut() {
    Rect frame = frame();
    Rect page = pageArea();
    place(strip, Rect.of(frame.minX(), page.maxY(), frame.maxX(), frame.maxY()));
    int shown = selected();
    if (shown >= 0) {
      place(headers.get(shown).holder, state.mirrored(Skins.inset(state, Part.TAB_PAGE, page)));
    }
  }

  @Override
  protected Node draw() {
    return Skins.draw(state, Part.TAB_PAGE, pageArea());
  }

  private Rect pageArea() {
    Rect frame = frame();
    double top = Math.max(frame.minY(), frame.maxY() - sizeOf(strip, frame.width()).height());
    return Rect.of(frame.minX(), frame.minY(), frame.maxX(), top);
  }

  private void choose(Header header) {
    boolean turns = header.index != selected();
    // A page that only stood in is now the chosen one, and stays when the other comes back.
    show(header);
    if (turns) {
      state.cue(Cue.CHANGE);
      onChange.accept(header.index);
    }
  }

  /** A focus on a header goes to the new header, and one in a page to the new page. */
  private void show(Header next) {
    UiState ui = state.findUi();
    WidgetState focused = ui == null ? null : ui.layers.focusBeside(state);
    int last = selected();
    chosen = next.index;
    if (ui == null || focused == null || last < 0 || last == next.index) {
      return;
    }
    Header left = headers.get(last);
    WidgetState heir = null;
    if (focused.closest(left.holder.state::equals) != null) {
      left.lastFocus = focused;
      heir = next.entry();
    } else if (focused.closest(strip.state::equals) != null) {
      heir = next.state;
    }
    if (heir != null) {
      ui.layOut();
      ui.layers.focus(heir, true);
    }
  }

  /** Returns the next header that can be chosen, which is the same one if there is no other. */
  private Header after(Header from, int step) {
    for (int i = 1; i < headers.size(); i++) {
      Header next = headers.get(Math.floorMod(from.index + i * step, headers.size()));
      if (next.isOffered() && next.isEnabled()) {
        return next;
      }
    }
    return from;
  }

  private final class Switch implements TabSwitch {
    @Override
    public void turn(boolean forward) {
      int shown = selected();
      if (shown >= 0) {
        choose(after(headers.get(shown), forward ? 1 : -1));
      }
    }

    @Override
    public WidgetState standInFor(WidgetState widget) {
      if (widget.closest(strip.state::equals) == null) {
        return widget;
      }
      WidgetState shown = headers.get(selected()).state;
      return shown.takesFocus() ? shown : widget;
    }
  }

  private static final class Strip extends Widget<Strip> {
    @Override
    protected Size measure(double maxWidth) {
      return TabRows.measure(state.shownChildren(), theme().spacing() / 2, maxWidth);
    }

    @Override
    protected void layOut() {
      TabRows.place(state.shownChildren(), theme().spacing() / 2, frame());
    }

    @Override
    protected Node draw() {
      return Node.empty();
    }
  }

  private final class Header extends Widget<Header> {
    final int index;
    final Box holder;
    @Nullable WidgetState lastFocus;
    private final CachedText caption;

    Header(int index, CachedText caption, Widget<?> page) {
      this.index = index;
      this.caption = caption;
      holder = Box.column(page).visibleWhen(() -> selected() == index);
      state.visible = () -> page.state.visible.getAsBoolean();
      state.enabled = () -> page.state.enabled.getAsBoolean();
      state.givesCues = true;
      state.yieldsPointer = true;
      if (page.state.id() != null) {
        id(page.state.id() + ".tab");
      }
    }

    boolean isOffered() {
      return state.visible.getAsBoolean();
    }

    /** Returns where the focus was on this page, or else its first control, or else this. */
    WidgetState entry() {
      List<WidgetState> all = FocusSearch.candidates(holder.state);
      if (lastFocus != null && all.contains(lastFocus)) {
        return lastFocus;
      }
      WidgetState first = all.isEmpty() ? state : all.get(0);
      return all.stream()
          .filter(widget -> widget.autofocus)
          .findFirst()
          .orElse(UiLayers.standInFor(first));
    }

    /** It has room for both looks, so that choosing it moves nothing. */
    @Override
    protected Size measure(double maxWidth) {
      double width = 0;
      double height = 0;
      for (Part part : List.of(Part.TAB, Part.TAB_SELECTED)) {
        Text text = caption.text(state, theme().textSize(), maxWidth - Skins.sides(state, part));
        Size size = Skins.around(state, part, text.width(), text.height());
        width = Math.max(width, size.width());
        height = Math.max(height, size.height());
      }
      return new Size(width, height);
    }

    @Override
    protected void layOut() {
      state.mainPart = selected() == index ? Part.TAB_SELECTED : Part.TAB;
    }

    @Override
    protected Node draw() {
      Part part = selected() == index ? Part.TAB_SELECTED : Part.TAB;
      Rect inner = Skins.inset(state, part, frame());
      Text text = caption.text(state, theme().textSize(), inner.width()).centered();
      return Node.group(
          Skins.draw(state, part, frame()),
          Node.text(text, inner.center(), Skins.textColor(state, part)));
    }

    @Override
    protected boolean isFocusable() {
      return true;
    }

    @Override
    protected boolean navigate(Navigation navigation) {
      if (navigation == Navigation.ACCEPT) {
        choose(this);
        return true;
      }
      if (navigation != Navigation.LEFT && navigation != Navigation.RIGHT) {
        return false;
      }
      int step = (navigation == Navigation.RIGHT) != isMirrored() ? 1 : -1;
      Header next = after(this, step);
      // Past either end the focus leaves, for whatever is beside the tabs.
      boolean moves = (next.index - index) * step > 0;
      if (moves) {
        state.ui().layers.focus(next.state, true);
        choose(next);
      }
      return moves;
    }

    @Override
    protected boolean press(Point point) {
      return true;
    }

    @Override
    protected void release(Point point, boolean cancelled) {
      if (state.isClick(point, cancelled)) {
        choose(this);
      }
    }

    @Override
    public String toString() {
      return "Tab \"" + caption.get() + "\"";
    }
  }
}
