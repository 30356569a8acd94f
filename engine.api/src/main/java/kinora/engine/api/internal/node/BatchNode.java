package kinora.engine.api.internal.node;

import java.util.Objects;
import java.util.function.Consumer;
import kinora.engine.api.scene.Batch;

/** Content that is unknown until it is drawn. */
public final class BatchNode extends BaseNode {
  public final Consumer<Batch> content;

  public BatchNode(Consumer<Batch> content) {
    this.content = Objects.requireNonNull(content, "content");
    blends = true;
    double far = Double.POSITIVE_INFINITY;
    setBox(-far, -far, far, far);
  }
}
