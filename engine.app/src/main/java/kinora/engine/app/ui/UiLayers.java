package kinora.engine.app.ui;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Rect;
import org.jspecify.annotations.Nullable;

/** What a UI shows, from back to front: the HUD, the screen, the popups. Each keeps its focus. */
final class UiLayers {
  private static final double FADE_SECONDS = 0.14;
  private static final Color SCRIM = Color.rgb(0x05070F);

  enum Kind {
    HUD,
    SCREEN,
    POPUP
  }

  static final class Layer {
    final Kind kind;
    final Widget<?> root;
    private @Nullable Widget<?> focus;
    private int focusIndex = -1;
    private double opacity;

    private Layer(Kind kind, Widget<?> root, double opacity) {
      this.kind = kind;
      this.root = root;
      this.opacity = opacity;
    }
  }

  private final Ui ui;
  private List<Layer> layers = List.of();
  private @Nullable Widget<?> lastFocused;

  /** Until time passes nothing could finish fading in, so nothing starts to. */
  private boolean running;

  UiLayers(Ui ui) {
    this.ui = ui;
  }

  /** Returns a snapshot, back to front, that callbacks cannot disturb. */
  List<Layer> all() {
    return layers;
  }

  void add(Kind kind, Widget<?> root) {
    root.requireFree();
    root.owner = ui;
    var grown = new ArrayList<>(layers);
    grown.add(new Layer(kind, root, running && kind != Kind.HUD ? 0 : 1));
    grown.sort(Comparator.comparing(layer -> layer.kind));
    layers = List.copyOf(grown);
  }

  /** Replaces the HUD or the screen, and leaves things as they were if the widget is refused. */
  void replace(Kind kind, Widget<?> root) {
    if (layers.stream().noneMatch(layer -> layer.kind == kind && layer.root.equals(root))) {
      add(kind, root);
      remove(layer -> layer.kind == kind && !layer.root.equals(root));
    }
  }

  void remove(Predicate<Layer> which) {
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
  @Nullable Layer active() {
    Layer top = top();
    boolean inHud = top != null && top.kind != Kind.POPUP && layers.get(0).kind == Kind.HUD;
    return inHud && layers.get(0).focus != null ? layers.get(0) : top;
  }

  boolean isModal() {
    Layer top = top();
    return top != null && top.kind == Kind.POPUP;
  }

  /** Returns whether the pointer can reach a widget. */
  boolean reaches(Widget<?> widget) {
    Layer top = top();
    return top != null
        && ui.equals(widget.findUi())
        && widget.isVisible()
        && widget.isEnabled()
        && (top.kind != Kind.POPUP || widget.isInside(top.root));
  }

  @Nullable Widget<?> focused() {
    Layer active = active();
    return active == null ? null : active.focus;
  }

  /** Moves the focus of a widget's layer. In the HUD only a text field can have it. */
  boolean focus(Widget<?> widget, boolean reveal) {
    for (Layer layer : layers) {
      boolean allowed = layer.kind != Kind.HUD || widget instanceof TextField;
      if (allowed && widget.isInside(layer.root) && widget.takesFocus() && widget.isVisible()) {
        ui.unsettle();
        layer.focus = widget;
        layer.focusIndex = FocusSearch.candidates(layer.root).indexOf(widget);
        for (Widget<?> up = widget.parent; reveal && up != null; up = up.parent) {
          if (up instanceof ScrollList list) {
            list.reveal(widget.frame());
          }
        }
        return true;
      }
    }
    return false;
  }

  void leaveHud() {
    if (!layers.isEmpty() && layers.get(0).kind == Kind.HUD) {
      layers.get(0).focus = null;
      ui.unsettle();
    }
  }

  void layOut(Rect space) {
    for (Layer layer : layers) {
      if (layer.root.isVisible()) {
        layer.root.forEachInTree(widget -> widget.forgetSizes());
        BoxLayout.anchor(layer.root, space);
      }
    }
  }

  /** Visits every widget, hidden or not. */
  void forEachWidget(Consumer<Widget<?>> visitor) {
    layers.forEach(layer -> layer.root.forEachInTree(visitor));
  }

  /** Returns the widget with an id, looking in the frontmost layer first. */
  @Nullable Widget<?> find(String id) {
    Widget<?> found = null;
    for (int i = layers.size() - 1; i >= 0 && found == null; i--) {
      found = layers.get(i).root.findById(id);
    }
    return found;
  }

  /** Gives the focus to a new layer's first widget, or to the neighbour of one that has gone. */
  void mendFocus() {
    for (Layer layer : layers) {
      Widget<?> now = layer.focus;
      if (now != null && now.isInside(layer.root) && now.isVisible() && now.takesFocus()) {
        continue;
      }
      layer.focus = null;
      List<Widget<?>> all = layer.kind == Kind.HUD ? List.of() : FocusSearch.candidates(layer.root);
      if (!all.isEmpty()) {
        ui.layOut();
        Widget<?> next = all.get(Math.max(0, Math.min(layer.focusIndex, all.size() - 1)));
        for (Widget<?> widget : all) {
          if (widget.autofocus && layer.focusIndex < 0) {
            next = widget;
          }
        }
        focus(next, true);
      }
    }
    Widget<?> now = focused();
    if (lastFocused instanceof TextField field && !field.equals(now)) {
      field.stopSpelling();
    }
    lastFocused = now;
  }

  void update(double dt, @Nullable Widget<?> hovered) {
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
        if (layer.kind == Kind.POPUP) {
          nodes.add(Node.fill(screen, SCRIM.withAlpha(0.62 * (1 - rest))));
        }
        Node node = layer.root.render();
        nodes.add(rest > 0 ? node.translated(0, -12 * rest).faded(1 - rest) : node);
      }
    }
    return Node.group(nodes);
  }
}
