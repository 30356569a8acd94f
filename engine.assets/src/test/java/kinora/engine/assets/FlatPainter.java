package kinora.engine.assets;

import kinora.engine.api.backend.Layer;
import kinora.engine.api.backend.Outline;
import kinora.engine.api.backend.Painter;

/** A painter for a test that asks only what is drawn, whatever clips or fades it. */
interface FlatPainter extends Painter {
  @Override
  default void pushClip(Outline outline) {}

  @Override
  default void popClip() {}

  @Override
  default void pushLayer(Layer layer) {}

  @Override
  default void popLayer() {}
}
