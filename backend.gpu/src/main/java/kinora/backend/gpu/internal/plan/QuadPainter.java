package kinora.backend.gpu.internal.plan;

import kinora.backend.gpu.internal.atlas.AtlasPlace;
import kinora.backend.gpu.internal.atlas.RenderTexture;
import kinora.backend.gpu.internal.driver.BlendState;
import kinora.backend.gpu.internal.shader.BuiltInProgram;
import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.Extent;
import kinora.engine.api.backend.GlyphRun;
import kinora.engine.api.backend.Ink;
import kinora.engine.api.backend.Layer;
import kinora.engine.api.backend.Outline;
import kinora.engine.api.backend.Painter;
import kinora.engine.api.backend.Quad;
import kinora.engine.api.backend.QuadRun;
import kinora.engine.api.backend.Shading;
import kinora.engine.api.backend.Target;
import kinora.engine.api.backend.Triangles;
import kinora.engine.api.internal.drawlist.QuadRunCursor;
import kinora.engine.api.internal.drawlist.ShadingCursor;
import kinora.engine.api.internal.geometry.PixelBox;
import kinora.engine.api.scene.Blend;
import org.jspecify.annotations.Nullable;

/** Turns a list's operations into quads, and schedules them on the frame or on a target's page. */
final class QuadPainter implements Painter {
  private static final int WHITE = 0xFFFFFFFF;

  private final DrawSchedule schedule;
  private final BitmapPlaces places;
  private final Quads quads;
  private final IntList tileWords;
  private final RunPlanner runs;
  private final Tiler tiler;
  private final QuadBatcher batcher;
  private final ObjectPool<DrawScope> scopes = new ObjectPool<>(DrawScope::new);
  private final PixelBox area = new PixelBox();
  private @Nullable ShadedPlanner shaded;
  private int depth;
  private int firstQuad;

  /** Whether no run has come yet, which may be drawn and add no quad. */
  private boolean isBare;

  QuadPainter(DrawSchedule schedule, BitmapPlaces places, Quads quads, RunPlanner runs) {
    this.runs = runs;
    this.schedule = schedule;
    this.places = places;
    this.quads = quads;
    tileWords = quads.tiles;
    tiler = new Tiler(quads);
    batcher = new QuadBatcher(schedule, quads);
  }

  /** Paints a list with its corner at a place on level 0. */
  void paint(DrawList list, int x, int y) {
    DrawScope whole = scopes.get(0);
    whole.visible.set(0, 0, list.width(), list.height());
    whole.shiftX = x;
    whole.shiftY = y;
    firstQuad = quads.count();
    isBare = true;
    runs.beginList();
    batcher.start(whole);
    list.replay(this);
    batcher.finish();
  }

  /** Returns what plans games' shaders, or null if none has been drawn. */
  @Nullable ShadedPlanner shaded() {
    return shaded;
  }

  @Override
  public void box(float left, float top, float right, float bottom, int color) {
    boolean isFirst = isBare && quads.count() == firstQuad && schedule.isFrameUntouched();
    if (isFirst && color >>> 24 == 255 && fillsFrame(left, top, right, bottom)) {
      schedule.setBackground(color);
      return;
    }
    batcher.expect(BuiltInProgram.BOX, null, (int) ((right - left) * (bottom - top)));
    quads.shape(BuiltInProgram.BOX, color, left, top, right, bottom, 0);
  }

  @Override
  public void circle(float x, float y, float radius, int color) {
    batcher.expect(BuiltInProgram.CIRCLE, null, (int) (4 * radius * radius));
    quads.shape(BuiltInProgram.CIRCLE, color, x, y, radius, 0, 0);
  }

  @Override
  public void capsule(float x0, float y0, float x1, float y1, float radius, int color) {
    float length = Math.abs(x1 - x0) + Math.abs(y1 - y0) + 2 * radius;
    batcher.expect(BuiltInProgram.CAPSULE, null, (int) (length * (2 * radius + 2)));
    quads.shape(BuiltInProgram.CAPSULE, color, x0, y0, x1, y1, radius);
  }

