package kinora.backend.gpu.internal.plan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import kinora.backend.gpu.internal.atlas.AtlasPlace;
import kinora.backend.gpu.internal.atlas.RenderTexture;
import kinora.backend.gpu.internal.atlas.ResidentBitmaps;
import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.backend.Target;
import kinora.engine.api.internal.geometry.PixelBox;
import org.jspecify.annotations.Nullable;

/** Where each bitmap of the frame lies on the device, whether it was uploaded or drawn there. */
final class BitmapPlaces {
  private static final int RECENT = 1024;

  private final ResidentBitmaps residents;
  private final List<@Nullable AtlasPlace> targets = new ArrayList<>();

  // A frame draws few bitmaps many times, so its answers are kept by their hash.
  private final @Nullable Bitmap[] recentBitmaps = new Bitmap[RECENT];
  private final @Nullable AtlasPlace[] recentPlaces = new AtlasPlace[RECENT];

  BitmapPlaces(ResidentBitmaps residents) {
    this.residents = residents;
  }

  /** Lets go of the frame's bitmaps, so that they can be collected. */
  void endFrame() {
    Arrays.fill(recentBitmaps, null);
  }

  AtlasPlace find(Bitmap bitmap) {
    if (bitmap instanceof Target target) {
      return Objects.requireNonNull(targets.get(target.index()));
    }
    int slot = System.identityHashCode(bitmap) & (RECENT - 1);
    AtlasPlace place = recentPlaces[slot];
    if (recentBitmaps[slot] != bitmap || place == null) {
      place = residents.find(bitmap);
      recentBitmaps[slot] = bitmap;
      recentPlaces[slot] = place;
    }
    return place;
  }

  /** Notes where a target is drawn. A frame like the last one allocates nothing here. */
  void put(Target target, RenderTexture sheet, PixelBox area) {
    while (targets.size() <= target.index()) {
      targets.add(null);
    }
    AtlasPlace old = targets.get(target.index());
    if (old == null || old.sheet() != sheet || old.x() != area.left || old.y() != area.top) {
      targets.set(target.index(), new AtlasPlace(sheet, 0, area.left, area.top, () -> {}));
    }
  }
}
