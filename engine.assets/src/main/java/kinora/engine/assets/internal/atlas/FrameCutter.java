package kinora.engine.assets.internal.atlas;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import kinora.engine.api.AssetFile;
import kinora.engine.api.scene.Image;
import kinora.engine.api.shape.Point;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.source.SizeLimits;
import org.jspecify.annotations.Nullable;

/** Cuts the frames of one file from their sheets, undoing what the packer did to them. */
final class FrameCutter {
  private static final int DEFAULT_MILLIS = 100;
  private static final int SIDE = SizeLimits.IMAGE_SIDE;

  private final AssetFile file;
  private long copiedBytes;
  private boolean warned;

  FrameCutter(AssetFile file) {
    this.file = file;
  }

  /** Cuts the frames of a sheet. Those with no name are numbered from {@code firstNumber}. */
  List<FrameEntry> cut(List<DataValue> items, Image sheet, double scale, int firstNumber)
      throws IOException {
    List<FrameEntry> entries = new ArrayList<>();
    for (DataValue item : items) {
      String name =
          item.place().key() instanceof String key
              ? key
              : item.get("filename").text(String.valueOf(firstNumber + entries.size()));
      boolean repeated = !entries.isEmpty() && entries.get(entries.size() - 1).name().equals(name);
      entries.add(cut(name, item, sheet, scale, repeated));
    }
    return entries;
  }

  private FrameEntry cut(String name, DataValue item, Image sheet, double scale, boolean repeated)
      throws IOException {
    boolean rotated = item.get("rotated").bool(false);
    PixelRect art = art(item, rotated, sheet);
    int width = rotated ? art.height() : art.width();
    int height = rotated ? art.width() : art.height();
    DataValue source = item.get("sourceSize");
    int sourceWidth = source.get("w").integer(0, SIDE, width);
    var canvas = new PixelRect(0, 0, sourceWidth, source.get("h").integer(0, SIDE, height));
    DataValue trimmed = item.get("spriteSourceSize");
    int x = trimmed.get("x").integer(-PixelRect.FARTHEST, PixelRect.FARTHEST, 0);
    int y = trimmed.get("y").integer(-PixelRect.FARTHEST, PixelRect.FARTHEST, 0);
    var place = new PixelRect(x, y, width, height);
    // Aseprite's Split Grid gives all cells of a frame its name, and their places in the sprite.
    if (width == canvas.width()
        && height == canvas.height()
        && (repeated || place.within(canvas).isEmpty())) {
      canvas = place;
    }
    return new FrameEntry(
        name,
        art.isEmpty() ? null : pixels(item, sheet, art, rotated),
        place,
        canvas,
        scale,
        item.get("duration").integer(1, Integer.MAX_VALUE, DEFAULT_MILLIS),
        anchor(item.get("anchor").or(item.get("pivot")), canvas),
        middle(item, canvas, scale));
  }

  /** Returns where a frame's pixels lie in the sheet, without Aseprite's inner padding. */
  private static PixelRect art(DataValue item, boolean rotated, Image sheet) {
    DataValue frame = item.get("frame");
    int x = frame.get("x").integer(0, SIDE);
    int y = frame.get("y").integer(0, SIDE);
    int width = frame.get("w").integer(0, SIDE);
    int height = frame.get("h").integer(0, SIDE);
    var box = rotated ? new PixelRect(x, y, height, width) : new PixelRect(x, y, width, height);
    if (box.right() > sheet.width() || box.bottom() > sheet.height()) {
      throw frame.fault(
          "the frame lies outside its image of %s x %s; export the two files together"
              .formatted(sheet.width(), sheet.height()));
    }
    DataValue trimmed = item.get("spriteSourceSize");
    int extra = width - trimmed.get("w").integer(0, PixelRect.FARTHEST, width);
    boolean padded =
        extra > 0
            && extra % 2 == 0
            && extra == height - trimmed.get("h").integer(0, PixelRect.FARTHEST, height);
    return padded
        ? new PixelRect(x + extra / 2, y + extra / 2, box.width() - extra, box.height() - extra)
        : box;
  }

  private Image pixels(DataValue item, Image sheet, PixelRect art, boolean rotated)
      throws IOException {
    Image image = sheet.region(art.x(), art.y(), art.width(), art.height());
    if (item.get("triangles").isPresent() && item.get("verticesUV").isPresent()) {
      var outline = new PackedPolygon(item.get("verticesUV"), item.get("triangles"), art);
      charge(4L * art.width() * art.height() + outline.rows());
      image = outline.keepInside(image);
    }
    if (rotated) {
      charge(4L * art.width() * art.height());
      image = turnedBack(image);
    }
    return image;
  }

