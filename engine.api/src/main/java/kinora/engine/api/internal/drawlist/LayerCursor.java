package kinora.engine.api.internal.drawlist;

import kinora.engine.api.backend.Layer;
import kinora.engine.api.scene.Blend;

/** Reads a layer: after the extent, its opacity and blend mode. */
public final class LayerCursor extends ExtentCursor implements Layer {
  static final int SIZE = 4;
  private static final Blend[] BLENDS = Blend.values();

  LayerCursor(RecordedDrawList list) {
    super(list);
  }

  @Override
  public int opacity() {
    return low(3);
  }

  @Override
  public Blend blend() {
    return BLENDS[high(3)];
  }
}
