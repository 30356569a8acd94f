package kinora.engine.assets.map;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import kinora.engine.api.scene.Image;
import kinora.engine.api.shape.Figure;
import kinora.engine.assets.internal.figure.Figures;
import kinora.engine.core.internal.animation.Nanos;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/**
 * What a cell shows: a still or animated picture, flipped in some way, with the facts that its
 * tileset gives. It stands on its cell's bottom left corner, and may be larger than the cell.
 *
 * <p>Tiles are immutable. Two are equal if they come from one original, with equal size and flip.
 */
public final class Tile {
  /**
   * What all flips and sizes of a tile share.
   *
   * @param shapes for collision, in the unit square about the origin
   * @param insetX the margin at each side, where it keeps its proportions in a wider box
   */
  record Kind(
      int id,
      String type,
      MapProperties properties,
      TileArtwork artwork,
      List<Figure> shapes,
      double offsetX,
      double offsetY,
      double insetX,
      double insetY) {}

  final Kind kind;
  final double width;
  final double height;
  private final Flip flip;
  private final int sixths;

  /** Maps the unit square about the origin to the tile, from its cell's bottom left corner. */
  final Matrix3x2d placement;

  /** A tile of a hexagonal map may be turned clockwise by some {@code sixths} of a circle. */
  Tile(Kind kind, double width, double height, Flip flip, int sixths) {
    this.kind = kind;
    this.width = width;
    this.height = height;
    this.flip = flip;
    this.sixths = sixths;
    boolean swaps = flip.swapsAxes();
    placement =
        Figures.turned(
                kind.offsetX + (swaps ? kind.insetY + height / 2 : kind.insetX + width / 2),
                kind.offsetY + (swaps ? kind.insetX + width / 2 : kind.insetY + height / 2),
                -sixths * Math.PI / 3)
            .scale(flip.signX(), flip.signY())
            .mul(swaps ? new Matrix3x2d(0, -1, -1, 0, 0, 0) : new Matrix3x2d())
            .scale(width, height);
  }

  /** Returns a tile that shows an image at one unit a pixel. */
  public static Tile of(Image image) {
    return plain(TileArtwork.still(image), image);
  }

  /** Returns a tile that shows images in turn without end, each at the size of the first. */
  public static Tile animated(List<Image> frames, double secondsEach) {
    if (frames.isEmpty() || !(secondsEach >= 1e-6 && secondsEach <= 1e6)) {
      throw new IllegalArgumentException(
          "an animated tile needs a frame and 1e-6 to 1e6 seconds for each, but has %d and %s"
              .formatted(frames.size(), secondsEach));
    }
    long[] nanos = new long[frames.size()];
    Arrays.fill(nanos, Nanos.ofMoment(secondsEach));
    return plain(new TileArtwork(frames, nanos, true), frames.get(0));
  }

  private static Tile plain(TileArtwork artwork, Image first) {
    var kind = new Kind(-1, "", MapProperties.NONE, artwork, List.of(), 0, 0, 0, 0);
    return new Tile(kind, first.width(), first.height(), Flip.NONE, 0);
  }

  /** Returns the tile's id within its Tiled tileset, or -1 for a tile made in code. */
  public int id() {
    return kind.id;
  }

  /** Returns the class, or type, that the tile has in Tiled, or "". */
  public String type() {
    return kind.type;
  }

  /** Returns the tile's custom properties. */
  public MapProperties properties() {
    return kind.properties;
  }

  /** Returns the unflipped image that shows at a time. */
  public Image image(double seconds) {
    return kind.artwork.at(Nanos.ofMoment(seconds), false).image();
  }

  /** Returns how the tile is mirrored and turned. */
  public Flip flip() {
    return flip;
  }

  /** Returns this tile with another flip in place of its own. */
  public Tile withFlip(Flip flip) {
    return new Tile(kind, width, height, flip, 0);
  }

  /** Returns this tile stretched to a size in model units. */
  public Tile withSize(double width, double height) {
    return new Tile(
        kind, TileGrid.length("width", width), TileGrid.length("height", height), flip, sixths);
  }

  boolean isAnimated() {
    return kind.artwork.isAnimated();
  }

  /** Returns this tile scaled, with its offset, and centred in a box. */
  Tile scaledInto(double boxWidth, double boxHeight, double scaleX, double scaleY) {
    var moved =
        new Kind(
            kind.id,
            kind.type,
            kind.properties,
            kind.artwork,
            kind.shapes,
            kind.offsetX * scaleX,
            kind.offsetY * scaleY,
            (boxWidth - width * scaleX) / 2,
            (boxHeight - height * scaleY) / 2);
    return new Tile(moved, width * scaleX, height * scaleY, flip, sixths);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Tile that
        && kind.artwork.equals(that.kind.artwork)
        && kind.insetX == that.kind.insetX
        && kind.insetY == that.kind.insetY
        && width == that.width
        && height == that.height
        && flip == that.flip
        && sixths == that.sixths;
  }

  @Override
  public int hashCode() {
    return Objects.hash(kind.artwork, width, height, flip, sixths);
  }

  @Override
  public String toString() {
    return "Tile[" + kind.id + (flip == Flip.NONE ? "" : ", " + flip) + "]";
  }
}
