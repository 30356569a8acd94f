package kinora.engine.api.backend;

import kinora.engine.api.internal.drawlist.LayerCursor;
import kinora.engine.api.scene.Blend;

/** A run of operations that is drawn in isolation. Its extent holds all that shows of them. */
public sealed interface Layer extends Extent permits LayerCursor {
  /** Returns the factor on all four channels of the layer, from 0 to 255. */
  int opacity();

  /** Returns how the layer combines with what lies below. */
  Blend blend();
}
