package kinora.engine.assets.internal.atlas;

import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.shape.Point;
import org.jspecify.annotations.Nullable;

/**
 * A frame as its file gives it. Places are in pixels of the untrimmed canvas, with y downward.
 *
 * @param pixels upright, or null if there are none
 * @param place where the pixels lie
 * @param scale pixels to a model unit
 * @param anchor the pivot, if the frame has its own
 * @param middle the part that stretches, if the frame is a nine-patch
 */
public record FrameEntry(
    String name,
    @Nullable Image pixels,
    PixelRect place,
    PixelRect canvas,
    double scale,
    int millis,
    @Nullable Point anchor,
    @Nullable PixelRect middle) {

  /** Returns a frame of the same canvas and time that shows nothing. */
  FrameEntry blank(String blankName) {
    return new FrameEntry(
        blankName, null, new PixelRect(0, 0, 0, 0), canvas, scale, millis, anchor, null);
  }

  /** Returns the pixels inside a part of the canvas, with a pivot and a middle that stretches. */
  Sprite sprite(PixelRect part, Point pivot, @Nullable PixelRect stretching) {
    PixelRect shown = part.within(place);
    if (pixels == null || shown.isEmpty()) {
      return placed(Image.ofArgb(1, 1, new int[1]), place, pivot);
    }
    Image image =
        shown.equals(place)
            ? pixels
            : pixels.region(
                shown.x() - place.x(), shown.y() - place.y(), shown.width(), shown.height());
    Sprite sprite = placed(image, shown, pivot);
    PixelRect inner = stretching == null ? null : stretching.within(shown);
    if (inner == null || inner.isEmpty()) {
      return sprite;
    }
    return sprite.withNineSlice(
        inner.x() - shown.x(),
        inner.y() - shown.y(),
        shown.right() - inner.right(),
        shown.bottom() - inner.bottom());
  }

  private Sprite placed(Image image, PixelRect at, Point pivot) {
    return Sprite.of(image)
        .withSize(image.width() / scale, image.height() / scale)
        .withPivot((pivot.x() - at.x()) / image.width(), 1 - (pivot.y() - at.y()) / image.height());
  }
}
