package kinora.engine.debug.internal;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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
import kinora.engine.api.internal.drawlist.RecordedDrawList;

/** Counts the game's operations in a frame, and its effects' passes with what they draw. */
final class DrawCounts implements Painter, PassPainter {
  private enum Kind {
    SHAPES,
    PATHS,
    IMAGES,
    TEXT_RUNS,
    MESHES,
    SHADERS,
    CLIPS,
    LAYERS,
    PASSES
  }

  private final int[] counts = new int[Kind.values().length];

  void count(DrawList list) {
    Arrays.fill(counts, 0);
    list.replayPasses(this);
    var recorded = (RecordedDrawList) list;
    recorded.portion = RecordedDrawList.Portion.GAME;
    list.replay(this);
    recorded.portion = RecordedDrawList.Portion.WHOLE;
  }

  int total() {
    return Arrays.stream(counts).sum();
  }

  String describe() {
    return IntStream.range(0, counts.length)
        .filter(i -> counts[i] > 0)
        .mapToObj(i -> name(Kind.values()[i]) + " " + counts[i])
        .collect(Collectors.joining(", "));
  }

  private static String name(Kind kind) {
    return kind.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  @SuppressWarnings("EnumOrdinal") // A map would box a count for every sprite.
  private void add(Kind kind) {
    counts[kind.ordinal()]++;
  }

  @Override
  public void box(float left, float top, float right, float bottom, int color) {
    add(Kind.SHAPES);
  }

  @Override
  public void circle(float x, float y, float radius, int color) {
    add(Kind.SHAPES);
  }

  @Override
  public void capsule(float x0, float y0, float x1, float y1, float radius, int color) {
    add(Kind.SHAPES);
  }

  @Override
  @SuppressWarnings("EnumOrdinal")
  public void images(QuadRun run) {
    counts[Kind.IMAGES.ordinal()] += run.count();
  }

  @Override
  public void path(Outline outline, Ink ink) {
    add(Kind.PATHS);
  }

  @Override
  public void image(Quad quad) {
    add(Kind.IMAGES);
  }

  @Override
  public void glyphs(GlyphRun run) {
    add(Kind.TEXT_RUNS);
  }

  @Override
  public void mesh(Triangles triangles) {
    add(Kind.MESHES);
  }

  @Override
  public void shade(Shading shading) {
    add(Kind.SHADERS);
  }

  @Override
  public void pushClip(Outline outline) {
    add(Kind.CLIPS);
  }

  @Override
  public void pushScissor(int left, int top, int right, int bottom) {
    add(Kind.CLIPS);
  }

  @Override
  public void popClip() {}

  @Override
  public void pushLayer(Layer layer) {
    add(Kind.LAYERS);
  }

  @Override
  public void popLayer() {}

  @Override
  public void draw(DrawList content, Target target) {
    add(Kind.PASSES);
    content.replay(this);
  }

  @Override
  public void reduce(Target source, Target target, int factor, int x, int y) {
    add(Kind.PASSES);
  }

  @Override
  public void highlights(Target source, Target target, int factor, int x, int y, int threshold) {
    add(Kind.PASSES);
  }

  @Override
  public void blur(Target source, Target target, float[] weights, int count, float gain) {
    add(Kind.PASSES);
  }

  @Override
  public void recolor(Target source, Target target, float[] matrix) {
    add(Kind.PASSES);
  }

  @Override
  public void lookUp(Target source, Target target, Bitmap table) {
    add(Kind.PASSES);
  }

  @Override
  public void curves(Target source, Target target, Bitmap table) {
    add(Kind.PASSES);
  }

  @Override
  public void mask(Target source, Target target, Target mask) {
    add(Kind.PASSES);
  }

  @Override
  public void modulate(Target source, Target target, Target factors) {
    add(Kind.PASSES);
  }

  @Override
  public void displace(Target source, Target target, Target map, float[] m) {
    add(Kind.PASSES);
  }
}
