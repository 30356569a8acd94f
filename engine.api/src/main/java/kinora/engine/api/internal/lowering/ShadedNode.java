package kinora.engine.api.internal.lowering;

import kinora.engine.api.backend.Target;
import kinora.engine.api.internal.drawlist.Affine;
import kinora.engine.api.internal.geometry.PixelBox;
import org.jspecify.annotations.Nullable;

/** The picture of a node that a shader's effect reads. */
final class ShadedNode {
  /** A pixel that lacks less of its cover than this is whole in eight bits. */
  private static final double SLACK = 1.0 / 1024;

  /** The square of uv, on the surface. */
  final Affine frame = new Affine();

  /** Where the picture lies. */
  final PixelBox at = new PixelBox();

  // The frame's size, in the node's units and as the shader is told it in texels.
  double width;
  double height;
  double texelsU;
  double texelsV;

  /** Whether what is read outside the frame is its edge. If not, the picture has a clear border. */
  boolean drawsEdgesOut;

  @Nullable Target picture;

  /**
   * Narrows a region of the picture to the pixels that lie wholly in the frame, if it is upright
   * and has any. One that the frame only touches is partly clear, and would be drawn out as a dark
   * band.
   */
  void keepWholePixels(PixelBox region) {
    double x = frame.x(0.5, 0.5) - at.left;
    double y = frame.y(0.5, 0.5) - at.top;
    double halfWidth = frame.boxWidth(0.5, 0.5) + SLACK;
    double halfHeight = frame.boxHeight(0.5, 0.5) + SLACK;
    int left = (int) Math.max(region.left, Math.ceil(x - halfWidth));
    int top = (int) Math.max(region.top, Math.ceil(y - halfHeight));
    int right = (int) Math.min(region.right, Math.floor(x + halfWidth));
    int bottom = (int) Math.min(region.bottom, Math.floor(y + halfHeight));
    if (frame.keepsAxes() && left < right && top < bottom) {
      region.set(left, top, right, bottom);
    }
  }
}
