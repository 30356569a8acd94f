package kinora.engine.api.backend;

import kinora.engine.api.internal.drawlist.DefaultOperations;

/**
 * The operations of a {@link DrawList}. The abstract ones draw any scene. Each default one is a
 * common case that reduces to those, and that a backend overrides for speed.
 *
 * <p>Colours here are premultiplied {@code 0xAARRGGBB} in sRGB. An operation's colour is scaled by
 * its coverage, the part of the pixel's area that it covers, and drawn source-over with no
 * linearising. Pixel (x, y) is the square from (x, y) to (x + 1, y + 1).
 *
 * <p>Every number is finite. An operation may reach outside the surface and the open clips. Pushes
 * and pops are balanced. The objects passed in are reused, and hold only until the call returns.
 */
public interface Painter {
  /** Fills an outline. */
  void path(Outline outline, Ink ink);

  /** Draws part of a bitmap under an affine transform. */
  void image(Quad quad);

  /**
   * Confines what follows to an outline, until the matching {@link #popClip}. Each pixel ends as a
   * mix, by the outline's coverage, of what it held at the push and what it holds at the pop. So
   * the clip's edge is smoothed once however many operations cross it, and a layer inside still
   * blends with what lies under the clip.
   */
  void pushClip(Outline outline);

  /** Ends the innermost clip or scissor. */
  void popClip();

  /**
   * Sends what follows to a transparent surface, until the matching {@link #popLayer} scales that
   * surface by the opacity and blends it onto the one below.
   */
  void pushLayer(Layer layer);

  /** Ends the innermost layer. */
  void popLayer();

  /** Confines what follows to whole pixels, right and bottom excluded, until {@link #popClip}. */
  default void pushScissor(int left, int top, int right, int bottom) {
    DefaultOperations.scissor(this, left, top, right, bottom);
  }

  /** Fills an upright rectangle that lies within the surface. */
  default void box(float left, float top, float right, float bottom, int color) {
    DefaultOperations.box(this, left, top, right, bottom, color);
  }

  /** Fills a circle with a radius above 0 and up to 1,024. */
  default void circle(float x, float y, float radius, int color) {
    DefaultOperations.capsule(this, x, y, x, y, radius, color);
  }

  /**
   * Fills everything within a radius of a segment, whose ends may coincide. The radius is above 0
   * and up to 1,024, and the ends are within 2,048 pixels of the surface.
   */
  default void capsule(float x0, float y0, float x1, float y1, float radius, int color) {
    DefaultOperations.capsule(this, x0, y0, x1, y1, radius, color);
  }

  /** Draws quads in order. Each of a list's quads comes in such a run, however short. */
  default void images(QuadRun run) {
    for (int i = 0, count = run.count(); i < count; i++) {
      image(run.quad(i));
    }
  }

  /** Draws triangles. */
  default void mesh(Triangles triangles) {
    DefaultOperations.mesh(this, triangles);
  }

  /** Runs a game's shader. By default it is interpreted into a bitmap, which is slow. */
  default void shade(Shading shading) {
    DefaultOperations.shade(this, shading);
  }

  /** Draws glyph masks at whole pixels. */
  default void glyphs(GlyphRun run) {
    for (int i = 0; i < run.count(); i++) {
      DefaultOperations.blit(this, run.mask(i), run.x(i), run.y(i), run.color());
    }
  }
}
