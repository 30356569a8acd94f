package kinora.engine.api.backend;

import kinora.engine.api.internal.drawlist.RecordedDrawList;
import kinora.engine.api.internal.lowering.Lowering;
import kinora.engine.api.internal.lowering.Viewport;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.scene.Node;

/**
 * One frame as a flat sequence of operations in device pixels, with the origin at the top left and
 * y down. Transforms, strokes, curves, text layout and culling are already resolved, once for every
 * backend.
 *
 * <p>The engine refills one list for each frame, so a renderer keeps nothing of it but bitmaps.
 */
public sealed interface DrawList permits RecordedDrawList {
  /** The most pixels along one side of a surface. */
  int MAX_SIZE = 16_384;

  /** The most clips and layers that are open at once: a scene's 64, and one for the bars. */
  int MAX_NESTING = 65;

  /** Lowers a scene at one pixel a unit, with its origin at the centre, to test a renderer. */
  static DrawList of(Node scene, int width, int height) {
    return new Lowering().lower(scene, Viewport.centered(width, height), Filter.LINEAR);
  }

  /** Returns the surface's width in pixels. */
  int width();

  /** Returns the surface's height in pixels. */
  int height();

  /** Returns whether the surface starts transparent. Otherwise it starts opaque black. */
  boolean isTransparent();

  /** Calls the painter once for each pass, in order. They come before {@link #replay}. */
  void replayPasses(PassPainter painter);

  /** Calls the painter once for each operation, back to front. It may be called again. */
  void replay(Painter painter);
}
