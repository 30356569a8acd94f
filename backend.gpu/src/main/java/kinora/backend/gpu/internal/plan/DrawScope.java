package kinora.backend.gpu.internal.plan;

import kinora.backend.gpu.internal.atlas.RenderTexture;
import kinora.engine.api.internal.geometry.PixelBox;
import kinora.engine.api.scene.Blend;
import org.jspecify.annotations.Nullable;

/** The frame, or an open scissor, clip or layer: where its contents go, and how to end it. */
final class DrawScope {
  /** The pixels of the frame that may change. */
  final PixelBox visible = new PixelBox();

  /** The number of open layers, and the way from the frame's pixels to the innermost one's. */
  int level;

  int shiftX;
  int shiftY;

  /** For a clip: what lay under it, and the quads that cover its outside. Otherwise null. */
  @Nullable RenderTexture saved;

  int firstQuad;
  int endQuad;

  /** For a layer: how it lands on what lies below. */
  int opacity;

  Blend blend = Blend.NORMAL;

  void openWithin(DrawScope outer, int left, int top, int right, int bottom) {
    visible.set(left, top, right, bottom);
    visible.narrowTo(outer.visible);
    level = outer.level;
    shiftX = outer.shiftX;
    shiftY = outer.shiftY;
    saved = null;
  }
}
