package kinora.backend.gpu.internal.plan;

import java.util.Arrays;
import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.GlyphRun;
import kinora.engine.api.backend.Ink;
import kinora.engine.api.backend.Layer;
import kinora.engine.api.backend.Outline;
import kinora.engine.api.backend.Painter;
import kinora.engine.api.backend.PassPainter;
import kinora.engine.api.backend.Quad;
import kinora.engine.api.backend.QuadRun;
import kinora.engine.api.backend.Shading;
import kinora.engine.api.backend.Target;
import kinora.engine.api.backend.Triangles;
import kinora.engine.api.internal.drawlist.ShadingCursor;

/**
 * Numbers a frame's targets from 1, each above all that it is made from. The targets of one
 * generation do not read each other, so they can share a sheet and a render pass.
 */
final class Generations implements PassPainter {
  private final Inputs inputs = new Inputs();
  private int[] byIndex = new int[16];
  private int last;

  /** Numbers the targets, and returns the highest number, which is 0 if there are none. */
  int count(DrawList list) {
    last = 0;
    list.replayPasses(this);
    return last;
  }

  int of(Target target) {
    return byIndex[target.index()];
  }

  @Override
  public void draw(DrawList content, Target target) {
    inputs.newest = 0;
    if (last > 0) {
      content.replay(inputs);
    }
    set(target, inputs.newest + 1);
  }

  @Override
  public void reduce(Target source, Target target, int factor, int x, int y) {
    set(target, of(source) + 1);
  }

  @Override
  public void highlights(Target source, Target target, int factor, int x, int y, int threshold) {
    set(target, of(source) + 1);
  }

  /** The generation between is for the blur across. */
  @Override
  public void blur(Target source, Target target, float[] weights, int count, float gain) {
    set(target, of(source) + 2);
  }

  @Override
  public void recolor(Target source, Target target, float[] matrix) {
    set(target, of(source) + 1);
  }

  @Override
  public void lookUp(Target source, Target target, Bitmap table) {
    set(target, of(source) + 1);
  }

  @Override
  public void curves(Target source, Target target, Bitmap table) {
    lookUp(source, target, table);
  }

  @Override
  public void mask(Target source, Target target, Target mask) {
    set(target, Math.max(of(source), of(mask)) + 1);
  }

  @Override
  public void modulate(Target source, Target target, Target factors) {
    mask(source, target, factors);
  }

  @Override
  public void displace(Target source, Target target, Target map, float[] m) {
    mask(source, target, map);
  }

  private void set(Target target, int generation) {
    if (target.index() >= byIndex.length) {
      byIndex = Arrays.copyOf(byIndex, 2 * target.index());
    }
    byIndex[target.index()] = generation;
    last = Math.max(last, generation);
  }

  /** Finds the newest target that a list shows. Only quads and shaders show any. */
  private final class Inputs implements Painter {
    int newest;

    @Override
    public void images(QuadRun run) {
      image(run.quad(0)); // A target shares its run with no other bitmap.
    }

    @Override
    public void image(Quad quad) {
      note(quad.bitmap());
    }

    @Override
    public void shade(Shading shading) {
      var cursor = (ShadingCursor) shading;
      for (int slot = 0; slot < cursor.program().samplers; slot++) {
        note(cursor.bitmap(slot));
      }
    }

    private void note(Bitmap bitmap) {
      if (bitmap instanceof Target target) {
        newest = Math.max(newest, of(target));
      }
    }

    @Override
    public void path(Outline outline, Ink ink) {}

    @Override
    public void pushClip(Outline outline) {}

    @Override
    public void popClip() {}

    @Override
    public void pushLayer(Layer layer) {}

    @Override
    public void popLayer() {}

    @Override
    public void pushScissor(int left, int top, int right, int bottom) {}

    @Override
    public void box(float left, float top, float right, float bottom, int color) {}

    @Override
    public void circle(float x, float y, float radius, int color) {}

    @Override
    public void capsule(float x0, float y0, float x1, float y1, float radius, int color) {}

    @Override
    public void glyphs(GlyphRun run) {}

    @Override
    public void mesh(Triangles triangles) {}
  }
}
