package kinora.engine.app.internal.widget;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.ui.Part;
import kinora.engine.app.ui.Skin;
import org.jspecify.annotations.Nullable;

/**
 * What a UI shows, from back to front: the HUD, the screen, the popups, and the menu of a
 * drop-down. Each keeps its focus.
 */
public final class UiLayers {
  private static final double FADE_SECONDS = 0.14;

  /** How far the root of a menu's layer reaches past the safe area: beyond any screen's edge. */
  private static final double EVERYWHERE = 1e6;

  public enum Kind {
    HUD,
    SCREEN,

    /** Keeps the pointer and the focus to itself, as the menu of a drop-down does too. */
    POPUP
  }

  public static final class Layer {
    public final Kind kind;
    public final WidgetState root;

    /** Only the layer of a drop-down's menu has one. */
    public final @Nullable OptionMenu menu;

    private @Nullable WidgetState focus;
    private int focusIndex = -1;
    private double opacity;

    private Layer(Kind kind, WidgetState root, @Nullable OptionMenu menu, double opacity) {
      this.kind = kind;
      this.root = root;
      this.menu = menu;
      this.opacity = opacity;
    }

    private boolean isPopup() {
      return kind == Kind.POPUP && menu == null;
    }

    private boolean keepsFocus() {
      return focus != null && focus.isInside(root) && focus.isVisible() && focus.takesFocus();
    }

    private List<WidgetState> candidates() {
      return kind == Kind.HUD ? List.of() : FocusSearch.candidates(root);
    }
  }

  private final UiState ui;
  private List<Layer> layers = List.of();
  private @Nullable WidgetState lastFocused;

  /** Until time passes nothing could finish fading in, so nothing starts to. */
  private boolean running;

  UiLayers(UiState ui) {
    this.ui = ui;
  }

  /** Returns a snapshot, back to front, that callbacks cannot disturb. */
  public List<Layer> all() {
    return layers;
  }

  public void add(Kind kind, WidgetState root) {
    add(kind, root, null);
  }

  /** Opens a menu, which lasts while the player could work the drop-down that opened it. */
  public void openMenu(WidgetState root, OptionMenu menu) {
    root.visible = () -> isUncovered(menu.opener);
    dress(root, menu.opener);
    add(Kind.POPUP, root, menu);
  }

  /** Returns whether the pointer would reach a widget if no menu were open. */
  private boolean isUncovered(WidgetState widget) {
    for (int i = layers.size() - 1; i >= 0; i--) {
      Layer layer = layers.get(i);
      if (widget.isInside(layer.root)) {
        return widget.isVisible() && widget.takesFocus();
      }
      if (layer.isPopup() && layer.root.isVisible()) {
        return false;
      }
    }
    return false;
  }

  private static void dress(WidgetState menu, WidgetState opener) {
    menu.ownTheme = opener.theme();
    menu.leftToRight = !opener.isMirrored();
  }

  private void add(Kind kind, WidgetState root, @Nullable OptionMenu menu) {
    root.requireFree();
    if (kind == Kind.POPUP) {
      remove(layer -> layer.menu != null);
    }
    root.owner = ui;
    var grown = new ArrayList<>(layers);
    grown.add(new Layer(kind, root, menu, running && kind != Kind.HUD ? 0 : 1));
    grown.sort(Comparator.comparing(layer -> layer.kind));
    layers = List.copyOf(grown);
  }

  /** Replaces the HUD or the screen, and leaves things as they were if the widget is refused. */
  public void replace(Kind kind, WidgetState root) {
    if (layers.stream().noneMatch(layer -> layer.kind == kind && layer.root.equals(root))) {
      add(kind, root);
      remove(layer -> layer.kind == kind && !layer.root.equals(root));
    }
  }

  public void remove(Predicate<Layer> which) {
    layers.stream().filter(which).forEach(layer -> layer.root.owner = null);
    layers = layers.stream().filter(layer -> layer.root.owner != null).toList();
  }

  /** Returns the frontmost layer that is visible. */
  @Nullable Layer top() {
    for (int i = layers.size() - 1; i >= 0; i--) {
      if (layers.get(i).root.isVisible()) {
        return layers.get(i);
      }
    }
    return null;
  }

  /** Returns the layer that the keyboard acts on: the top one, unless a HUD field is in use. */
  public @Nullable Layer active() {
    Layer top = top();
    boolean inHud = top != null && top.kind != Kind.POPUP && layers.get(0).kind == Kind.HUD;
    return inHud && layers.get(0).focus != null ? layers.get(0) : top;
  }

  /** Returns whether a popup is open. A drop-down's menu is none, as the game did not open it. */
  public boolean hasPopup() {
    return layers.stream().anyMatch(layer -> layer.isPopup() && layer.root.isVisible());
  }

  /** Closes the frontmost popup, if there is one. */
  public void closePopup() {
    layers.stream().filter(Layer::isPopup).reduce((a, b) -> b).ifPresent(it -> remove(it::equals));
  }

  /** Returns whether a popup or a menu keeps the pointer to itself. */
  public boolean isModal() {
    Layer top = top();
    return top != null && top.kind == Kind.POPUP;
  }

  /** Returns whether the pointer can reach a widget. */
  public boolean reaches(WidgetState widget) {
    Layer top = top();
    return top != null
        && ui.equals(widget.findUi())
        && widget.isVisible()
        && widget.isEnabled()
        && (top.kind != Kind.POPUP || widget.isInside(top.root));
  }

