package kinora.engine.app.internal.widget;

import java.util.function.IntFunction;
import java.util.function.IntSupplier;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.ui.Cue;
import kinora.engine.app.ui.Navigation;
import kinora.engine.app.ui.Part;
import kinora.engine.app.ui.ScrollList;
import kinora.engine.app.ui.Size;

/** The open menu of a drop-down: where it lies, and how keys move through it. */
public final class OptionMenu {
  /** The rows that show at once. Half of one says that there are more. */
  private static final double MOST_ROWS = 9.5;

  /** With room for fewer rows than this on either side, it covers the drop-down. */
  private static final double FEWEST_ROWS = 2.5;

  /** So many options about the chosen one decide the width, and a wider one is squeezed. */
  private static final int MEASURED = 200;

  private static final double GAP = 6;

  /** The seconds after which a letter begins a new search. */
  private static final double SEARCH_PAUSE = 1;

  /**
   * What a menu offers.
   *
   * @param focused gives the index of the option that has the focus
   */
  public record Options(int count, IntFunction<CachedText> words, IntSupplier focused) {}

  final WidgetState opener;
  private final Options options;
  private final ScrollList list;
  private final Size row;
  private String sought = "";
  private double sinceTyped;

  public OptionMenu(WidgetState opener, Options options, int chosen, ScrollList list) {
    this.opener = opener;
    this.options = options;
    this.list = list;
    int first = Math.max(0, Math.min(chosen - MEASURED / 2, options.count - MEASURED));
    double width = 0;
    double height = 0;
    for (int i = first; i < Math.min(options.count, first + MEASURED); i++) {
      var text = options.words.apply(i).text(opener, opener.theme().textSize(), Double.MAX_VALUE);
      width = Math.max(width, text.width());
      height = Math.max(height, text.height());
    }
    Size plain = Skins.around(opener, Part.MENU_ITEM, width, height);
    Size marked = Skins.around(opener, Part.MENU_ITEM_SELECTED, width, height);
    row =
        new Size(
            Math.max(plain.width(), marked.width()), Math.max(plain.height(), marked.height()));
  }

  public Size rowSize() {
    return row;
  }

  /**
   * Returns the menu's frame: under a part of the drop-down, or over it if more rows fit there, and
   * always on the screen. Their trailing sides are in line.
   */
  public Rect frameBeside(Rect part) {
    Rect space = opener.ui().layoutSpace();
    Rect beside = Pose.around(part, opener.placement.posesUpTo(null, false));
    double below = beside.minY() - GAP - space.minY();
    double above = space.maxY() - beside.maxY() - GAP;
    double wanted = height(MOST_ROWS);
    boolean down = below >= wanted || below >= above;
    double room = down ? below : above;
    double height = Math.min(wanted, room >= height(FEWEST_ROWS) ? room : space.height());
    height = Math.min(height, space.height());
    boolean scrolls = height < height(options.count) - 0.01;
    double bar = scrolls ? ScrollBar.gutter(opener) : 0;
    double width = row.width() + bar + Skins.sides(opener, Part.MENU);
    width = Math.min(space.width(), Math.max(beside.width(), width));
    double left = opener.isMirrored() ? beside.minX() : beside.maxX() - width;
    double bottom = down ? beside.minY() - GAP - height : beside.maxY() + GAP;
    left = Frames.clamp(left, space.minX(), space.maxX() - width);
    bottom = Frames.clamp(bottom, space.minY(), space.maxY() - height);
    return Rect.of(left, bottom, left + width, bottom + height);
  }

  private double height(double rows) {
    var content = new Size(0, Math.min(rows, options.count) * row.height());
    return Skins.snug(opener, Part.MENU, content).height();
  }

  public void update(double dt) {
    sinceTyped += dt;
  }

  /** Moves by one option, and round from one end to the other. */
  public boolean navigate(Navigation navigation) {
    int step =
        switch (navigation) {
          case UP, PREVIOUS -> -1;
          case DOWN, NEXT -> 1;
          default -> 0;
        };
    sought = "";
    goTo(Math.floorMod(options.focused.getAsInt() + step, options.count));
    return navigation != Navigation.BACK;
  }

  public void turnPage(boolean down) {
    int rows = Math.max(1, (int) (list.frame().height() / Math.max(1, row.height())));
    int wanted = options.focused.getAsInt() + (down ? rows : -rows);
    goTo(Math.max(0, Math.min(options.count - 1, wanted)));
  }

  public void goToEnd(boolean last) {
    goTo(last ? options.count - 1 : 0);
  }

  /** Returns whether a search is being typed, so that a space is part of it and picks nothing. */
  public boolean isSearching() {
    return sinceTyped <= SEARCH_PAUSE && !sought.isEmpty();
  }

  /** Goes to the next option that begins as the player has typed. One letter again goes on. */
  public void search(String typed) {
    boolean anew = !isSearching();
    sinceTyped = 0;
    if (!anew && find(sought + typed, 0)) {
      sought += typed;
    } else if (anew || sought.equalsIgnoreCase(typed)) {
      sought = typed;
      find(typed, 1);
    } else {
      sought += typed;
    }
  }

  private boolean find(String start, int skipped) {
    int from = options.focused.getAsInt() + skipped;
    for (int i = 0; i < options.count; i++) {
      int index = (from + i) % options.count;
      String words = options.words.apply(index).get().strip();
      if (words.regionMatches(true, 0, start, 0, start.length())) {
        goTo(index);
        return true;
      }
    }
    return false;
  }

  private void goTo(int index) {
    if (index != options.focused.getAsInt()) {
      list.focusRow(index);
      opener.cue(Cue.MOVE);
    }
  }
}