  @Override
  public void path(Outline outline, Ink ink) {
    if (ink.isSolid()) {
      batcher.expect(BuiltInProgram.PATH, null, pixels(outline));
      tiler.add(outline, Quads.head(BuiltInProgram.PATH, 0, 0), ink.color(), 0, 0);
      return;
    }
    AtlasPlace ramp = places.find(ink.ramp());
    int matrix = tileWords.size() / 4;
    tileWords.add(ink.ux(), ink.uy(), ink.u0(), ink.ramp().width() - 1);
    tileWords.add(ink.vx(), ink.vy(), ink.v0(), ink.focus());
    int spread =
        switch (ink.spread()) {
          case PAD -> 0;
          case REPEAT -> Quads.REPEAT;
          case REFLECT -> Quads.REFLECT;
        };
    int head =
        Quads.head(
            BuiltInProgram.GRADIENT, ink.isRadial() ? spread | Quads.RADIAL : spread, ramp.page());
    batcher.expect(BuiltInProgram.GRADIENT, ramp.sheet(), pixels(outline));
    tiler.add(outline, head, 0, matrix, Quads.pair(ramp.x(), ramp.y()));
  }

  @Override
  public void image(Quad quad) {
    AtlasPlace place = places.find(quad.bitmap());
    BuiltInProgram kind;
    if (isBlit(quad)) {
      kind = quad.tint() == WHITE ? BuiltInProgram.BLIT : BuiltInProgram.TINTED_BLIT;
    } else {
      kind = quad.isLinear() ? BuiltInProgram.LINEAR : BuiltInProgram.NEAREST;
    }
    int head = Quads.head(kind, quad.hasHardEdges() ? Quads.HARD_EDGES : 0, place.page());
    head |= quad.bitmap() instanceof Target ? Quads.ROUNDED : 0;
    if (quad.added() == 0 && quad.strips() == 0) {
      batcher.expect(kind, place.sheet(), pixels(quad));
      quads.image(head, quad.tint(), quad, place);
    } else {
      batcher.expect(BuiltInProgram.ANY_IMAGE, place.sheet(), pixels(quad));
      int flags = quad.strips() == 0 ? Quads.ADDED : Quads.ADDED | Quads.STRIPS;
      quads.image(head | flags, tileWords.size() / 4, quad, place);
      tileWords.addWhole(quad.tint(), quad.added(), 0, 0);
      for (int i = 0; i < quad.strips(); i++) {
        tileWords.addWhole(quad.stripX(i), quad.stripY(i), quad.stripStart(i), quad.stripEnd(i));
      }
    }
  }

  @Override
  public void images(QuadRun run) {
    isBare = false;
    if (!runs.tryPlan((QuadRunCursor) run, batcher)) {
      Painter.super.images(run);
    }
  }

  @Override
  public void mesh(Triangles mesh) {
    Bitmap texture = mesh.bitmap();
    int head = Quads.head(BuiltInProgram.BOX, 0, 0);
    int corner = 0;
    RenderTexture sheet = null;
    if (texture != null) {
      AtlasPlace place = places.find(texture);
      head =
          Quads.head(
              mesh.isLinear() ? BuiltInProgram.LINEAR : BuiltInProgram.NEAREST, 0, place.page());
      corner = Quads.pair(place.x() + mesh.sourceX(), place.y() + mesh.sourceY());
      sheet = place.sheet();
    }
    batcher.expect(BuiltInProgram.MESH, sheet, pixels(mesh));
    for (int vertex = 0; vertex < 3 * mesh.count(); vertex++) {
      if (vertex % 3 == 0) {
        quads.triangle(head, mesh, vertex, tileWords.size() / 4, corner);
      }
      float x = (float) mesh.x(vertex) / Triangles.SUBPIXELS;
      float y = (float) mesh.y(vertex) / Triangles.SUBPIXELS;
      tileWords.add(x, y, mesh.u(vertex), mesh.v(vertex));
    }
  }

  @Override
  public void shade(Shading shading) {
    if (shaded == null) {
      shaded = new ShadedPlanner(places, quads, batcher);
    }
    shaded.add((ShadingCursor) shading);
  }

  @Override
  public void glyphs(GlyphRun run) {
    for (int i = 0; i < run.count(); i++) {
      Bitmap mask = run.mask(i);
      AtlasPlace place = places.find(mask);
      batcher.expect(BuiltInProgram.TINTED_BLIT, place.sheet(), mask.width() * mask.height());
      int source = Quads.pair(place.x(), place.y());
      quads.blit(
          place.page(), source, run.color(), run.x(i), run.y(i), mask.width(), mask.height());
    }
  }

  @Override
  public void pushScissor(int left, int top, int right, int bottom) {
    batcher.start(push(left, top, right, bottom));
  }

