package kinora.engine.api.internal.lowering;

/**
 * How a repeated tile is laid out along one of its sides. The tile has a whole number of texels, so
 * its copies meet exactly. A block is a run of those texels, with one more at each end for
 * filtering, which is shown once or many times.
 */
final class TileAxis {
  /** A tile that repeats in less than this, in pixels, can show only its mean. */
  private static final double LEAST_PIXELS = 1.5;

  /** A block holds copies of a short tile up to this length in texels, to save quads. */
  private static final int BLOCK = 128;

  private static final int MOST_COPIES = 32;

  /** The tile's length in texels. */
  double texels;

  /** The block's length in texels, without its ends. */
  int length;

  /** How many times the block is shown. */
  double count;

  /** Where the first block starts, in tiles. */
  double start;

  /** The block's length as it is shown, in tiles. */
  double step;

  private double pixels;
  private double period;
  private double from;
  private double to;

  /** The texel of the tile with which the block starts. */
  private double phase;

  /**
   * Takes what the view shows of this axis.
   *
   * @param tilePixels the length of the tile's side
   * @param tilesPerPixel how fast the tiles go by, which under a skew is faster than their length
   *     says
   * @param middle of the view, in tiles
   * @param reach half the view's length, in tiles
   */
  void see(double tilePixels, double tilesPerPixel, double middle, double reach) {
    period = 1 / tilesPerPixel;
    pixels = tilePixels;
    from = middle - reach;
    to = middle + reach;
  }

  double firstTile() {
    return Math.floor(from);
  }

  boolean staysInOneTile() {
    return to <= firstTile() + 1;
  }

  /** Returns about how many pixels a block spans. */
  double span() {
    return Math.max(1, Math.min((to - from) * pixels, Math.max(pixels, BLOCK)));
  }

  /** Lays out at up to so many texels a pixel. */
  void layOut(double density) {
    if (period < LEAST_PIXELS) {
      layOutMean();
      return;
    }
    texels = Math.max(1, Math.floor(pixels * density + 1e-6));
    double low = Math.floor((from - firstTile()) * texels);
    double seen = Math.max(1, Math.ceil((to - firstTile()) * texels) - low);
    length = (int) Math.min(seen, texels * Math.min(MOST_COPIES, Math.ceil(BLOCK / texels)));
    count = Math.ceil(seen / length);
    start = firstTile() + low / texels;
    step = length / texels;
    phase = low < 1 ? texels - 1 : Math.min(low, texels) - 1;
  }

  /** Stretches one texel over the view. */
  void layOutMean() {
    texels = 1;
    length = 1;
    count = 1;
    start = from;
    step = to - from;
    phase = 0;
  }

  /** Returns the block's length with its ends. */
  int size() {
    return length + 2;
  }

  /** Returns about how many copies of the tile a block holds. */
  double copies() {
    return size() / texels + 1;
  }

  /** Returns the parts of the tile to draw: all of it, or what shows each side of its edge. */
  int pieces() {
    return size() < texels && texels - phase < size() ? 2 : 1;
  }

  /** Returns the texel of the tile with which a piece starts. */
  double pieceStart(int piece) {
    return size() >= texels || piece == 1 ? 0 : phase;
  }

  int pieceLength(int piece) {
    if (size() >= texels) {
      return (int) texels;
    }
    int first = (int) Math.max(1, Math.min(size(), texels - phase));
    return piece == 0 ? first : size() - first;
  }

  /** Returns where in the block a piece comes first. It comes again every {@link #texels}. */
  double piecePlace(int piece) {
    return size() >= texels ? -phase : piece * pieceLength(0);
  }
}
