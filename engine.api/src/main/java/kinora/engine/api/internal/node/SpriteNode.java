package kinora.engine.api.internal.node;

import java.util.Objects;
import kinora.engine.api.internal.image.StyledSprite;
import kinora.engine.api.scene.Sprite;

/** A sprite with its pivot at a point. */
public final class SpriteNode extends LeafNode {
  public final StyledSprite sprite;
  public final double x;
  public final double y;

  public SpriteNode(Sprite source, double x, double y) {
    this.sprite = (StyledSprite) Objects.requireNonNull(source, "sprite");
    this.x = x;
    this.y = y;
    tintable = true;
    double x0 = x + sprite.startX();
    double y0 = y + sprite.startY();
    double x1 = x0 + sprite.spanX();
    double y1 = y0 + sprite.spanY();
    setBox(Math.min(x0, x1), Math.min(y0, y1), Math.max(x0, x1), Math.max(y0, y1));
  }
}
