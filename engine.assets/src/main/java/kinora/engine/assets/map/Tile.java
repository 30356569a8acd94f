package kinora.engine.assets.map;

import java.util.Arrays;
import java.util.List;
import kinora.engine.api.scene.Image;
import kinora.engine.assets.internal.tilemap.MapTile;
import kinora.engine.assets.internal.tilemap.TileArtwork;
import kinora.engine.core.internal.animation.Nanos;

/**
 * What a cell shows: a still or animated picture, flipped in some way, with the facts that its
 * tileset gives. It stands on its cell's bottom left corner, and may be larger than the cell.
 *
 * <p>Tiles are immutable. Two are equal if they come from one original, with equal size and flip.
 */
public sealed interface Tile permits MapTile {
  /** Returns a tile that shows an image at one unit a pixel. */
  static Tile of(Image image) {
    return MapTile.plain(TileArtwork.still(image), image);
  }

  /** Returns a tile that shows images in turn without end, each at the size of the first. */
  static Tile animated(List<Image> frames, double secondsEach) {
    if (frames.isEmpty() || !(secondsEach >= 1e-6 && secondsEach <= 1e6)) {
      throw new IllegalArgumentException(
          "an animated tile needs a frame and 1e-6 to 1e6 seconds for each, but has %d and %s"
              .formatted(frames.size(), secondsEach));
    }
    long[] nanos = new long[frames.size()];
    Arrays.fill(nanos, Nanos.ofMoment(secondsEach));
    return MapTile.plain(new TileArtwork(frames, nanos, true), frames.get(0));
  }

  /**
   * Returns the tile's id within its tileset, the value of a cell of an integer grid, or -1 for a
   * tile made in code.
   */
  int id();

  /**
   * Returns the class, or type, that the tile has in Tiled, the name of a value of an integer grid,
   * or "".
   */
  String type();

  /**
   * Returns the tile's custom properties. In LDtk, each enum tag is one that is true, and the
   * custom data is the text {@code data}.
   */
  MapProperties properties();

  /** Returns the unflipped image that shows at a time. */
  Image image(double seconds);

  /** Returns how the tile is mirrored and turned. */
  Flip flip();

  /** Returns this tile with another flip in place of its own. */
  Tile withFlip(Flip flip);

  /** Returns this tile stretched to a size in model units. */
  Tile withSize(double width, double height);
}
