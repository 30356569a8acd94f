package kinora.engine.api.internal.lowering;

import kinora.engine.api.backend.Target;
import kinora.engine.api.internal.drawlist.Affine;
import kinora.engine.api.internal.geometry.PixelBox;
import kinora.engine.api.internal.image.StyledSprite;
import kinora.engine.api.internal.node.BaseNode;
import kinora.engine.api.internal.node.EffectKind;
import kinora.engine.api.internal.node.EffectNode;
import kinora.engine.api.internal.node.FilterNode;
import kinora.engine.api.internal.node.SpriteNode;
import kinora.engine.api.internal.node.TagNode;
import kinora.engine.api.internal.node.TransformNode;
import kinora.engine.api.internal.node.WrapperNode;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.shape.Rect;
import org.jspecify.annotations.Nullable;

/** Chooses what a shader's effect reads: a single sprite's own image, or a picture of the node. */
final class ShaderEffectLowering {
  private final Lowering lowering;
  private final ListRecorder canvas;
  private final EffectCapture content;
  private final Affine inner = new Affine();
  private final Affine frame = new Affine();
  private final PixelBox window = new PixelBox();
  private final ShadedNode shaded = new ShadedNode();
  private boolean innerLinear;

  ShaderEffectLowering(Lowering lowering, EffectCapture content) {
    this.lowering = lowering;
    this.content = content;
    canvas = lowering.canvas;
  }

  void draw(EffectKind.Shaded effect, BaseNode child, Affine m, int alpha, boolean linear) {
    Rect area = effect.area();
    if (area == null && drawSprite(effect, child, m, alpha, linear)) {
      return;
    }
    if (area != null && area.cornerRadius() > 0 && !canvas.clip(area, m)) {
      return;
    }
    double width = area == null ? child.maxX() - child.minX() : area.width();
    double height = area == null ? child.maxY() - child.minY() : area.height();
    double scale = Math.sqrt(Math.abs(m.determinant()));
    boolean bounded = Double.isFinite(width + height);
    if (bounded) {
      frame.product(
          m,
          width,
          0,
          0,
          height,
          area == null ? child.minX() : area.minX(),
          area == null ? child.minY() : area.minY());
    } else {
      PixelBox screen = canvas.screen;
      frame.set(screen.width(), 0, 0, -screen.height(), screen.left, screen.bottom);
      width = screen.width() / scale;
      height = screen.height() / scale;
    }
    boolean drawsEdgesOut = area != null || !bounded;
    Target picture = null;
    if (findWindow(drawsEdgesOut ? 0 : ListRecorder.OVERHANG, effect.reach() * scale)) {
      content.placeOnGrid(m, m, window, canvas.screen);
      // The picture of a turned area has corners that are no part of it.
      picture =
          content.draw(
              area == null || m.keepsAxes() ? child : (BaseNode) child.clipped(area), linear);
    }
    shaded.frame.set(frame);
    shaded.at.set(content.box);
    shaded.width = width;
    shaded.height = height;
    shaded.drawsEdgesOut = drawsEdgesOut;
    shaded.picture = picture;
    countTexels(area == null ? spriteIn(child, true) : null);
    lowering
        .shaders(effect.shader())
        .picture(effect.shader(), shaded, effect.reach(), alpha, linear);
    shaded.picture = null;
  }

  /** A texel is a pixel, unless the node is a sprite that has already gone through shaders. */
  private void countTexels(@Nullable SpriteNode node) {
    if (node == null || inner.b != 0 || inner.c != 0) {
      shaded.texelsU = Math.sqrt(frame.a * frame.a + frame.b * frame.b);
      shaded.texelsV = Math.sqrt(frame.c * frame.c + frame.d * frame.d);
    } else {
      StyledSprite sprite = node.sprite;
      shaded.texelsU = shaded.width * sprite.picture().width() / Math.abs(sprite.width() * inner.a);
      shaded.texelsV =
          shaded.height * sprite.picture().height() / Math.abs(sprite.height() * inner.d);
    }
  }

  /** Draws the node if it is one sprite, however it is moved, and returns whether it is. */
  private boolean drawSprite(
      EffectKind.Shaded effect, BaseNode child, Affine m, int alpha, boolean outerLinear) {
    innerLinear = outerLinear;
    SpriteNode sprite = spriteIn(child, false);
    if (sprite == null) {
      return false;
    }
    double reachX = effect.reach() / Math.sqrt(inner.a * inner.a + inner.b * inner.b);
    double reachY = effect.reach() / Math.sqrt(inner.c * inner.c + inner.d * inner.d);
    lowering
        .shaders(effect.shader())
        .sprite(
            effect.shader(), sprite, frame.product(m, inner), reachX, reachY, alpha, innerLinear);
    return true;
  }

  /** Returns the one sprite that a node is, if any, and leaves its transform and filter here. */
  private @Nullable SpriteNode spriteIn(BaseNode child, boolean throughShaders) {
    BaseNode node = child;
    inner.set(1, 0, 0, 1, 0, 0);
    while (node instanceof WrapperNode wrapper) {
      if (wrapper instanceof TransformNode t) {
        inner.product(inner, t.a, t.b, t.c, t.d, t.tx, t.ty);
      } else if (wrapper instanceof FilterNode filtered) {
        innerLinear = filtered.filter == Filter.LINEAR;
      } else if (!(wrapper instanceof TagNode
          || (throughShaders
              && wrapper instanceof EffectNode through
              && through.effect.isShader()))) {
        return null;
      }
      node = wrapper.child;
    }
    return node instanceof SpriteNode sprite && sprite.sprite.slices() == null ? sprite : null;
  }

  /**
   * Finds the pixels to draw the node on: those of the frame and a border, since a shader may read
   * any of them. If those are far more than the screen's, it is those within reach of the screen.
   */
  private boolean findWindow(double border, double reach) {
    double reachX = frame.boxWidth(0.5, 0.5) + border - 1e-6;
    double reachY = frame.boxHeight(0.5, 0.5) + border - 1e-6;
    double x = frame.x(0.5, 0.5);
    double y = frame.y(0.5, 0.5);
    int spare =
        Math.max(0, canvas.widest() - Math.max(canvas.view.width(), canvas.view.height())) / 2;
    boolean fair = 4 * reachX * reachY <= canvas.fairPixels();
    window
        .set(canvas.view)
        .growToGrid(fair ? spare : (int) Math.min(spare, Math.ceil(reach) + 1), 1);
    return window.cover(x - reachX, y - reachY, x + reachX, y + reachY, window);
  }
}
