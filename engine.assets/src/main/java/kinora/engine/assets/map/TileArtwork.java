package kinora.engine.assets.map;

import java.util.Arrays;
import java.util.List;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Sprite;

/** A tile's images, each ready to draw as a unit square about the origin, and their times. */
final class TileArtwork {
  private final Sprite[] smooth;
  private final Sprite[] hard;
  private final long[] ends;
  private final boolean repeats;

  /** An animation that does not repeat stays on its last image. */
  TileArtwork(List<Image> frames, long[] nanos, boolean repeats) {
    this.repeats = repeats;
    smooth = frames.stream().map(image -> Sprite.of(image).withSize(1, 1)).toArray(Sprite[]::new);
    hard = Arrays.stream(smooth).map(Sprite::withHardEdges).toArray(Sprite[]::new);
    ends = nanos.clone();
    for (int i = 1; i < ends.length; i++) {
      ends[i] += ends[i - 1];
    }
  }

  static TileArtwork still(Image image) {
    return new TileArtwork(List.of(image), new long[] {1}, true);
  }

  /** Returns a time in the form that {@link #at} takes. */
  static long nanos(double seconds) {
    if (!Double.isFinite(seconds)) {
      throw new IllegalArgumentException("seconds must be finite, but is " + seconds);
    }
    return Math.round(seconds * 1e9);
  }

  boolean isAnimated() {
    return ends.length > 1;
  }

  Sprite at(long nanos, boolean hardEdges) {
    int frame = 0;
    if (isAnimated()) {
      long cycle = ends[ends.length - 1];
      int found =
          Arrays.binarySearch(
              ends, repeats ? Math.floorMod(nanos, cycle) : Math.min(nanos, cycle - 1));
      frame = found >= 0 ? found + 1 : -found - 1;
    }
    return hardEdges ? hard[frame] : smooth[frame];
  }
}