  public @Nullable WidgetState focused() {
    Layer active = active();
    return active == null ? null : active.focus;
  }

  /** Returns the focus of a widget's layer, even while another layer covers it. */
  public @Nullable WidgetState focusBeside(WidgetState widget) {
    for (Layer layer : layers) {
      if (widget.isInside(layer.root)) {
        return layer.focus;
      }
    }
    return null;
  }

  /** Returns the widget that takes the focus when keys lead it to one, which is mostly that one. */
  public static WidgetState standInFor(WidgetState widget) {
    WidgetState around = widget.closest(up -> up.tabs != null);
    return around == null || around.tabs == null ? widget : around.tabs.standInFor(widget);
  }

  /** Moves the focus of a widget's layer. In the HUD only a text field can have it. */
  public boolean focus(WidgetState widget, boolean reveal) {
    for (Layer layer : layers) {
      boolean allowed = layer.kind != Kind.HUD || widget.editor != null;
      if (allowed && widget.isInside(layer.root) && widget.takesFocus() && widget.isVisible()) {
        ui.unsettle();
        layer.focus = widget;
        layer.focusIndex = FocusSearch.candidates(layer.root).indexOf(widget);
        if (reveal) {
          FocusSearch.reveal(widget);
        }
        return true;
      }
    }
    return false;
  }

  public void leaveHud() {
    if (!layers.isEmpty() && layers.get(0).kind == Kind.HUD) {
      layers.get(0).focus = null;
      ui.unsettle();
    }
  }

  void layOut(Rect space) {
    for (Layer layer : layers) {
      if (layer.root.isVisible()) {
        layer.root.forEachInTree(widget -> widget.measured.clear());
        if (layer.menu == null) {
          BoxLayout.anchor(layer.root, space);
        } else {
          dress(layer.root, layer.menu.opener);
          layer.root.placeExactly(Frames.inset(space, -EVERYWHERE, -EVERYWHERE));
        }
      }
    }
  }

  /** Visits every widget, hidden or not. */
  void forEachWidget(Consumer<WidgetState> visitor) {
    layers.forEach(layer -> layer.root.forEachInTree(visitor));
  }

  List<WidgetState> widgets() {
    var all = new ArrayList<WidgetState>();
    forEachWidget(all::add);
    return all;
  }

  /** Returns the widget with an id, and throws if there is none. */
  public WidgetState require(String id) {
    WidgetState found = find(id);
    if (found == null) {
      var ids = widgets().stream().map(WidgetState::id).filter(Objects::nonNull).limit(40).toList();
      throw new IllegalArgumentException(
          "No widget has the id \"" + id + "\"; those in the UI now are " + ids);
    }
    return found;
  }

  /** Returns the widget with an id, looking in the frontmost layer first. */
  public @Nullable WidgetState find(String id) {
    Objects.requireNonNull(id, "id");
    WidgetState found = null;
    for (int i = layers.size() - 1; i >= 0 && found == null; i--) {
      found = layers.get(i).root.findById(id);
    }
    return found;
  }

  /** Gives the focus to a new layer's first widget, or to the neighbour of one that has gone. */
  void mendFocus() {
    Layer front = layers.isEmpty() ? null : layers.get(layers.size() - 1);
    if (front != null && front.menu != null && !front.root.isVisible()) {
      remove(front::equals);
    }
    for (Layer layer : layers) {
      boolean needsLayout =
          !layer.keepsFocus() && (layer.focus != null || !layer.candidates().isEmpty());
      if (needsLayout) {
        // It builds a list's rows, and may hand the focus to one of them.
        ui.layOut();
      }
      if (!layer.keepsFocus()) {
        refocus(layer);
      }
    }
    WidgetState now = focused();
    if (lastFocused != null && lastFocused.editor != null && !lastFocused.equals(now)) {
      lastFocused.editor.leave();
    }
    lastFocused = now;
  }

  private void refocus(Layer layer) {
    layer.focus = null;
    List<WidgetState> all = layer.candidates();
    if (!all.isEmpty()) {
      WidgetState next = all.get(Math.max(0, Math.min(layer.focusIndex, all.size() - 1)));
      for (WidgetState widget : all) {
        if (widget.autofocus && layer.focusIndex < 0) {
          next = widget;
        }
      }
      // The first focus must not undo a scroll that the game has asked of a list.
      boolean isFirst = layer.focusIndex < 0 && !next.autofocus;
      WidgetState shown = isFirst ? FocusSearch.firstInView(next) : null;
      focus(standInFor(shown != null ? shown : next), shown == null);
    }
  }

  public void update(double dt, @Nullable WidgetState hovered) {
    running = true;
    for (Layer layer : layers) {
      layer.opacity = Math.min(1, layer.opacity + dt / FADE_SECONDS);
      if (layer.root.owner != null && layer.root.isVisible()) {
        layer.root.advance(dt, focused(), hovered);
      }
    }
  }

  Node draw(Rect screen) {
    var nodes = new ArrayList<Node>();
    for (Layer layer : layers) {
      if (layer.root.isVisible()) {
        double rest = (1 - layer.opacity) * (1 - layer.opacity);
        if (layer.isPopup()) {
          Node dimmer = Skins.draw(layer.root.theme(), Part.DIMMER, Skin.State.NORMAL, screen);
          nodes.add(rest > 0 ? dimmer.faded(1 - rest) : dimmer);
        }
        Node node = layer.root.render();
        nodes.add(rest > 0 ? node.translated(0, -12 * rest).faded(1 - rest) : node);
      }
    }
    return Node.group(nodes);
  }
}
