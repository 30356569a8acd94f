package kinora.engine.assets.internal.tilemap;

import java.util.List;
import java.util.Objects;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.scene.Image;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Point;
import kinora.engine.assets.internal.figure.Figures;
import kinora.engine.assets.map.Flip;
import kinora.engine.assets.map.Tile;
import kinora.engine.core.internal.animation.Nanos;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/** A tile, with the matrix that puts it in its cell. */
public final class MapTile implements Tile {
  /**
   * What all flips and sizes of a tile share.
   *
   * @param shapes for collision, in the unit square about the origin
   * @param labels for each of those shapes, what it has of its own
   * @param inset the margins at each side, where it keeps its proportions in a larger box
   */
  public record Kind(
      int id,
      String type,
      TiledProperties properties,
      TileArtwork artwork,
      List<Figure> shapes,
      List<ShapeLabel> labels,
      Point offset,
      Point inset) {}

  /** By Tiled's three bits: horizontal, vertical and diagonal, applied from last to first. */
  public static final List<Flip> FLIPS =
      List.of(
          Flip.NONE,
          Flip.DIAGONAL,
          Flip.VERTICAL,
          Flip.ANTICLOCKWISE,
          Flip.HORIZONTAL,
          Flip.CLOCKWISE,
          Flip.HALF_TURN,
          Flip.ANTIDIAGONAL);

  public final Kind kind;
  public final double width;
  public final double height;
  private final Flip flip;
  private final int sixths;

  /** Maps the unit square about the origin to the tile, from its cell's bottom left corner. */
  public final Matrix3x2d placement;

  /** A tile of a hexagonal map may be turned clockwise by some {@code sixths} of a circle. */
  public MapTile(Kind kind, double width, double height, Flip flip, int sixths) {
    this.kind = kind;
    this.width = width;
    this.height = height;
    this.flip = flip;
    this.sixths = sixths;
    int bits = FLIPS.indexOf(flip);
    boolean swaps = (bits & 0b001) != 0;
    placement =
        Figures.turned(
                kind.offset.x()
                    + (swaps ? kind.inset.y() + height / 2 : kind.inset.x() + width / 2),
                kind.offset.y()
                    + (swaps ? kind.inset.x() + width / 2 : kind.inset.y() + height / 2),
                -sixths * Math.PI / 3)
            .scale((bits & 0b100) == 0 ? 1 : -1, (bits & 0b010) == 0 ? 1 : -1)
            .mul(swaps ? new Matrix3x2d(0, -1, -1, 0, 0, 0) : new Matrix3x2d())
            .scale(width, height);
  }

  public static MapTile plain(TileArtwork artwork, Image first) {
    return of(-1, "", TiledProperties.NONE, artwork, first);
  }

  /** Returns a still tile with no collision shapes, at the size of its image. */
  public static MapTile of(int id, String type, TiledProperties properties, Image image) {
    return of(id, type, properties, TileArtwork.still(image), image);
  }

  private static MapTile of(
      int id, String type, TiledProperties properties, TileArtwork artwork, Image first) {
    var kind =
        new Kind(id, type, properties, artwork, List.of(), List.of(), Point.ORIGIN, Point.ORIGIN);
    return new MapTile(kind, first.width(), first.height(), Flip.NONE, 0);
  }

  @Override
  public int id() {
    return kind.id;
  }

  @Override
  public String type() {
    return kind.type;
  }

  @Override
  public TiledProperties properties() {
    return kind.properties;
  }

  @Override
  public Image image(double seconds) {
    return kind.artwork.at(Nanos.ofMoment(seconds), false).image();
  }

  @Override
  public Flip flip() {
    return flip;
  }

  @Override
  public MapTile withFlip(Flip flip) {
    return new MapTile(kind, width, height, flip, 0);
  }

  @Override
  public MapTile withSize(double width, double height) {
    return new MapTile(
        kind, Require.positive("width", width), Require.positive("height", height), flip, sixths);
  }

  /** Returns the collision shapes, moved from the unit square by a matrix. */
  public List<Figure> shapes(Matrix3x2d matrix) {
    return kind.shapes.stream().map(shape -> Figures.mapped(shape, matrix)).toList();
  }

  /** Returns a label for each collision shape, over that of the whole; with none, that alone. */
  public List<ShapeLabel> labels(ShapeLabel whole) {
    return kind.labels.isEmpty()
        ? List.of(whole)
        : kind.labels.stream().map(label -> label.over(whole)).toList();
  }

  public boolean isAnimated() {
    return kind.artwork.isAnimated();
  }

  /** Returns this tile scaled, with its offset, and centred in a box. */
  public MapTile scaledInto(double boxWidth, double boxHeight, double scaleX, double scaleY) {
    Point offset = Point.at(kind.offset.x() * scaleX, kind.offset.y() * scaleY);
    Point inset = Point.at((boxWidth - width * scaleX) / 2, (boxHeight - height * scaleY) / 2);
    var moved =
        new Kind(
            kind.id,
            kind.type,
            kind.properties,
            kind.artwork,
            kind.shapes,
            kind.labels,
            offset,
            inset);
    return new MapTile(moved, width * scaleX, height * scaleY, flip, sixths);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MapTile that
        && kind.artwork.equals(that.kind.artwork)
        && kind.inset.equals(that.kind.inset)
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
