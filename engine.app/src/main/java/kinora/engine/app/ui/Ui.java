package kinora.engine.app.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import kinora.engine.api.Bounds;
import kinora.engine.api.Host;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Pointer;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.Insets;
import kinora.engine.app.internal.claim.InputClaims;
import org.jspecify.annotations.Nullable;

/**
 * The widgets on screen: a HUD at the back, one screen over it, and popups in front.
 *
 * <p>An {@code App} drives its UI. A plain world does so itself:
 *
 * <pre>{@code
 * public void update(double dt, Input input) {
 *   Input rest = ui.claim(input);
 *   // ... the game reads rest ...
 *   ui.update(dt);
 * }
 *
 * public Node root() { return Node.group(scene(), ui.node()); }
 * }</pre>
 *
 * <p>Widgets are sized in UI units, of which the shorter side of the visible area has 720 whatever
 * the game's bounds and the window's pixels. The origin is at the centre, with y up.
 */
public final class Ui {
  private static final double SHORT_SIDE = 720;
  private static final double MARGIN = 24;

  final UiLayers layers = new UiLayers(this);

  private final Host host;
  private final InputClaims claims = new InputClaims();
  private final DragAndDrop carrying = new DragAndDrop();
  private final PointerRouter pointing = new PointerRouter(this, claims, carrying);
  private final NavigationRouter steering = new NavigationRouter(this, claims, carrying);
  private final Tooltip tooltip = new Tooltip();
  private Theme theme = Theme.dark();
  private Consumer<Cue> onCue = cue -> {};
  private double scale = 1;
  private Insets insets = Insets.NONE;
  private @Nullable Font defaultFont;
  private @Nullable Predicate<Input> capture;
  private Input lastInput = Input.none();

  /** Whether nothing that could change the layout has run since it was made. */
  private boolean settled;

  private boolean previewing;

  private Ui(Host host) {
    this.host = Objects.requireNonNull(host, "host");
  }

  /** Returns an empty UI with the dark theme. */
  public static Ui of(Host host) {
    return new Ui(host);
  }

  /**
   * Shows a screen, such as a menu, in place of the last one. It sits at its anchor or else in the
   * centre, and if it has anything to focus, the arrows, Enter and their gamepad kin work it.
   */
  public void show(Widget<?> screen) {
    layers.replace(UiLayers.Kind.SCREEN, screen);
  }

  /** Removes the screen and the popups, leaving the HUD. */
  public void hide() {
    layers.remove(layer -> layer.kind != UiLayers.Kind.HUD);
  }

  /**
   * Sets the widgets that stay up during play. They answer the pointer but leave the keyboard and
   * gamepads to the game, except for a text field that has been clicked or given the focus.
   */
  public void setHud(Widget<?> hud) {
    layers.replace(UiLayers.Kind.HUD, hud);
  }

  /** Opens a popup, which dims all that is behind it and keeps the pointer and focus to itself. */
  public void open(Widget<?> popup) {
    layers.add(UiLayers.Kind.POPUP, popup);
  }

  /** Closes the frontmost popup, if there is one. The focus returns to where it was. */
  public void close() {
    List<UiLayers.Layer> all = layers.all();
    layers.remove(
        layer -> layer.kind == UiLayers.Kind.POPUP && layer.equals(all.get(all.size() - 1)));
  }

  /** Returns whether a popup is open. */
  public boolean hasPopup() {
    return layers.isModal();
  }

  /**
   * From the next event, gives all input to a listener in place of the widgets and the game, until
   * the listener returns true. This is how to wait for the key that a player wants to bind. The
   * listener hears each event by itself, and each step that has none.
   */
  public void capture(Predicate<Input> listener) {
    capture = Objects.requireNonNull(listener, "listener");
  }

  /** Returns the widget with an id, hidden or not, looking in the frontmost layer first. */
  public Optional<Widget<?>> find(String id) {
    return Optional.ofNullable(layers.find(Objects.requireNonNull(id, "id")));
  }

  /**
   * Returns the widget with an id, as {@link #find} does.
   *
   * @throws IllegalArgumentException if there is none, or it has another type
   */
  public <W extends Widget<?>> W get(String id, Class<W> type) {
    Widget<?> widget = require(id);
    if (!type.isInstance(widget)) {
      throw new IllegalArgumentException(widget + " is not a " + type.getSimpleName());
    }
    return type.cast(widget);
  }

  /** Returns the centre of the widget with an id, in model units, for a test to point at. */
  public Point locate(String id) {
    return preview(() -> toModel(require(id).frame().center()));
  }

  /**
   * Returns where the first pointer was in the last step, in model units, even over a widget that
   * hides it from the game. This is where to draw a cursor.
   */
  public Optional<Point> pointerPosition() {
    return lastInput.pointer().map(Pointer::position);
  }

  /** Returns the widget that the keyboard and gamepads act on. */
  public Optional<Widget<?>> focused() {
    return Optional.ofNullable(layers.focused());
  }

  /**
   * Gives the focus to the widget with an id, and scrolls it into view.
   *
   * @return false if it is hidden, disabled or of a kind that takes no focus
   */
  public boolean focus(String id) {
    layOut();
    return layers.focus(require(id), true);
  }

