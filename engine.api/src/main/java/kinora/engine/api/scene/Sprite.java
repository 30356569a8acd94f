package kinora.engine.api.scene;

import kinora.engine.api.internal.image.MutableBitmapImage;
import kinora.engine.api.internal.image.StyledSprite;

/** An image and the way to draw it. Sprites are immutable, compared by value and cheap to make. */
public sealed interface Sprite permits StyledSprite {
  /** Returns an image at one unit a pixel, with the pivot at its centre. */
  static Sprite of(Image image) {
    return StyledSprite.of(image);
  }

  /** Returns a sprite that shows a mutable image as it is in each frame. */
  static Sprite of(MutableImage image) {
    return StyledSprite.of(((MutableBitmapImage) image).picture);
  }

  /** Returns the image, or a snapshot of a mutable one. */
  Image image();

  /** Returns the width in model units. */
  double width();

  /** Returns the height in model units. */
  double height();

  /** Returns the pivot's distance from the left edge, as a part of the width. */
  double pivotX();

  /** Returns the pivot's distance from the bottom edge, as a part of the height. */
  double pivotY();

  /** Returns this sprite stretched to a size in model units. */
  Sprite withSize(double width, double height);

  /**
   * Sets the point that is placed, turned about and mirrored in: (0, 0) is the bottom left corner
   * and (1, 1) the top right. It may lie outside the image.
   */
  Sprite withPivot(double x, double y);

  /** Sets the colour that multiplies each pixel. White changes nothing, and its alpha fades. */
  Sprite withTint(Color tint);

  /**
   * Sets a colour that is added to each pixel after the tint, scaled by the colour's own alpha.
   * White gives a hit flash in the sprite's shape.
   */
  Sprite withAdded(Color color);

  /** Sets whether the sprite is mirrored in its pivot, left to right and top to bottom. */
  Sprite withFlip(boolean horizontal, boolean vertical);

  /**
   * Makes the sprite cover whole pixels only, however it is turned and however thin. Without this
   * it does so when it is upright, or lies edge to edge with another sprite.
   */
  Sprite withHardEdges();

  /**
   * Sets borders, in pixels of the image, that stay one unit a pixel while the middle stretches.
   * They shrink only if the sprite is too small for them. The nine parts have hard edges.
   */
  Sprite withNineSlice(int left, int top, int right, int bottom);
}
