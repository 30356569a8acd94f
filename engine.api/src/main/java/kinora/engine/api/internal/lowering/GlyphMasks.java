package kinora.engine.api.internal.lowering;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import kinora.engine.api.internal.image.PixelBitmap;
import kinora.engine.api.internal.tessellation.MaskRasterizer;
import kinora.engine.api.internal.tessellation.Tessellator;
import kinora.engine.api.internal.text.Face;
import kinora.engine.api.internal.text.Glyph;
import kinora.engine.api.scene.Stroke;
import kinora.engine.api.shape.Rect;
import org.jspecify.annotations.Nullable;

/** The glyph masks that a game has used lately, by face, size and place within a pixel. */
final class GlyphMasks {
  /** A glyph is placed across to the nearest quarter of a pixel. */
  static final int PHASE_BITS = 2;

  static final int PHASES = 1 << PHASE_BITS;

  private static final int MAX_STRIKES = 128;
  private static final int MAX_PIXELS = 4 << 20;

  /** No real glyph is larger, but a damaged font may claim one. */
  private static final int MAX_SIDE = 2048;

  private static final Mask BLANK = new Mask(null, 0, 0);

  private final Tessellator tessellator = new Tessellator();
  private final MaskRasterizer rasterizer = new MaskRasterizer();
  private final List<Strike> strikes = new ArrayList<>();
  private long pixels;

  /** A mask, or none for a space, and its corner from the pixel that holds the glyph's origin. */
  record Mask(@Nullable PixelBitmap bitmap, int left, int top) {}

  /** Returns the masks of a face at some pixels to the em, filled or stroked. */
  Strike strike(Face face, double scaleX, double scaleY, boolean smooth, @Nullable Stroke stroke) {
    // Sizes within a sixteenth of a pixel share masks, so that a slow zoom makes fewer.
    double x = Math.rint(scaleX * 16) / 16;
    double y = Math.rint(scaleY * 16) / 16;
    int at = strikes.size() - 1;
    while (at >= 0 && !strikes.get(at).is(face, x, y, smooth, stroke)) {
      at--;
    }
    if (at >= 0 && at == strikes.size() - 1 && pixels <= MAX_PIXELS) {
      return strikes.get(at);
    }
    Strike strike = at < 0 ? new Strike(face, x, y, smooth, stroke) : strikes.remove(at);
    while (!strikes.isEmpty() && (strikes.size() >= MAX_STRIKES || pixels > MAX_PIXELS)) {
      pixels -= strikes.remove(0).held;
    }
    strikes.add(strike);
    return strike;
  }

  /** One face at one size. */
  final class Strike {
    private final Face face;
    private final double scaleX;
    private final double scaleY;
    private final boolean smooth;
    private final @Nullable Stroke stroke;
    private @Nullable Mask[] masks = new Mask[0];
    private long held;

    private Strike(
        Face face, double scaleX, double scaleY, boolean smooth, @Nullable Stroke stroke) {
      this.face = face;
      this.scaleX = scaleX;
      this.scaleY = scaleY;
      this.smooth = smooth;
      this.stroke = stroke;
    }

    /**
     * Returns a mask if it has been added. This is apart so that it stays small enough to inline.
     */
    @Nullable Mask find(Glyph glyph, int phase) {
      int index = glyph.slot() * PHASES + phase;
      return index < masks.length ? masks[index] : null;
    }

    Mask add(Glyph glyph, int phase) {
      int index = glyph.slot() * PHASES + phase;
      if (index >= masks.length) {
        masks = Arrays.copyOf(masks, 2 * index + 64);
      }
      Mask mask = rasterize(glyph, (double) phase / PHASES);
      masks[index] = mask;
      return mask;
    }

    private boolean is(Face other, double x, double y, boolean smoothed, @Nullable Stroke stroked) {
      return scaleX == x
          && scaleY == y
          && smooth == smoothed
          && face.equals(other)
          && Objects.equals(stroke, stroked);
    }

    private Mask rasterize(Glyph glyph, double shift) {
      Rect box = glyph.box();
      double margin = stroke == null ? 0 : stroke.width() / 2;
      double left = Math.floor((box.minX() - margin) * scaleX + shift);
      double top = Math.floor(-(box.maxY() + margin) * scaleY);
      int width =
          (int) Math.min(MAX_SIDE, Math.ceil((box.maxX() + margin) * scaleX + shift) - left);
      int height = (int) Math.min(MAX_SIDE, Math.ceil(-(box.minY() - margin) * scaleY) - top);
      if (glyph.outline().isEmpty() || width < 1 || height < 1 || scaleX * scaleY == 0) {
        return BLANK;
      }
      tessellator.setView(0, 0, width, height);
      tessellator.setTransform(scaleX, 0, 0, -scaleY, shift - left, -top);
      rasterizer.begin(width, height);
      if (stroke == null) {
        tessellator.fill(glyph.outline(), rasterizer);
      } else {
        tessellator.stroke(glyph.outline(), stroke, rasterizer);
      }
      PixelBitmap bitmap = rasterizer.end(smooth);
      held += bitmap.pixels().length;
      pixels += bitmap.pixels().length;
      return new Mask(bitmap, (int) left, (int) top);
    }
  }
}
