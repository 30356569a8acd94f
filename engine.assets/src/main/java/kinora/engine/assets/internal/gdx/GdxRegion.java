package kinora.engine.assets.internal.gdx;

import kinora.engine.api.scene.Image;
import kinora.engine.assets.internal.atlas.FrameEntry;
import kinora.engine.assets.internal.atlas.PixelRect;
import kinora.engine.assets.internal.image.ExifOrientation;
import kinora.engine.assets.internal.source.SizeLimits;
import org.jspecify.annotations.Nullable;

/** One picture of a libGDX atlas: where it lies on its page, and how it was before packing. */
final class GdxRegion {
  private static final int SIDE = SizeLimits.IMAGE_SIDE;
  private static final int FRAME_MILLIS = 100;
  private static final int NO_INDEX = -1;
  private static final int UPRIGHT = 1;

  final GdxBlock page;
  final int index;

  private final GdxBlock block;
  private final int orientation;
  private final PixelRect onPage;
  private final PixelRect canvas;
  private final PixelRect place;

  GdxRegion(GdxBlock block, GdxBlock page) {
    this.block = block;
    this.page = page;
    int[] bounds = joined(block, "bounds", "xy", "size", 0, null);
    int width = bounds[2];
    int height = bounds[3];
    orientation = orientation(block);
    boolean sideways = orientation > 4;
    onPage =
        new PixelRect(bounds[0], bounds[1], sideways ? height : width, sideways ? width : height);
    int[] offsets = joined(block, "offsets", "offset", "orig", -SIDE, new int[2]);
    canvas =
        new PixelRect(
            0, 0, offsets[2] > 0 ? offsets[2] : width, offsets[3] > 0 ? offsets[3] : height);
    // The offset counts from the bottom.
    place = new PixelRect(offsets[0], canvas.height() - offsets[1] - height, width, height);
    int[] indexes = block.numbers("index", 1, NO_INDEX, Integer.MAX_VALUE);
    index = indexes == null ? NO_INDEX : indexes[0];
  }

  /**
   * Returns four numbers: of one field, as the new layout has them, or of two in the old one.
   *
   * @param fallback for a pair that is missing, or null if none may be
   */
  private static int[] joined(
      GdxBlock block,
      String all,
      String first,
      String second,
      int least,
      int @Nullable [] fallback) {
    int[] four = block.numbers(all, 4, least, SIDE);
    if (four != null) {
      return four;
    }
    int[] a = pair(block, first, least, fallback);
    int[] b = pair(block, second, 0, fallback);
    return new int[] {a[0], a[1], b[0], b[1]};
  }

  private static int[] pair(GdxBlock block, String field, int least, int @Nullable [] fallback) {
    int[] pair = block.has(field) ? block.numbers(field, 2, least, SIDE) : fallback;
    if (pair == null) {
      throw block.fault("the region has neither \"bounds\" nor \"" + field + "\"");
    }
    return pair;
  }

  /** Returns the EXIF orientation that undoes the packer's anticlockwise turn. */
  private static int orientation(GdxBlock block) {
    return switch (block.text("rotate", "false")) {
      case "false", "0" -> UPRIGHT;
      case "true", "90" -> 6;
      case "180" -> 3;
      case "270" -> 8;
      default -> throw block.expected("rotate", "true, false, 0, 90, 180 or 270");
    };
  }

  String name() {
    return block.name();
  }

  boolean hasIndex() {
    return index != NO_INDEX;
  }

  /** Returns how much is copied to turn it upright. Other regions share their page's pixels. */
  long copiedBytes() {
    return orientation == UPRIGHT ? 0 : 4 * onPage.area();
  }

  FrameEntry cutFrom(Image sheet) {
    // The packer made the index from the end of the picture's name.
    String name = hasIndex() ? name() + "_" + index : name();
    Image pixels = place.isEmpty() ? null : pixels(sheet);
    int[] split = block.numbers("split", 4, -SIDE, SIDE);
    PixelRect middle = split == null ? null : place.middle(split[0], split[2], split[1], split[3]);
    return new FrameEntry(name, pixels, place, canvas, 1, FRAME_MILLIS, null, middle);
  }

  private Image pixels(Image sheet) {
    if (onPage.right() > sheet.width() || onPage.bottom() > sheet.height()) {
      throw block.fault(
          "the region lies outside its image of %s x %s; pack the two files together"
              .formatted(sheet.width(), sheet.height()));
    }
    Image stored = sheet.region(onPage.x(), onPage.y(), onPage.width(), onPage.height());
    return orientation == UPRIGHT
        ? stored
        : new ExifOrientation(orientation)
            .upright(stored.width(), stored.height(), stored.toArgb());
  }
}
