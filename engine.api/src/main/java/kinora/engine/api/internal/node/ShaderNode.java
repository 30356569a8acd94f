package kinora.engine.api.internal.node;

import java.util.Objects;
import kinora.engine.api.internal.shader.BoundShader;
import kinora.engine.api.scene.Shader;
import kinora.engine.api.shape.Rect;

/** A rectangle that a shader fills. Its box is the rectangle. */
public final class ShaderNode extends LeafNode {
  public final BoundShader shader;

  public ShaderNode(Shader source, Rect area) {
    shader = (BoundShader) Objects.requireNonNull(source, "shader");
    tintable = true;
    setBox(area.minX(), area.minY(), area.maxX(), area.maxY());
  }
}