  /** Sets what hears the player work the UI, to play sounds. */
  public void onCue(Consumer<Cue> listener) {
    onCue = Objects.requireNonNull(listener, "listener");
  }

  /** Returns the theme. */
  public Theme theme() {
    return theme;
  }

  /** Sets the theme of every widget that has none of its own. */
  public void setTheme(Theme theme) {
    this.theme = Objects.requireNonNull(theme, "theme");
  }

  /** Makes everything larger or smaller, as a player may wish. The default is 1. */
  public void setScale(double scale) {
    this.scale = Require.positive("scale", scale);
  }

  /**
   * Keeps widgets away from the edges of the visible area, by margins in model units. In an app,
   * {@code Display.setSafeArea} decides this.
   */
  public void setSafeArea(double left, double top, double right, double bottom) {
    insets = new Insets(left, top, right, bottom);
  }

  /** Returns a point in UI units as model units. */
  public Point toModel(Point point) {
    return Point.at(point.x() * unit(), point.y() * unit());
  }

  /** Returns a point in model units, such as a pointer's position, as UI units. */
  public Point fromModel(Point point) {
    return Point.at(point.x() / unit(), point.y() / unit());
  }

  /**
   * Lets the widgets act on a step's events, in their order, and returns what they left. A key or
   * button that they take stays hidden until it has been released. A pointer is hidden while it is
   * over a panel or a control, unless the game has a press of it.
   */
  public Input claim(Input input) {
    lastInput = input;
    unsettle();
    return claims.offer(input, this::route);
  }

  private void route(Input event) {
    Predicate<Input> listener = capture;
    if (listener != null) {
      pointing.cancel();
      steering.stop();
      claims.takeAll();
      capture = null;
      if (!listener.test(event) && capture == null) {
        capture = listener;
      }
      unsettle();
    } else {
      if (!settled) {
        layers.mendFocus();
        carrying.cancelIfUnreachable(layers);
      }
      pointing.route(event);
      steering.route(event, host.window());
    }
  }

  /** Advances animation, key repeat and tooltips by so many seconds. */
  public void update(double dt) {
    Require.nonNegative("dt", dt);
    unsettle();
    settle();
    steering.update(dt);
    layers.update(dt, pointing.hovered());
    Widget<?> attended = pointing.isInUse() ? pointing.under() : layers.focused();
    tooltip.update(dt, carrying.isActive() ? null : attended);
  }

  /** Returns the picture, in model units, to draw over everything and under no camera. */
  public Node node() {
    return layers.all().isEmpty() ? Node.empty() : preview(this::draw);
  }

  private Node draw() {
    Node widgets = layers.draw(WidgetSkin.inset(screen(), -1, -1));
    return Node.group(widgets, carrying.draw(layers.focused()), tooltip.draw(safeArea()))
        .scaled(unit());
  }

  /**
   * Reads something from a fresh layout, and then puts the last step's back. A replay is not drawn,
   * so nothing that drawing works out may reach a later step.
   */
  private <T> T preview(Supplier<T> reading) {
    if (previewing) {
      return reading.get();
    }
    previewing = true;
    layers.forEachWidget(widget -> widget.keepLayout());
    try {
      layOut();
      return reading.get();
    } finally {
      layers.forEachWidget(widget -> widget.restoreLayout());
      previewing = false;
    }
  }

  /** Brings frames and focus up to date with whatever callbacks have changed. */
  void settle() {
    if (!settled) {
      layOut();
      layers.mendFocus();
      carrying.cancelIfUnreachable(layers);
      settled = true;
    }
  }

  /** Says that a widget or the game's code has acted, and may have changed anything. */
  void unsettle() {
    settled = false;
  }

  void steered() {
    pointing.rest();
  }

  void cue(Cue cue) {
    onCue.accept(cue);
    unsettle();
  }

  Font defaultFont() {
    if (defaultFont == null) {
      defaultFont = host.assets().defaultFont();
    }
    return defaultFont;
  }

  void layOut() {
    layers.layOut(WidgetSkin.inset(safeArea(), MARGIN, MARGIN));
  }

  /** The model units in one UI unit. */
  private double unit() {
    Bounds visible = host.visibleBounds();
    return scale * Math.min(visible.width(), visible.height()) / SHORT_SIDE;
  }

  private Rect screen() {
    Bounds visible = host.visibleBounds();
    return Rect.centered(Point.ORIGIN, visible.width() / unit(), visible.height() / unit());
  }

  private Rect safeArea() {
    Rect screen = screen();
    double left = screen.minX() + insets.left() / unit();
    double top = screen.maxY() - insets.top() / unit();
    double right = Math.max(left, screen.maxX() - insets.right() / unit());
    return Rect.of(left, Math.min(top, screen.minY() + insets.bottom() / unit()), right, top);
  }

  private Widget<?> require(String id) {
    Optional<Widget<?>> found = find(id);
    if (found.isEmpty()) {
      var ids = new ArrayList<String>();
      layers.forEachWidget(
          widget -> {
            if (widget.id != null && ids.size() < 40) {
              ids.add(widget.id);
            }
          });
      throw new IllegalArgumentException(
          "No widget has the id \"" + id + "\"; those in the UI now are " + ids);
    }
    return found.get();
  }
}
