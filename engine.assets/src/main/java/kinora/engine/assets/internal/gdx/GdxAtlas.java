package kinora.engine.assets.internal.gdx;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetFile;
import kinora.engine.api.scene.Image;
import kinora.engine.assets.internal.atlas.AtlasBuilder;
import kinora.engine.assets.internal.atlas.AtlasContent;
import kinora.engine.assets.internal.atlas.FrameEntry;
import kinora.engine.assets.internal.atlas.PixelRect;
import kinora.engine.assets.internal.atlas.PlayOrder;
import kinora.engine.assets.internal.image.ExifOrientation;
import kinora.engine.assets.internal.image.ImageDecoder;
import kinora.engine.assets.internal.source.MovedFiles;
import kinora.engine.assets.internal.source.SizeLimits;
import org.jspecify.annotations.Nullable;

/**
 * Reads the {@code .atlas} of libGDX's TexturePacker and of Spine, in the old layout or the new.
 */
public final class GdxAtlas {
  private static final int SIDE = SizeLimits.IMAGE_SIDE;
  private static final int FRAME_MILLIS = 100;
  private static final int NO_INDEX = -1;

  /** Reads a page whose colours were multiplied by their alpha. */
  private static final AssetDecoder<Image> PREMULTIPLIED =
      file -> divided(ImageDecoder.INSTANCE.decode(file));

  private final AssetFile file;
  private long turnedBytes;

  private record Region(String name, int index, FrameEntry entry) {}

  private GdxAtlas(AssetFile file) {
    this.file = file;
  }

  /**
   * Returns whether a file starts with the fields of a page or a region, which JSON would quote.
   */
  public static boolean recognises(AssetFile file) {
    byte[] bytes = file.bytes();
    return new String(bytes, 0, Math.min(bytes.length, 4096), StandardCharsets.ISO_8859_1)
        .lines()
        .filter(line -> line.indexOf(':') > 0)
        .map(line -> line.substring(0, line.indexOf(':')).strip())
        .anyMatch(List.of("size", "format", "xy", "bounds")::contains);
  }

  /** Returns the images that an atlas names, as they are written. */
  public static List<String> pages(AssetFile file) throws IOException {
    return GdxBlock.readAll(file.text()).stream()
        .filter(GdxBlock::isPage)
        .map(GdxBlock::name)
        .toList();
  }

  public static AtlasContent read(AssetFile file) throws IOException {
    List<Region> regions = new GdxAtlas(file).regions();
    // The file has them in the order in which they were packed.
    regions.sort(Comparator.comparing(Region::name).thenComparingInt(Region::index));
    var atlas = new AtlasBuilder(file, regions.size());
    atlas.addFrames(regions.stream().map(Region::entry).toList(), List.of());
    Map<String, List<Integer>> clips = new LinkedHashMap<>();
    for (int i = 0; i < regions.size(); i++) {
      if (regions.get(i).index != NO_INDEX) {
        clips.computeIfAbsent(regions.get(i).name, name -> new ArrayList<>()).add(i);
      }
    }
    for (var clip : clips.entrySet()) {
      atlas.addClip(clip.getKey(), clip.getValue(), PlayOrder.FORWARD, 0);
    }
    return atlas.build();
  }

  private List<Region> regions() throws IOException {
    List<Region> regions = new ArrayList<>();
    Image page = null;
    for (GdxBlock block : GdxBlock.readAll(file.text())) {
      if (block.isPage()) {
        boolean premultiplied = block.text("pma", "false").equals("true");
        page =
            MovedFiles.load(
                file, block.name(), premultiplied ? PREMULTIPLIED : ImageDecoder.INSTANCE);
      } else if (page == null) {
        throw block.fault("a region comes before the name of any image");
      } else {
        regions.add(region(block, page));
      }
    }
    return regions;
  }

  private Region region(GdxBlock block, Image page) throws IOException {
    int[] bounds = joined(block, "bounds", "xy", "size", 0, null);
    int width = bounds[2];
    int height = bounds[3];
    int[] offsets = joined(block, "offsets", "offset", "orig", -SIDE, new int[2]);
    boolean whole = offsets[2] <= 0 && offsets[3] <= 0;
    var canvas = new PixelRect(0, 0, whole ? width : offsets[2], whole ? height : offsets[3]);
    // The offset counts from the bottom.
    var place = new PixelRect(offsets[0], canvas.height() - offsets[1] - height, width, height);
    int[] indexes = block.numbers("index", 1, NO_INDEX, Integer.MAX_VALUE);
    int index = indexes == null ? NO_INDEX : indexes[0];
    // The packer made the index from the end of the picture's name.
    String name = index == NO_INDEX ? block.name() : block.name() + "_" + index;
    Image pixels = place.isEmpty() ? null : pixels(block, page, bounds);
    return new Region(
        block.name(),
        index,
        new FrameEntry(name, pixels, place, canvas, 1, FRAME_MILLIS, null, middle(block, place)));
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

  /** Cuts a region from its page, and undoes the anticlockwise turn that the packer gave it. */
  private Image pixels(GdxBlock block, Image page, int[] bounds) throws IOException {
    int orientation =
        switch (block.text("rotate", "false")) {
          case "false", "0" -> 1;
          case "true", "90" -> 6;
          case "180" -> 3;
          case "270" -> 8;
          default ->
              throw block.expected(
                  "rotate", "true, false, or a number of quarter turns in degrees");
        };
    boolean sideways = orientation > 4;
    var box =
        new PixelRect(bounds[0], bounds[1], bounds[sideways ? 3 : 2], bounds[sideways ? 2 : 3]);
    if (box.right() > page.width() || box.bottom() > page.height()) {
      throw block.fault(
          "the region lies outside its image of %s x %s; pack the two files together"
              .formatted(page.width(), page.height()));
    }
    Image stored = page.region(box.x(), box.y(), box.width(), box.height());
    if (orientation == 1) {
      return stored;
    }
    turnedBytes += 4L * box.width() * box.height();
    SizeLimits.checkTotal("copying the rotated regions", turnedBytes, 2);
    return new ExifOrientation(orientation).upright(box.width(), box.height(), stored.toArgb());
  }

  private static @Nullable PixelRect middle(GdxBlock block, PixelRect place) {
    int[] split = block.numbers("split", 4, 0, SIDE);
    if (split == null) {
      return null;
    }
    return new PixelRect(
        place.x() + split[0],
        place.y() + split[2],
        place.width() - split[0] - split[1],
        place.height() - split[2] - split[3]);
  }

  private static Image divided(Image premultiplied) {
    int[] argb = premultiplied.toArgb();
    for (int i = 0; i < argb.length; i++) {
      int alpha = argb[i] >>> 24;
      int pixel = alpha << 24;
      for (int shift = 0; alpha > 0 && shift < 24; shift += 8) {
        pixel |= Math.min(255, ((argb[i] >> shift & 0xFF) * 255 + alpha / 2) / alpha) << shift;
      }
      argb[i] = pixel;
    }
    return Image.ofArgb(premultiplied.width(), premultiplied.height(), argb);
  }
}
