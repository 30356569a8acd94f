package kinora.engine.api.internal.node;

import java.util.Objects;
import kinora.engine.api.internal.light.LightSource;
import kinora.engine.api.scene.Light;

/** A light. It draws nothing itself, so its box is empty. */
public final class LightNode extends BaseNode {
  public final LightSource light;

  public LightNode(Light source) {
    light = (LightSource) Objects.requireNonNull(source, "light");
    lighting = true;
  }
}
