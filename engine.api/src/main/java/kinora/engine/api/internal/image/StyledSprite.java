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
public final class StyledSprite implements Sprite {
  /** Where a lowering last kept this. Each checks it before using it, so threads may race. */
  public int stampHint;

  /** A hash of how a lowering last showed this, by which it guesses whether to keep it. */
  public int lastShown;

  private final BitmapImage picture;
  private final double width;
  private final double height;
  private final double pivotX;
  private final double pivotY;
  private final int tint;
  private final int added;
  private final int signX;
  private final int signY;
  private final boolean hardEdges;
  private final @Nullable NineSlice slices;

  private StyledSprite(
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
      @Nullable NineSlice slices) {
    this.picture = picture;
    this.width = width;
    this.height = height;
    this.pivotX = pivotX;
    this.pivotY = pivotY;
    this.tint = tint;
    this.added = added;
    this.signX = signX;
    this.signY = signY;
    this.hardEdges = hardEdges;
    this.slices = slices;
  }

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

  public BitmapImage picture() {
    return picture;
  }

  @Override
  public double width() {
    return width;
  }

  @Override
  public double height() {
    return height;
  }

  @Override
  public double pivotX() {
    return pivotX;
  }

  @Override
  public double pivotY() {
    return pivotY;
  }

  public int tint() {
    return tint;
  }

  public int added() {
    return added;
  }

  public boolean hardEdges() {
    return hardEdges;
  }

  public @Nullable NineSlice slices() {
    return slices;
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

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof StyledSprite that
        && picture.equals(that.picture)
        && Double.compare(width, that.width) == 0
        && Double.compare(height, that.height) == 0
        && Double.compare(pivotX, that.pivotX) == 0
        && Double.compare(pivotY, that.pivotY) == 0
        && tint == that.tint
        && added == that.added
        && signX == that.signX
        && signY == that.signY
        && hardEdges == that.hardEdges
        && Objects.equals(slices, that.slices);
  }

  @Override
  public int hashCode() {
    return Objects.hash(picture, width, height, pivotX, pivotY, tint, added, signX, signY);
  }

  @Override
  public String toString() {
    return "Sprite[" + picture + " at " + width + " x " + height + "]";
  }
}
