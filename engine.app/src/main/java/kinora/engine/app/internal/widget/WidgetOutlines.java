package kinora.engine.app.internal.widget;

import kinora.engine.api.Inspector;
import kinora.engine.api.Outliner;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Polygon;
import kinora.engine.api.shape.Rect;
import org.jspecify.annotations.Nullable;

/** Gives the debug overlay the frames of a UI's widgets, as they are posed and clipped. */
public final class WidgetOutlines {
  private static final Color CONTAINER = Color.rgb(0x8C9EFF);
  private static final Color CONTROL = Color.rgb(0x4FE3E0);
  private static final Color OTHER = Color.rgb(0xD8DEEE);
  private static final Color FOCUSED = Color.rgb(0x9BFF4F);
  private static final Color POINTED_AT = Color.rgb(0xFF6BD6);

  private final Outliner out;
  private final @Nullable WidgetState focused;

  /** The last widget, and so the frontmost, that was found under the pointer. */
  private @Nullable WidgetState pointedAt;

  private WidgetOutlines(Outliner out, @Nullable WidgetState focused) {
    this.out = out;
    this.focused = focused;
  }

  /** Returns a UI's picture, which is in model units, with its outlines in a debug build. */
  public static Node over(Node picture, UiState ui) {
    Inspector inspector = ui.host.inspector();
    if (!inspector.isEnabled()) {
      return picture;
    }
    // The picture's layout has been put back by the time that they are drawn.
    Node outlines =
        inspector.outlines(
            Inspector.WIDGETS,
            out -> ui.preview(() -> new WidgetOutlines(out, ui.layers.focused()).outline(ui)));
    return Node.group(picture, outlines.scaled(ui.unit()));
  }

  private WidgetOutlines outline(UiState ui) {
    for (UiLayers.Layer layer : ui.layers.all()) {
      if (layer.root.isVisible()) {
        // The pointer reaches nothing behind a popup.
        pointedAt = layer.kind == UiLayers.Kind.POPUP ? null : pointedAt;
        outline(layer.root);
      }
    }
    WidgetState named = pointedAt;
    if (named != null) {
      highlight(named, named.parent);
      out.pointer().ifPresent(at -> out.label(describe(named), at.translated(6, 6), POINTED_AT));
    }
    return this;
  }

  private void outline(WidgetState widget) {
    Polygon frame = posed(widget);
    if (widget.equals(focused)) {
      out.highlight(frame, FOCUSED);
    } else {
      boolean holds = !widget.allChildren().isEmpty();
      out.shape(frame, widget.isControl() ? CONTROL : holds ? CONTAINER : OTHER);
    }
    if (out.pointer().filter(frame::contains).isPresent()) {
      pointedAt = widget;
    }
    if (widget.scrolls()) {
      out.clipped(frame, () -> outlineChildren(widget));
    } else {
      outlineChildren(widget);
    }
  }

  private void outlineChildren(WidgetState widget) {
    for (WidgetState child : widget.placement.childrenBackToFront()) {
      if (!widget.scrolls() || child.placement.boxIn(widget).intersects(widget.frame())) {
        outline(child);
      }
    }
  }

  /** Picks a widget out, inside the lists from one of its ancestors up. */
  private void highlight(WidgetState widget, @Nullable WidgetState ancestor) {
    WidgetState list = ancestor == null ? null : ancestor.closest(WidgetState::scrolls);
    if (list == null) {
      out.highlight(posed(widget), POINTED_AT);
    } else {
      out.clipped(posed(list), () -> highlight(widget, list.parent));
    }
  }

  private static Polygon posed(WidgetState widget) {
    Rect frame = widget.frame();
    return Polygon.of(
        widget.placement.toScreen(Point.at(frame.minX(), frame.minY())),
        widget.placement.toScreen(Point.at(frame.maxX(), frame.minY())),
        widget.placement.toScreen(Point.at(frame.maxX(), frame.maxY())),
        widget.placement.toScreen(Point.at(frame.minX(), frame.maxY())));
  }

  /** Names a widget, and the nearest above it that has an id if it has none itself. */
  private static String describe(WidgetState widget) {
    WidgetState known = widget.closest(each -> each.id() != null);
    String within = known == null || known.equals(widget) ? "" : " in " + known.widget();
    Rect frame = widget.frame();
    return "%s%s, %d x %d"
        .formatted(widget.widget(), within, Math.round(frame.width()), Math.round(frame.height()));
  }
}
