package kinora.backend.software.internal.raster;

import kinora.backend.software.internal.kernel.Kernels;
import kinora.backend.software.internal.kernel.Stripe;

/**
 * A round-capped line or a large circle, drawn as a polygon of the same area. Between its ends, a
 * thin line is a plain stripe, whose coverage has a formula.
 */
final class CapsuleOp extends FillOp {
  /** A wider line is mostly inside, where the scanner needs no mask. */
  private static final float MAX_STRIPE_RADIUS = 6;

  /** A shorter stripe does not pay for scanning the two ends apart. */
  private static final int MIN_STRIPE_LENGTH = 12;

  /** The width of a stripe's blocks. In a wider one, most pixels would miss a slanting line. */
  private static final int BLOCK = 8;

  private static final int MIN_SIDES = 4;
  private static final int MAX_SIDES = 384;

  /** The cosine and sine of half the angle that one side spans, by the number of sides of a cap. */
  private static final double[] COS = new double[MAX_SIDES + 1];

  private static final double[] SIN = new double[MAX_SIDES + 1];

  static {
    for (int sides = MIN_SIDES; sides <= MAX_SIDES; sides++) {
      COS[sides] = StrictMath.cos(Math.PI / 2 / sides);
      SIN[sides] = StrictMath.sin(Math.PI / 2 / sides);
    }
  }

  private float x0;
  private float y0;
  private float x1;
  private float y1;
  private float radius;
  private double normalX;
  private double normalY;

  /** The sides of a cap's polygon. */
  private int sides;

  void set(float fromX, float fromY, float toX, float toY, float halfWidth) {
    x0 = fromX;
    y0 = fromY;
    x1 = toX;
    y1 = toY;
    radius = halfWidth;
    double dx = (double) x1 - x0;
    double dy = (double) y1 - y0;
    double length = Math.sqrt(dx * dx + dy * dy);
    normalX = length > 0 ? dy / length : 1;
    normalY = length > 0 ? -dx / length : 0;
    // Enough to keep each pixel within about a level of the true area.
    sides = Math.min(Math.max((int) (12 * Math.sqrt(radius)) - 6, MIN_SIDES), MAX_SIDES);
  }

  @Override
  void draw(Band band, int y, int rows) {
    double dx = (double) x1 - x0;
    double dy = (double) y1 - y0;
    boolean steep = Math.abs(dy) > Math.abs(dx);
    double along = steep ? dy : dx;
    if (radius > MAX_STRIPE_RADIUS || Math.abs(along) < MIN_STRIPE_LENGTH + 2 * radius) {
      scan(band, y, rows);
      return;
    }
    double firstX = along > 0 ? x0 : x1;
    double firstY = along > 0 ? y0 : y1;
    double lastX = along > 0 ? x1 : x0;
    double lastY = along > 0 ? y1 : y0;
    // The rows of a steep line, or the columns of another, that neither cap reaches.
    double inset = radius * Math.abs(steep ? normalY : normalX);
    int from = (int) Math.ceil((steep ? firstY : firstX) + inset);
    int to = (int) Math.floor((steep ? lastY : lastX) - inset);
    int end = y + rows;
    if (steep) {
      end(band, firstX, firstY, left, y, right, Math.min(from, end));
      end(band, lastX, lastY, left, Math.max(to, y), right, end);
      stripe(band, normalX, normalY, left, Math.max(from, y), right, Math.min(to, end));
    } else {
      end(band, firstX, firstY, left, y, Math.min(from, right), end);
      end(band, lastX, lastY, Math.max(to, left), y, right, end);
      stripe(band, normalX, normalY, Math.max(from, left), y, Math.min(to, right), end);
    }
  }

  /** Scans what lies in a box between an end and the stripe. */
  private void end(Band band, double x, double y, int minX, int minY, int maxX, int maxY) {
    // The cut is farthest from the end on a diagonal line.
    double reach = 2.2 * radius + 1;
    int fromX = Math.max(minX, (int) (x - reach));
    int fromY = Math.max(minY, (int) (y - reach));
    int w = Math.min(maxX, (int) (x + reach) + 1) - fromX;
    int h = Math.min(maxY, (int) (y + reach) + 1) - fromY;
    if (w > 0 && h > 0) {
      scan(band, fromX, fromY, w, h);
    }
  }

  /** Draws the endless stripe within a box, in blocks that follow it. */
  private void stripe(Band band, double nx, double ny, int minX, int minY, int maxX, int maxY) {
    Stripe stripe = band.stripe;
    stripe.set((float) nx, (float) ny, radius);
    // A line along an axis gets a tiny slope, which makes its range everything or nothing.
    double perX = 1 / (nx + Math.copySign(1e-9, nx));
    double perY = 1 / (ny + Math.copySign(1e-9, ny));
    double middleX = x0 - ((minY + maxY) * 0.5 - y0) * ny * perX;
    double reachX = (stripe.reach() + Math.abs(ny) * (maxY - minY - 1) * 0.5) * Math.abs(perX);
    double reachY = (stripe.reach() + Math.abs(nx) * (BLOCK - 1) * 0.5) * Math.abs(perY);
    int end = Math.min(maxX, (int) (middleX + reachX + 0.5));
    for (int x = Math.max(minX, (int) (middleX - reachX + 0.5)); x < end; x += BLOCK) {
      double middleY = y0 - (x + BLOCK * 0.5 - x0) * nx * perY;
      int from = Math.max(minY, (int) (middleY - reachY + 0.5));
      int to = Math.min(maxY, (int) (middleY + reachY + 0.5));
      if (from < to) {
        int w = Math.min(BLOCK, end - x);
        float offset = (float) ((x + 0.5 - x0) * nx + (from + 0.5 - y0) * ny);
        band.kernels.coverage().stripe(stripe, offset, w, to - from, band.block);
        band.mask(x, from, w, to - from, band.block, 0, Kernels.LANES, color);
      }
    }
  }

  @Override
  void trace(AreaScanner scanner) {
    double acrossX = normalX * radius;
    double acrossY = normalY * radius;
    scanner.moveTo(x0 + acrossX, y0 + acrossY);
    cap(scanner, x1, y1, acrossX, acrossY);
    cap(scanner, x0, y0, -acrossX, -acrossY);
  }

  /** Goes to a point on a circle, and then half way round it. */
  private void cap(AreaScanner scanner, double x, double y, double fromX, double fromY) {
    scanner.lineTo(x + fromX, y + fromY);
    if (scanner.reaches(x, y, radius + 1)) {
      double halfCos = COS[sides];
      double halfSin = SIN[sides];
      double cos = 1 - 2 * halfSin * halfSin;
      double sin = 2 * halfSin * halfCos;
      // The corners stand a little outside the circle, to make up for what the sides cut off.
      double out = 1 + halfSin * halfSin / 3;
      double px = (fromX * halfCos - fromY * halfSin) * out;
      double py = (fromX * halfSin + fromY * halfCos) * out;
      for (int i = 0; i < sides; i++) {
        scanner.lineTo(x + px, y + py);
        double turned = px * cos - py * sin;
        py = px * sin + py * cos;
        px = turned;
      }
    }
    scanner.lineTo(x - fromX, y - fromY);
  }
}