  /** Saves what lies under the clip. The pop puts that back where the outline leaves it bare. */
  @Override
  public void pushClip(Outline outline) {
    DrawScope clip = push(outline.left(), outline.top(), outline.right(), outline.bottom());
    if (!clip.visible.isEmpty()) {
      area.set(clip.visible).move(clip.shiftX, clip.shiftY);
      clip.saved = schedule.save(clip.level, area, depth);
      clip.firstQuad = quads.count();
      int corner = Quads.pair(clip.visible.left, clip.visible.top);
      tiler.add(outline, Quads.head(BuiltInProgram.PATH, Quads.INVERSE, 0), WHITE, corner, 0);
      clip.endQuad = quads.count();
    }
    batcher.start(clip);
  }

  @Override
  public void popClip() {
    batcher.finish();
    DrawScope clip = scopes.get(depth--);
    if (clip.saved != null) {
      batcher.draw(clip.firstQuad, clip.endQuad, BuiltInProgram.PATH, BlendState.ERASE, null);
      batcher.draw(
          clip.firstQuad, clip.endQuad, BuiltInProgram.RESTORE, BlendState.ADD, clip.saved);
    }
    batcher.start(scopes.get(depth));
  }

  @Override
  public void pushLayer(Layer layer) {
    DrawScope scope = push(layer.left(), layer.top(), layer.right(), layer.bottom());
    scope.opacity = layer.opacity();
    scope.blend = layer.blend();
    if (!scope.visible.isEmpty()) {
      schedule.placeLayer(++scope.level, scope.visible.width(), scope.visible.height(), area);
      scope.shiftX = area.left - scope.visible.left;
      scope.shiftY = area.top - scope.visible.top;
    }
    batcher.start(scope);
  }

  @Override
  public void popLayer() {
    batcher.finish();
    DrawScope layer = scopes.get(depth--);
    DrawScope below = scopes.get(depth);
    batcher.start(below);
    PixelBox shown = layer.visible;
    if (shown.isEmpty()) {
      return;
    }
    int quad = quads.count();
    int source = Quads.pair(shown.left + layer.shiftX, shown.top + layer.shiftY);
    int tint = layer.opacity * 0x01010101;
    quads.blit(0, source, tint, shown.left, shown.top, shown.width(), shown.height());
    RenderTexture sheet = schedule.sheet(layer.level);
    batcher.draw(quad, quad + 1, BuiltInProgram.TINTED_BLIT, blendState(layer.blend), sheet);
    if (layer.blend == Blend.MULTIPLY && !schedule.isOpaque(below.level)) {
      batcher.draw(quad, quad + 1, BuiltInProgram.TINTED_BLIT, BlendState.UNDER, sheet);
    }
    batcher.start(below);
  }

  private DrawScope push(int left, int top, int right, int bottom) {
    batcher.finish();
    DrawScope scope = scopes.get(++depth);
    scope.openWithin(scopes.get(depth - 1), left, top, right, bottom);
    return scope;
  }

  private boolean fillsFrame(float left, float top, float right, float bottom) {
    DrawScope scope = scopes.get(depth);
    int width = schedule.frame.width();
    int height = schedule.frame.height();
    return scope.level == 0
        && scope.visible.width() == width
        && scope.visible.height() == height
        && right - left == width
        && bottom - top == height;
  }

  /** Returns whether each pixel of the extent is exactly one texel of the region. */
  private static boolean isBlit(Quad quad) {
    float a = quad.a();
    float d = quad.d();
    if (Math.abs(a) != 1 || Math.abs(d) != 1 || quad.b() != 0 || quad.c() != 0) {
      return false;
    }
    float left = a > 0 ? quad.tx() : quad.tx() - quad.sourceWidth();
    float top = d > 0 ? quad.ty() : quad.ty() - quad.sourceHeight();
    return left == (int) left
        && top == (int) top
        && quad.left() >= left
        && quad.top() >= top
        && quad.right() <= left + quad.sourceWidth()
        && quad.bottom() <= top + quad.sourceHeight();
  }

  private static int pixels(Extent extent) {
    return (extent.right() - extent.left()) * (extent.bottom() - extent.top());
  }

  private static BlendState blendState(Blend blend) {
    return switch (blend) {
      case NORMAL -> BlendState.OVER;
      case ADD -> BlendState.ADD;
      case MULTIPLY -> BlendState.MULTIPLY;
      case SCREEN -> BlendState.SCREEN;
    };
  }
}
