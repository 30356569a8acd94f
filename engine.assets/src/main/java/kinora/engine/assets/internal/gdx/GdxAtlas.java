package kinora.engine.assets.internal.gdx;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kinora.engine.api.AssetFile;
import kinora.engine.api.scene.Image;
import kinora.engine.assets.internal.atlas.AtlasBuilder;
import kinora.engine.assets.internal.atlas.AtlasContent;
import kinora.engine.assets.internal.atlas.FrameEntry;
import kinora.engine.assets.internal.atlas.PlayOrder;
import kinora.engine.assets.internal.image.PremultipliedImages;
import kinora.engine.assets.internal.source.MovedFiles;
import kinora.engine.assets.internal.source.SizeLimits;

/**
 * Reads the {@code .atlas} of libGDX's TexturePacker and of Spine, in the old layout or the new.
 */
public final class GdxAtlas {
  private GdxAtlas() {}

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
    List<GdxRegion> regions = regions(file);
    // The file has them in the order in which they were packed.
    regions.sort(Comparator.comparing(GdxRegion::name).thenComparingInt(region -> region.index));
    var atlas = new AtlasBuilder(file, regions.size());
    atlas.addFrames(cut(file, regions), List.of());
    Map<String, List<Integer>> clips = new LinkedHashMap<>();
    for (int i = 0; i < regions.size(); i++) {
      if (regions.get(i).hasIndex()) {
        // As in libGDX, a name alone finds the lowest index. Early packers gave every region one.
        atlas.addName(regions.get(i).name(), i);
        clips.computeIfAbsent(regions.get(i).name(), name -> new ArrayList<>()).add(i);
      }
    }
    for (var clip : clips.entrySet()) {
      atlas.addClip(clip.getKey(), clip.getValue(), PlayOrder.FORWARD, 0);
    }
    return atlas.build();
  }

  private static List<GdxRegion> regions(AssetFile file) throws IOException {
    List<GdxRegion> regions = new ArrayList<>();
    GdxBlock page = null;
    for (GdxBlock block : GdxBlock.readAll(file.text())) {
      if (block.isPage()) {
        page = block;
      } else if (page == null) {
        throw block.fault("a region comes before the name of any image");
      } else {
        regions.add(new GdxRegion(block, page));
      }
    }
    return regions;
  }

  private static List<FrameEntry> cut(AssetFile file, List<GdxRegion> regions) throws IOException {
    String what = "copying the rotated regions";
    long copied = regions.stream().mapToLong(GdxRegion::copiedBytes).sum();
    long largest = regions.stream().mapToLong(GdxRegion::copiedBytes).max().orElse(0);
    SizeLimits.checkBytes(what, copied);
    // Each is on its page too, and has two more copies while it is turned.
    SizeLimits.checkHeap(what, 2 * copied + 3 * largest);
    Map<Integer, Image> byLine = new HashMap<>();
    List<FrameEntry> entries = new ArrayList<>();
    for (GdxRegion region : regions) {
      Image sheet = byLine.computeIfAbsent(region.page.line(), line -> image(file, region.page));
      entries.add(region.cutFrom(sheet));
    }
    return entries;
  }

  private static Image image(AssetFile file, GdxBlock page) {
    return page.text("pma", "false").equals("true")
        ? MovedFiles.load(file, page.name(), PremultipliedImages.INSTANCE)
        : MovedFiles.image(file, page.name());
  }
}
