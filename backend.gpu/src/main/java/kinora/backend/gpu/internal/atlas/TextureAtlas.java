package kinora.backend.gpu.internal.atlas;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Pages of many bitmaps in one array texture, so that a change of bitmap breaks no draw. */
final class TextureAtlas {
  /** With rows a power of two apart, a CPU driver finds a column's texels all in one cache set. */
  private static final int SPARE_COLUMNS = 16;

  final RenderTexture sheet;
  private final List<Shelves> pages = new ArrayList<>();
  private long usedTexels;

  TextureAtlas(int pageSize) {
    sheet = RenderTexture.sampled(pageSize + SPARE_COLUMNS, pageSize);
    pages.add(new Shelves(pageSize));
  }

  /** Returns a place for a bitmap no larger than a page, or null if there is no room. */
  @Nullable AtlasPlace take(int width, int height) {
    for (int page = 0; page < pages.size(); page++) {
      Shelves.Slot slot = pages.get(page).take(width, height);
      if (slot != null) {
        usedTexels += (long) width * height;
        int taken = page;
        Runnable giveBack =
            () -> {
              pages.get(taken).giveBack(slot);
              usedTexels -= (long) width * height;
            };
        return new AtlasPlace(sheet, page, slot.x(), slot.y(), giveBack);
      }
    }
    return null;
  }

  /** Doubles the pages, up to a limit. Returns whether there are more. */
  boolean grow(int mostPages) {
    int count = Math.min(2 * pages.size(), mostPages);
    boolean grows = count > pages.size();
    while (pages.size() < count) {
      pages.add(new Shelves(sheet.height()));
    }
    sheet.resize(sheet.width(), sheet.height(), count);
    return grows;
  }

  /** Returns whether what it holds would fit in far fewer pages. */
  boolean isSparse() {
    return pages.size() > 1
        && 16 * usedTexels < (long) pages.size() * sheet.width() * sheet.height();
  }
}
