package kinora.engine.api.internal.image;

import java.util.Objects;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Sprite;
import org.jspecify.annotations.Nullable;

/**
 * A sprite. The tint is premultiplied, the added colour has no alpha, and the signs are -1 along a
 * mirrored axis.
 */
public record StyledSprite(
    BitmapImage picture,
    double width,
    double height,
    double pivotX,
    double pivotY,
    int tint,
    int added,
    int signX,
    int signY,
    boolean hardEdges,
    @Nullable NineSlice slices)
    implements Sprite {

  public static StyledSprite of(Image image) {
    var picture = (BitmapImage) Objects.requireNonNull(image, "image");
    StyledSprite plain = picture.plainSprite;
    if (plain == null) {
      plain =
          new StyledSprite(
              picture, image.width(), image.height(), 0.5, 0.5, -1, 0, 1, 1, false, null);
      picture.plainSprite = plain;
    }
    return plain;
  }

  /** Returns the x of the image's first column, from the pivot. */
  public double startX() {
    return -signX * pivotX * width;
  }

  /** Returns the y of the image's first row, from the pivot. */
  public double startY() {
    return signY * (1 - pivotY) * height;
  }

  /** Returns the change in x across the image's columns. */
  public double spanX() {
    return signX * width;
  }

  /** Returns the change in y down the image's rows. */
  public double spanY() {
    return -signY * height;
  }

  @Override
  public Image image() {
    return picture.frozen();
  }

  @Override
  public Sprite withAdded(Color color) {
    int light = Premultiplied.of(color.argb()) & 0xFFFFFF;
    return new StyledSprite(
        picture, width, height, pivotX, pivotY, tint, light, signX, signY, hardEdges, slices);
  }

  @Override
  public Sprite withSize(double w, double h) {
    Require.nonNegative("a sprite's width", w);
    Require.nonNegative("a sprite's height", h);
    return new StyledSprite(
        picture, w, h, pivotX, pivotY, tint, added, signX, signY, hardEdges, slices);
  }

  @Override
  public Sprite withPivot(double x, double y) {
    Require.finite("a pivot's x", x);
    Require.finite("a pivot's y", y);
    return new StyledSprite(
        picture, width, height, x, y, tint, added, signX, signY, hardEdges, slices);
  }

  @Override
  public Sprite withTint(Color color) {
    int factor = Premultiplied.of(color.argb());
    return new StyledSprite(
        picture, width, height, pivotX, pivotY, factor, added, signX, signY, hardEdges, slices);
  }

  @Override
  public Sprite withFlip(boolean horizontal, boolean vertical) {
    int x = horizontal ? -1 : 1;
    int y = vertical ? -1 : 1;
    return new StyledSprite(
        picture, width, height, pivotX, pivotY, tint, added, x, y, hardEdges, slices);
  }

  @Override
  public Sprite withHardEdges() {
    return new StyledSprite(
        picture, width, height, pivotX, pivotY, tint, added, signX, signY, true, slices);
  }

  @Override
  public Sprite withNineSlice(int left, int top, int right, int bottom) {
    var nine = new NineSlice(picture, left, top, right, bottom);
    return new StyledSprite(
        picture, width, height, pivotX, pivotY, tint, added, signX, signY, hardEdges, nine);
  }
}
