package kinora.engine.app.internal.skin;

import java.util.Objects;
import java.util.function.Function;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.internal.image.StyledSprite;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.atlas.Frame;
import kinora.engine.assets.atlas.Slice;
import org.jspecify.annotations.Nullable;

/** One picture of a skin, which can cover any rectangle. */
public sealed interface SkinArt {
  static Pixels of(Sprite sprite) {
    var pixels = (StyledSprite) Objects.requireNonNull(sprite, "sprite");
    return new Pixels(pixels, Pixels.boxOf(pixels), 1);
  }

  static Pixels of(Frame frame) {
    return Pixels.trimmed(frame.sprite(), frame.bounds());
  }

  static Pixels of(Slice slice) {
    Point pivot = slice.pivot();
    return Pixels.trimmed(slice.sprite(), slice.bounds().translated(-pivot.x(), -pivot.y()));
  }

  static SkinArt of(Node node, Rect bounds) {
    Require.positive("The width of a skin's bounds", bounds.width());
    Require.positive("The height of a skin's bounds", bounds.height());
    return new Stretched(Objects.requireNonNull(node, "node"), bounds);
  }

  static SkinArt of(Function<Rect, Node> picture) {
    return new Drawn(Objects.requireNonNull(picture, "picture"));
  }

  /** Returns the picture over an area. The scale is the UI units in one of the art's. */
  Node draw(Rect area, double scale);

  /** Returns the art's own extent, if it has one. */
  @Nullable Rect bounds();

  /** Whether this keeps its ends at any length, where other art would look squashed. */
  boolean fitsAnyLength();

  /** Returns this with its colours multiplied, if it is made of pixels. */
  default SkinArt tinted(Color tint) {
    return this;
  }

  /**
   * A sprite.
   *
   * @param bounds from the pivot, and wider than the sprite by what an atlas has trimmed
   * @param pixel the width of a pixel of a nine-slice's borders, in the sprite's units
   */
  record Pixels(StyledSprite sprite, Rect bounds, double pixel) implements SkinArt {
    private static Pixels trimmed(Sprite sprite, Rect bounds) {
      return new Pixels((StyledSprite) sprite, bounds, sprite.width() / sprite.image().width());
    }

    static Rect boxOf(StyledSprite sprite) {
      Point start = Point.at(sprite.startX(), sprite.startY());
      return Rect.between(start, start.translated(sprite.spanX(), sprite.spanY()));
    }

    /** Returns this cut into nine, by borders in pixels from the edges before trimming. */
    Pixels sliced(int left, int top, int right, int bottom) {
      Rect box = boxOf(sprite);
      Sprite sliced =
          sprite.withNineSlice(
              lessMargin(left, box.minX() - bounds.minX()),
              lessMargin(top, bounds.maxY() - box.maxY()),
              lessMargin(right, bounds.maxX() - box.maxX()),
              lessMargin(bottom, box.minY() - bounds.minY()));
      return new Pixels((StyledSprite) sliced, bounds, pixel);
    }

    private int lessMargin(int border, double margin) {
      return Math.max(0, border - (int) Math.round(margin / pixel));
    }

    @Override
    public boolean fitsAnyLength() {
      return sprite.slices() != null;
    }

    @Override
    public Pixels tinted(Color tint) {
      return new Pixels((StyledSprite) sprite.withTint(tint), bounds, pixel);
    }

    @Override
    public Node draw(Rect area, double scale) {
      Rect box = boxOf(sprite);
      // A trimmed margin belongs to the borders of a nine-slice, and stretches with any other.
      boolean stretches = sprite.slices() == null && bounds.width() > 0 && bounds.height() > 0;
      double across = stretches ? area.width() / bounds.width() : scale;
      double up = stretches ? area.height() / bounds.height() : scale;
      double left = area.minX() + across * (box.minX() - bounds.minX());
      double right = area.maxX() - across * (bounds.maxX() - box.maxX());
      double bottom = area.minY() + up * (box.minY() - bounds.minY());
      double top = area.maxY() - up * (bounds.maxY() - box.maxY());
      if (right <= left || top <= bottom) {
        return Node.empty();
      }
      double unit = scale * pixel;
      Sprite sized =
          sprite.withSize((right - left) / unit, (top - bottom) / unit).withPivot(0.5, 0.5);
      return Node.image(sized, Point.ORIGIN)
          .scaled(unit)
          .translated((left + right) / 2, (bottom + top) / 2);
    }
  }

  /** A node, of which the bounds are made to cover the area. */
  record Stretched(Node node, Rect bounds) implements SkinArt {
    @Override
    public Node draw(Rect area, double scale) {
      return node.translated(-bounds.center().x(), -bounds.center().y())
          .scaled(area.width() / bounds.width(), area.height() / bounds.height())
          .translated(area.center());
    }

    @Override
    public boolean fitsAnyLength() {
      return false;
    }
  }

  /** A function, which draws in UI units. */
  record Drawn(Function<Rect, Node> picture) implements SkinArt {
    @Override
    public Node draw(Rect area, double scale) {
      return Objects.requireNonNull(picture.apply(area), "A skin's function returned null");
    }

    @Override
    public @Nullable Rect bounds() {
      return null;
    }

    @Override
    public boolean fitsAnyLength() {
      return true;
    }
  }
}
