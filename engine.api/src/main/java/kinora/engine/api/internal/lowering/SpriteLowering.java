package kinora.engine.api.internal.lowering;

import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.backend.Target;
import kinora.engine.api.internal.drawlist.Affine;
import kinora.engine.api.internal.drawlist.HardEdgeStrips;
import kinora.engine.api.internal.drawlist.QuadTable;
import kinora.engine.api.internal.geometry.PixelBox;
import kinora.engine.api.internal.image.BitmapImage;
import kinora.engine.api.internal.image.NineSlice;
import kinora.engine.api.internal.image.PixelBitmap;
import kinora.engine.api.internal.image.Premultiplied;
import kinora.engine.api.internal.image.StyledSprite;

/**
 * Records sprites as quads, substituting a reduced bitmap for one drawn at under half size.
 *
 * <p>Two smoothed edges that abut leave a seam. So an upright sprite has hard edges, unless it is
 * so thin that it could fall between the pixels. Others are smoothed until {@link SeamCloser} finds
 * them a neighbour.
 */
final class SpriteLowering {
  /** Keeps rounding from adding a row or column of pixels to an extent. */
  private static final double SLACK = 1e-6;

  /** A side that strays from an axis by less than this, in pixels, does so by rounding. */
  private static final double LEAST_SLANT = 1e-5;

  private final ListRecorder canvas;
  private final SpriteStamps stamps;
  private final QuadCropper cropper = new QuadCropper();

  /** The quad being recorded, as the image of the unit square. */
  private final Affine quad = new Affine();

  /** The same, from texels. */
  private final Affine texels = new Affine();

  private final PixelBox source = new PixelBox();

  /** Whether the quad covers exactly the pixels of its extent. */
  private boolean whole;

  SpriteLowering(ListRecorder canvas) {
    this.canvas = canvas;
    stamps = canvas.stamps;
  }

  /** Draws a sprite with its pivot at a point, and a premultiplied tint on top of its own. */
  void draw(StyledSprite sprite, double x, double y, Affine m, int extraTint, boolean linear) {
    int tint = Premultiplied.product(sprite.tint(), extraTint);
    if (tint == 0 || stamps.tryDraw(sprite, x, y, m, tint, linear)) {
      return;
    }
    double startX = x + sprite.startX();
    double startY = y + sprite.startY();
    NineSlice slices = sprite.slices();
    if (slices != null) {
      drawSlices(sprite, slices, startX, startY, m, tint, linear);
    } else {
      quad.product(m, sprite.spanX(), 0, 0, sprite.spanY(), startX, startY);
      record(sprite.picture(), tint, sprite.added(), linear, sprite.hardEdges());
    }
  }

  private void drawSlices(
      StyledSprite sprite,
      NineSlice slices,
      double startX,
      double startY,
      Affine m,
      int tint,
      boolean linear) {
    for (int row = 0; row < 3; row++) {
      double top = sprite.spanY() * slices.down(row, sprite.height());
      double bottom = sprite.spanY() * slices.down(row + 1, sprite.height());
      for (int column = 0; column < 3; column++) {
        double left = sprite.spanX() * slices.across(column, sprite.width());
        double right = sprite.spanX() * slices.across(column + 1, sprite.width());
        BitmapImage part = slices.part(column, row);
        if (part != null) {
          quad.product(m, right - left, 0, 0, bottom - top, startX + left, startY + top);
          record(part, tint, sprite.added(), linear, true);
        }
      }
    }
  }

  /** Draws a whole target with hard edges, under a transform of the unit square. */
  void target(Target target, Affine m, int tint, int added, boolean linear) {
    target(target, source.set(0, 0, target.width(), target.height()), m, tint, added, linear);
  }

  /** Draws a region of a target or a light map likewise. */
  void target(Bitmap target, PixelBox region, Affine m, int tint, int added, boolean linear) {
    quad.set(m);
    if (findExtent(true)) {
      source.set(region);
      emit(target, 0, tint, added, linear, true);
    }
  }

  /** Draws a target, filtered, whose outermost texels lie outside the square and only feed that. */
  void borderedTarget(Target target, Affine m) {
    quad.set(m);
    if (findExtent(true)) {
      source.set(0, 0, target.width(), target.height());
      emit(target, 1, -1, 0, true, true);
    }
  }

  /** Sets the canvas's extent to that of a sprite on a quad, and returns whether that shows. */
  boolean covers(Affine m, boolean hard) {
    quad.set(m);
    return findExtent(hard);
  }

  /** Returns whether that sprite covers exactly the pixels of its extent. */
  boolean isWhole() {
    return whole;
  }

  /** Returns the bitmap that holds a picture halved some times each way, and sets its region. */
  static PixelBitmap select(BitmapImage picture, int halvingsX, int halvingsY, PixelBox region) {
    if ((halvingsX | halvingsY) != 0) {
      PixelBitmap reduced = picture.reduced(halvingsX, halvingsY);
      region.set(0, 0, reduced.width(), reduced.height());
      return reduced;
    }
    region.set(picture.x, picture.y, picture.x + picture.width(), picture.y + picture.height());
    return picture.bitmap();
  }

