package kinora.engine.api.internal.lowering;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.backend.Target;
import kinora.engine.api.internal.drawlist.Affine;
import kinora.engine.api.internal.geometry.PixelBox;
import kinora.engine.api.internal.node.BaseNode;
import kinora.engine.api.internal.node.ClipNode;
import kinora.engine.api.shape.Rect;
import org.jspecify.annotations.Nullable;

/** Records lit nodes: each is drawn apart, and multiplied by its light map, enlarged. */
final class LightLowering {
  /** A map has at most this many texels over the screen, so its cost is the same on any display. */
  private static final double MOST_TEXELS = 640 * 360;

  private final Lowering lowering;
  private final ListRecorder canvas;

  /** One for each lit node of a frame, since a backend reads the maps when the frame has ended. */
  private final List<LightGatherer> gatherers = new ArrayList<>();

  private final Affine placed = new Affine();
  private final Affine fromTexels = new Affine();
  private final Affine framed = new Affine();
  private int used;

  LightLowering(Lowering lowering) {
    this.lowering = lowering;
    canvas = lowering.canvas;
  }

  void beginFrame() {
    if (gatherers.size() > used + 1) {
      gatherers.remove(gatherers.size() - 1);
    }
    used = 0;
  }

  /** Returns the part of a node that is in view, lit, as it lies at the capture's box. */
  @Nullable Target draw(
      EffectCapture content, BaseNode node, Affine m, int ambient, boolean linear) {
    if (!content.place(node, m, 0, canvas.view, 1)) {
      return null;
    }
    PixelBox box = content.box;
    PixelBox screen = canvas.screen;
    double pixels =
        Math.max(1.0 * box.width() * box.height() / 2, 1.0 * screen.width() * screen.height());
    int texel = (int) Math.ceil(Math.sqrt(pixels / MOST_TEXELS));
    // Texels keep their places on the surface as the box moves, and there is one more for
    // filtering.
    int left = Math.floorDiv(box.left, texel) - 1;
    int top = Math.floorDiv(box.top, texel) - 1;
    int width = Math.floorDiv(box.right - 1, texel) + 2 - left;
    int height = Math.floorDiv(box.bottom - 1, texel) + 2 - top;
    if (used == gatherers.size()) {
      gatherers.add(new LightGatherer());
    }
    LightGatherer lights = gatherers.get(used++);
    lights.panes.begin(width, height);
    lights.toTexels.set(1.0 / texel, 0, 0, 1.0 / texel, -left - 0.5, -top - 0.5);
    lights.outerOpacity = canvas.opacity;
    lights.gather(node, m, 1, null);
    LightGatherer outer = lowering.gatherer;
    lowering.gatherer = lights;
    Target drawn = content.draw(node, linear);
    lowering.gatherer = outer;
    if (drawn == null) {
      return null;
    }
    canvas.beginTarget(box.width(), box.height());
    placed.set(width * texel, 0, 0, height * texel, left * texel - box.left, top * texel - box.top);
    fromTexels.set(texel, 0, 0, texel, placed.tx + texel / 2.0, placed.ty + texel / 2.0);
    for (int i = 0; i < lights.panes.size(); i++) {
      shine(lights.panes.get(i), ambient);
    }
    Target light = canvas.endTarget();
    return light == null ? null : canvas.frame.passes().light(drawn, light);
  }

  /** Draws a pane's map over its part of the current target. */
  private void shine(LightPanes.Pane pane, int ambient) {
    int depth = canvas.depth();
    ClipNode viewport = pane.viewport;
    if (viewport == null
        || canvas.clipToViewport(
            (Rect) viewport.shape, framed.product(fromTexels, pane.toTexels))) {
      Bitmap map = pane.illumination.finish(ambient);
      lowering.sprites.target(map, pane.illumination.area, placed, -1, 0, true);
    }
    canvas.closeTo(depth);
  }
}