  /** Undoes the packer's clockwise turn, so that a frame is a plain sprite. */
  private static Image turnedBack(Image stored) {
    int[] argb = stored.toArgb();
    int[] upright = new int[argb.length];
    int across = stored.height();
    int down = stored.width();
    Arrays.setAll(upright, i -> argb[(i % across) * down + down - 1 - i / across]);
    return Image.ofArgb(across, down, upright);
  }

  private void charge(long bytes) throws IOException {
    copiedBytes += bytes;
    SizeLimits.checkTotal("copying the rotated and polygon frames", copiedBytes, 2);
  }

  private static @Nullable Point anchor(DataValue anchor, PixelRect canvas) {
    if (!anchor.isPresent()) {
      return null;
    }
    return Point.at(
        canvas.x() + share(anchor.get("x")) * canvas.width(),
        canvas.y() + share(anchor.get("y")) * canvas.height());
  }

  private static double share(DataValue value) {
    double share = value.number(0.5);
    if (Math.abs(share) > PixelRect.FARTHEST) {
      throw value.expected("a part of the frame's size, such as 0.5");
    }
    return share;
  }

  /** TexturePacker gives PixiJS the borders of a nine-patch, and Phaser its middle. */
  private @Nullable PixelRect middle(DataValue item, PixelRect canvas, double scale) {
    DataValue borders = item.get("borders");
    DataValue middle = item.get("scale9Borders");
    if (!borders.isPresent() && !middle.isPresent()) {
      return null;
    }
    if (scale != 1) {
      if (!warned) {
        file.warn("nine-patches stretch as a whole unless the sheet is exported at scale 1");
      }
      warned = true;
      return null;
    }
    if (middle.isPresent()) {
      return PixelRect.read(middle);
    }
    return canvas.middle(
        borders.get("left").integer(0, SIDE, 0),
        borders.get("top").integer(0, SIDE, 0),
        borders.get("right").integer(0, SIDE, 0),
        borders.get("bottom").integer(0, SIDE, 0));
  }

  /**
   * The outline of a frame that TexturePacker packed as a polygon. The rest of the frame's
   * rectangle may hold parts of its neighbours.
   */
  private static final class PackedPolygon {
    /** Three to a triangle, from the rectangle's top left corner. */
    private final List<Point> corners = new ArrayList<>();

    private final PixelRect box;

    PackedPolygon(DataValue vertices, DataValue triangles, PixelRect box) {
      this.box = box;
      for (DataValue triangle : triangles.items()) {
        if (triangle.items().size() != 3) {
          throw triangle.fault("expected the three vertices of a triangle");
        }
        for (DataValue index : triangle.items()) {
          corners.add(corner(vertices.items().get(index.integer(0, vertices.items().size() - 1))));
        }
      }
    }

    private Point corner(DataValue vertex) {
      List<DataValue> pair = vertex.items();
      if (pair.size() != 2) {
        throw vertex.fault("expected the x and y of a vertex");
      }
      return Point.at(pair.get(0).number() - box.x(), pair.get(1).number() - box.y());
    }

    /** Returns how many rows {@link #keepInside} scans. */
    long rows() {
      return (long) corners.size() / 3 * box.height();
    }

    /** Returns the rectangle's pixels, with those whose middles are in no triangle cleared. */
    Image keepInside(Image image) {
      int[] argb = image.toArgb();
      for (int y = 0; y < box.height(); y++) {
        int[] changes = new int[box.width() + 1];
        for (int i = 0; i < corners.size(); i += 3) {
          markSpan(corners.subList(i, i + 3), y + 0.5, changes);
        }
        for (int x = 0, covering = 0; x < box.width(); x++) {
          covering += changes[x];
          if (covering == 0) {
            argb[y * box.width() + x] = 0;
          }
        }
      }
      return Image.ofArgb(box.width(), box.height(), argb);
    }

    /** Adds 1 where a triangle starts to cover a row, and takes 1 away where it stops. */
    private void markSpan(List<Point> triangle, double y, int[] changes) {
      double left = Double.POSITIVE_INFINITY;
      double right = Double.NEGATIVE_INFINITY;
      for (int i = 0; i < 3; i++) {
        Point a = triangle.get(i);
        Point b = triangle.get((i + 1) % 3);
        if ((a.y() < y) != (b.y() < y)) {
          double x = a.x() + (y - a.y()) / (b.y() - a.y()) * (b.x() - a.x());
          left = Math.min(left, x);
          right = Math.max(right, x);
        }
      }
      double from = Math.max(0, Math.ceil(left - 0.5));
      double to = Math.min(box.width(), Math.floor(right + 0.5));
      if (from < to) {
        changes[(int) from]++;
        changes[(int) to]--;
      }
    }
  }
}
