package kinora.backend.software.internal.raster;

import java.util.HashMap;
import java.util.Map;
import java.util.WeakHashMap;
import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.backend.Quad;
import kinora.engine.api.backend.Target;
import org.jspecify.annotations.Nullable;

/** Remembers where the regions of bitmaps are clear, since much of most sprites is. */
final class TexelHulls {
  /** A larger region may be mostly out of sight, and so cost more to search than to draw. */
  private static final int MOST_TEXELS = 256 * 256;

  private static final int MOST_REGIONS = 4096;

  private final Map<Bitmap, Map<Region, TexelHull>> known = new WeakHashMap<>();
  private Region sought = new Region();

  /** Returns the hull of a quad's region, or the whole where that is quicker. */
  TexelHull find(Quad quad) {
    Bitmap bitmap = quad.bitmap();
    if (quad.sourceWidth() * quad.sourceHeight() > MOST_TEXELS
        || bitmap instanceof Target
        || bitmap.version() != 0
        || bitmap.isOpaque()) {
      return TexelHull.WHOLE;
    }
    Map<Region, TexelHull> regions = known.computeIfAbsent(bitmap, unused -> new HashMap<>());
    sought.corner = quad.sourceY() * bitmap.width() + quad.sourceX();
    sought.width = quad.sourceWidth();
    sought.height = quad.sourceHeight();
    TexelHull hull = regions.get(sought);
    if (hull == null) {
      if (regions.size() == MOST_REGIONS) {
        regions.clear();
      }
      hull = TexelHull.search(bitmap, sought.corner, sought.width, sought.height);
      regions.put(sought, hull);
      sought = new Region();
    }
    return hull;
  }

  /** A key that can be filled in again, so that looking one up allocates nothing. */
  private static final class Region {
    int corner;
    int width;
    int height;

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Region that
          && corner == that.corner
          && width == that.width
          && height == that.height;
    }

    @Override
    public int hashCode() {
      return (corner * 31 + width) * 31 + height;
    }
  }
}
