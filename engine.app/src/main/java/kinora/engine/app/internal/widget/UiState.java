package kinora.engine.app.internal.widget;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import kinora.engine.api.Bounds;
import kinora.engine.api.Host;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.Insets;
import kinora.engine.app.internal.claim.InputClaims;
import kinora.engine.app.internal.platform.AppLog;
import kinora.engine.app.ui.Cue;
import kinora.engine.app.ui.Theme;
import kinora.engine.app.ui.Ui;
import org.jspecify.annotations.Nullable;

/** What the widgets of one {@link Ui} share, and when they are laid out. */
public final class UiState {
  private static final double SHORT_SIDE = 720;
  private static final double MARGIN = 24;

  public final Host host;
  public final UiLayers layers = new UiLayers(this);
  public final InputClaims claims = new InputClaims();
  public final DragAndDrop carrying = new DragAndDrop();
  public final Tooltip tooltip = new Tooltip();
  public final ReadingStyle reading = new ReadingStyle();
  public Theme theme = Theme.dark();
  public Consumer<Cue> onCue = cue -> {};
  public double scale = 1;

  /** The control under the pointer, as of the last step. */
  public @Nullable WidgetState hovered;

  /** The widget that has captured the pointer, while the pointer is over it. */
  public @Nullable WidgetState pressed;

  /** The widget under the pointer, or the focused one if the keyboard or a gamepad came last. */
  public @Nullable WidgetState attended;

  /** The widget that has captured the pointer, wherever the pointer is. */
  public @Nullable WidgetState captor;

  /** Where on the screen the pointer is, unless the keyboard or a gamepad was used since. */
  public @Nullable Point pointer;

  /** Counts up, so that a router can tell whether a widget gave a cue of its own. */
  public long cuesGiven;

  /** The actions of tweens that have ended. They wait until no widget is being updated. */
  final Queue<Runnable> tweenEndings = new ArrayDeque<>();

  private final Set<String> warnings = new HashSet<>();
  private Insets insets = Insets.NONE;
  private @Nullable Font defaultFont;

  /** Whether nothing that could change the layout has run since it was made. */
  private boolean settled;

  private boolean previewing;

  public UiState(Host host) {
    this.host = host;
  }

  public void setSafeArea(double left, double top, double right, double bottom) {
    insets = new Insets(left, top, right, bottom);
  }

  public Point fromModel(Point point) {
    return Point.at(point.x() / unit(), point.y() / unit());
  }

  public Node draw() {
    Node widgets = layers.draw(Frames.inset(screen(), -1, -1));
    return Node.group(
            widgets, carrying.draw(layers.focused(), safeArea()), tooltip.draw(safeArea()))
        .scaled(unit());
  }

  /**
   * Reads something from a fresh layout, and then puts the last step's back. A replay is not drawn,
   * so nothing that drawing works out may reach a later step.
   */
  public <T> T preview(Supplier<T> reading) {
    if (previewing) {
      return reading.get();
    }
    previewing = true;
    layers.forEachWidget(WidgetState::keepLayout);
    try {
      layOut();
      return reading.get();
    } finally {
      layers.forEachWidget(WidgetState::restoreLayout);
      previewing = false;
    }
  }

  boolean isPreviewing() {
    return previewing;
  }

  /** Brings frames and focus up to date with whatever callbacks have changed. */
  public void settle() {
    if (!settled) {
      layOut();
      mend();
      settled = true;
    }
  }

  /** Brings the focus, and what is being carried, up to date without a layout for its own sake. */
  public void mend() {
    if (!settled) {
      layers.mendFocus();
      carrying.cancelIfUnreachable(layers);
    }
  }

  /** Runs the actions of the tweens that have ended, and builds the rows that they call for. */
  public void runTweenEndings() {
    if (!tweenEndings.isEmpty()) {
      for (int left = tweenEndings.size(); left > 0 && !tweenEndings.isEmpty(); left--) {
        tweenEndings.remove().run();
      }
      unsettle();
      buildRows();
    }
  }

  /** Lays out, if drawing would otherwise miss rows of a list, which it may not build. */
  public void buildRows() {
    if (layers.all().stream().anyMatch(layer -> lacksRows(layer.root))) {
      layOut();
      unsettle();
    }
  }

  private static boolean lacksRows(WidgetState widget) {
    RowsInView built = widget.scroller == null ? null : widget.scroller.built();
    if (built != null && widget.isVisible() && built.rows.areOutOfDate()) {
      return true;
    }
    List<WidgetState> children = widget.allChildren();
    for (int i = 0; i < children.size(); i++) {
      if (lacksRows(children.get(i))) {
        return true;
      }
    }
    return false;
  }

  /** Says that a widget or the game's code has acted, and may have changed anything. */
  public void unsettle() {
    settled = false;
  }

  public void cue(Cue cue) {
    cuesGiven++;
    onCue.accept(cue);
    unsettle();
  }

  /** Returns the font of the language, backed by a theme's or else the built-in one. */
  public Font font(@Nullable Font themes) {
    return reading.font(themes != null ? themes : defaultFont());
  }

  /** Logs a fault that drawing would meet again in every frame. */
  public void warnOnce(String message) {
    if (warnings.add(message)) {
      AppLog.warn(message);
    }
  }

  public Font defaultFont() {
    if (defaultFont == null) {
      defaultFont = host.assets().defaultFont();
    }
    return defaultFont;
  }

  public void layOut() {
    layers.layOut(layoutSpace());
  }

  Rect layoutSpace() {
    return Frames.inset(safeArea(), MARGIN, MARGIN);
  }

  /** The model units in one UI unit. */
  public double unit() {
    Bounds visible = host.visibleBounds();
    return scale * Math.min(visible.width(), visible.height()) / SHORT_SIDE;
  }

  private Rect screen() {
    Bounds visible = host.visibleBounds();
    return Rect.centered(Point.ORIGIN, visible.width() / unit(), visible.height() / unit());
  }

  private Rect safeArea() {
    Rect screen = screen();
    Insets margins = SafeMargins.atLeast(insets, host);
    double left = screen.minX() + margins.left() / unit();
    double top = screen.maxY() - margins.top() / unit();
    double right = Math.max(left, screen.maxX() - margins.right() / unit());
    return Rect.of(left, Math.min(top, screen.minY() + margins.bottom() / unit()), right, top);
  }
}
