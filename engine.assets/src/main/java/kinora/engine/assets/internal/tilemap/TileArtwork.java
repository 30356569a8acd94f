package kinora.engine.assets.internal.tilemap;

import java.util.Arrays;
import java.util.List;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Sprite;
import kinora.engine.core.internal.animation.FlipBook;

/** A tile's images, each ready to draw as a unit square about the origin, and their times. */
public final class TileArtwork {
  private final Sprite[] smooth;
  private final Sprite[] hard;
  private final FlipBook times;

  /** An animation that does not repeat stays on its last image. */
  public TileArtwork(List<Image> frames, long[] nanos, boolean repeats) {
    smooth = frames.stream().map(image -> Sprite.of(image).withSize(1, 1)).toArray(Sprite[]::new);
    hard = Arrays.stream(smooth).map(Sprite::withHardEdges).toArray(Sprite[]::new);
    times = FlipBook.of(nanos, repeats ? FlipBook.ENDLESS : 1);
  }

  public static TileArtwork still(Image image) {
    return new TileArtwork(List.of(image), new long[] {1}, true);
  }

  boolean isAnimated() {
    return hard.length > 1;
  }

  public Sprite at(long nanos, boolean hardEdges) {
    int frame = isAnimated() ? times.indexAt(nanos) : 0;
    return hardEdges ? hard[frame] : smooth[frame];
  }
}