  /** Records a picture over {@link #quad}. */
  private void record(BitmapImage picture, int tint, int added, boolean linear, boolean hard) {
    Affine q = quad;
    if (!findExtent(hard) || Math.abs(q.determinant()) < 1e-6) {
      return;
    }
    int halvingsX = halvings(q.a * q.a + q.b * q.b, picture.width());
    int halvingsY = halvings(q.c * q.c + q.d * q.d, picture.height());
    PixelBitmap bitmap = select(picture, halvingsX, halvingsY, source);
    emit(bitmap, 0, tint, added, linear || (halvingsX | halvingsY) != 0, hard);
  }

  private void emit(Bitmap bitmap, int border, int tint, int added, boolean linear, boolean hard) {
    Affine q = quad;
    int width = source.width() - 2 * border;
    int height = source.height() - 2 * border;
    texels.set(q.a / width, q.b / width, q.c / height, q.d / height, q.tx, q.ty);
    if (border > 0) {
      texels.product(texels, 1, 0, 0, 1, -border, -border);
    }
    if (QuadCropper.isNeeded(q) && !cropper.crop(texels, source, canvas.extent, linear)) {
      return;
    }
    if (!linear) {
      texels.tx = untieX(texels.tx, texels.a, whole);
      texels.ty = untieY(texels.ty, texels.d, whole);
    }
    QuadTable table = canvas.list.quads;
    int look =
        table.add(bitmap, source, texels, canvas.extent, tint, added, linear, whole, canvas.view);
    canvas.touch();
    if (whole) {
      return;
    }
    if (hard) {
      table.harden(look, q);
      canvas.seams.addHard(q);
    } else {
      canvas.seams.addSmooth(q, look);
    }
  }

  /**
   * Moves unfiltered texels so that no pixel's centre is left on a border between two. At one pixel
   * each they move onto the pixels, which shows the same and is a plain copy.
   */
  private static double untieX(double x, double step, boolean whole) {
    return whole && Math.abs((float) step) == 1 ? snapX(x) : x - HardEdgeStrips.TIE_X;
  }

  private static double untieY(double y, double step, boolean whole) {
    return whole && Math.abs((float) step) == 1 ? snapY(y) : y - HardEdgeStrips.TIE_Y;
  }

  /** Sets the canvas's extent and {@link #whole}, and returns whether the quad reaches the view. */
  private boolean findExtent(boolean hard) {
    Affine q = quad;
    double along = Math.abs(q.a) + Math.abs(q.d);
    double across = Math.abs(q.b) + Math.abs(q.c);
    boolean upright = along < LEAST_SLANT || across < LEAST_SLANT || q.keepsAxes();
    if (upright) {
      boolean turned = across > along;
      // The cosine of a quarter turn is not quite zero, and backends look for exact zeros.
      q.set(turned ? 0 : q.a, turned ? q.b : 0, turned ? q.c : 0, turned ? 0 : q.d, q.tx, q.ty);
    }
    double reachX = Math.abs(q.a) + Math.abs(q.c);
    double reachY = Math.abs(q.b) + Math.abs(q.d);
    double left = q.tx + (q.a + q.c - reachX) / 2;
    double top = q.ty + (q.b + q.d - reachY) / 2;
    double right = left + reachX;
    double bottom = top + reachY;
    whole = upright && (hard || (reachX > 1 - SLACK && reachY > 1 - SLACK));
    if (whole) {
      return canvas.extent.cover(snapX(left), snapY(top), snapX(right), snapY(bottom), canvas.view);
    }
    return canvas.extent.cover(
        left + SLACK, top + SLACK, right - SLACK, bottom - SLACK, canvas.view);
  }

  /** Returns the border before the first column whose centre is at or past an edge. */
  private static double snapX(double edge) {
    return Math.ceil(edge - (0.5 + HardEdgeStrips.TIE_X));
  }

  private static double snapY(double edge) {
    return Math.ceil(edge - (0.5 + HardEdgeStrips.TIE_Y));
  }

  /**
   * Returns how often to halve a side of some texels, given the square of its length in pixels.
   * Bilinear sampling reads every texel down to half size. Below that the side is halved until a
   * texel spans 0.7 pixels, since detail at the copy's own limit would still shimmer at 0.5.
   */
  static int halvings(double lengthSquared, int texels) {
    double texelsSquared = (double) texels * texels;
    if (lengthSquared >= 0.2499 * texelsSquared) {
      return 0;
    }
    int count = 0;
    for (double s = lengthSquared; s < 0.49 * texelsSquared && (texels - 1) >> count > 0; s *= 4) {
      count++;
    }
    return count;
  }
}
