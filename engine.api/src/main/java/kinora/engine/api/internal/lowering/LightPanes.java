package kinora.engine.api.internal.lowering;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.internal.drawlist.Affine;
import kinora.engine.api.internal.light.Illumination;
import kinora.engine.api.internal.node.ClipNode;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a lit node that are lit apart: the whole, and over it each camera's viewport, in
 * painting order. Otherwise what lies beyond the edge of one view would light and shade the next.
 */
final class LightPanes {
  /** A part, with its light. It is kept from frame to frame. */
  static final class Pane {
    final Illumination illumination = new Illumination();

    /** From the viewport's units to texels. */
    final Affine toTexels = new Affine();

    @Nullable ClipNode viewport;
  }

  private final List<Pane> panes = new ArrayList<>();
  private int size;
  private int width;
  private int height;

  /** Leaves only the whole, with no lights, on a map of some size. */
  void begin(int mapWidth, int mapHeight) {
    while (panes.size() > size) {
      panes.remove(panes.size() - 1);
    }
    size = 0;
    width = mapWidth;
    height = mapHeight;
    add(null);
  }

  Pane add(@Nullable ClipNode viewport) {
    if (size == panes.size()) {
      panes.add(new Pane());
    }
    Pane pane = panes.get(size++);
    pane.viewport = viewport;
    pane.illumination.begin(width, height);
    return pane;
  }

  int size() {
    return size;
  }

  Pane get(int index) {
    return panes.get(index);
  }

  /** Returns the number of a viewport's pane, or 0 if it has none. */
  int indexOf(@Nullable ClipNode viewport) {
    int index = size - 1;
    while (index > 0 && panes.get(index).viewport != viewport) {
      index--;
    }
    return index;
  }
}
