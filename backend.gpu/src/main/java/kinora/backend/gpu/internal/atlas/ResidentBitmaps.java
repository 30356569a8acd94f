package kinora.backend.gpu.internal.atlas;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Predicate;
import kinora.backend.gpu.internal.driver.GpuDriver;
import kinora.engine.api.backend.Bitmap;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a copy on the device of each bitmap that is being drawn.
 *
 * <p>A copy goes when its bitmap is collected. The collector knows nothing of device memory and may
 * be long in coming, so idle copies also go before any more memory is taken.
 */
public final class ResidentBitmaps {
  /** The frames that a copy must have been idle before it makes way. */
  private static final int PATIENCE = 2;

  /** The same for a bitmap that came back after making way, as an animation's frames do. */
  private static final int PATIENCE_ON_RETURN = 3600;

  private final AtlasSize size;
  private final Uploads uploads;
  private final Map<Bitmap, Resident> known = new WeakHashMap<>();
  private final ReferenceQueue<Bitmap> collected = new ReferenceQueue<>();
  private final Set<Resident> placed = new LinkedHashSet<>();
  private final List<TextureAtlas> atlases = new ArrayList<>();
  private final List<RenderTexture> unused = new ArrayList<>();
  private long frame;
  private long lastSweep = -1;

  private static final class Resident extends WeakReference<Bitmap> {
    @Nullable AtlasPlace place;
    long version;
    long lastDrawn;
    int patience;

    Resident(Bitmap bitmap, ReferenceQueue<Bitmap> queue) {
      super(bitmap, queue);
    }
  }

  public ResidentBitmaps(AtlasSize size, Uploads uploads) {
    this.size = size;
    this.uploads = uploads;
  }

  /** Lets go of what has been collected. Places found before this call are no longer valid. */
  public void beginFrame() {
    frame++;
    for (Reference<?> gone; (gone = collected.poll()) != null; ) {
      evict((Resident) gone);
    }
    for (int i = atlases.size() - 1; i >= 0; i--) {
      if (atlases.get(i).isSparse()) {
        RenderTexture sheet = atlases.remove(i).sheet;
        evictIf(resident -> resident.place != null && resident.place.sheet() == sheet);
        unused.add(sheet);
      }
    }
  }

  /** Returns a bitmap's place for this frame, and arranges the upload of what the place lacks. */
  public AtlasPlace find(Bitmap bitmap) {
    Resident resident = known.get(bitmap);
    if (resident == null) {
      resident = new Resident(bitmap, collected);
      known.put(bitmap, resident);
    }
    resident.lastDrawn = frame;
    AtlasPlace place = resident.place;
    if (place == null) {
      place = allocate(bitmap.width(), bitmap.height());
      resident.place = place;
      resident.patience = resident.patience == 0 ? PATIENCE : PATIENCE_ON_RETURN;
      placed.add(resident);
      uploads.add(bitmap, place, 0, 0, bitmap.width(), bitmap.height());
    } else if (resident.version != bitmap.version()) {
      AtlasPlace stale = place;
      bitmap.changesSince(
          resident.version,
          (left, top, right, bottom) ->
              uploads.add(bitmap, stale, left, top, right - left, bottom - top));
    }
    resident.version = bitmap.version();
    return place;
  }

  /** Hands over the sheets that are no longer needed, which earlier frames may still be reading. */
  public void retireUnused(GpuDriver driver) {
    while (!unused.isEmpty()) {
      unused.remove(unused.size() - 1).retire(driver);
    }
  }

  private AtlasPlace allocate(int width, int height) {
    boolean fitsPage = Math.max(width, height) <= size.side();
    while (true) {
      for (int i = 0; fitsPage && i < atlases.size(); i++) {
        AtlasPlace place = atlases.get(i).take(width, height);
        if (place != null) {
          return place;
        }
      }
      if (lastSweep != frame) {
        lastSweep = frame;
        evictIf(resident -> frame - resident.lastDrawn > resident.patience);
      } else if (!fitsPage) {
        RenderTexture sheet = RenderTexture.sampled(width, height);
        return new AtlasPlace(sheet, 0, 0, 0, () -> unused.add(sheet));
      } else if (atlases.isEmpty() || !atlases.get(atlases.size() - 1).grow(size.pages())) {
        atlases.add(new TextureAtlas(size.side()));
      }
    }
  }

  private void evictIf(Predicate<Resident> condition) {
    placed.stream().filter(condition).toList().forEach(this::evict);
  }

  private void evict(Resident resident) {
    if (resident.place != null) {
      resident.place.giveBack().run();
      resident.place = null;
      placed.remove(resident);
    }
  }
}
