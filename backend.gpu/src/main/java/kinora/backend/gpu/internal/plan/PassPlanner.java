package kinora.backend.gpu.internal.plan;

import kinora.backend.gpu.internal.atlas.AtlasPlace;
import kinora.backend.gpu.internal.atlas.RenderTexture;
import kinora.backend.gpu.internal.driver.BlendState;
import kinora.backend.gpu.internal.shader.BuiltInProgram;
import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.PassPainter;
import kinora.engine.api.backend.Target;
import kinora.engine.api.internal.geometry.PixelBox;

/**
 * Schedules a frame's passes a generation at a time, so that a hundred drop shadows cost the render
 * passes of one. {@code pass.frag} says what each program's numbers are.
 */
final class PassPlanner implements PassPainter {
  private final DrawSchedule schedule;
  private final BitmapPlaces places;
  private final Quads quads;
  private final IntList numbers;
  private final QuadPainter painter;
  private final Generations generations = new Generations();
  private final PixelBox area = new PixelBox();
  private int generation;

  PassPlanner(DrawSchedule schedule, BitmapPlaces places, Quads quads, QuadPainter painter) {
    this.schedule = schedule;
    this.places = places;
    this.quads = quads;
    this.painter = painter;
    numbers = quads.tiles;
  }

  void plan(DrawList list) {
    int last = generations.count(list);
    for (generation = 1; generation <= last; generation++) {
      list.replayPasses(this);
      schedule.endPage();
    }
  }

  @Override
  public void draw(DrawList content, Target target) {
    if (isDue(target)) {
      place(target);
      painter.paint(content, area.left, area.top);
    }
  }

  @Override
  public void reduce(Target source, Target target, int factor, int x, int y) {
    highlights(source, target, factor, x, y, -1);
  }

  @Override
  public void highlights(Target source, Target target, int factor, int x, int y, int threshold) {
    if (isDue(target)) {
      add(BuiltInProgram.REDUCE, source, source, target);
      numbers.add(x, y, factor, threshold);
    }
  }

  /** The target first holds the blur across, and then moves to where that is blurred down. */
  @Override
  public void blur(Target source, Target target, float[] weights, int count, float gain) {
    if (generations.of(target) == generation + 1) {
      add(BuiltInProgram.BLUR, source, source, target);
      numbers.add(1, 0, count, 1);
    } else if (isDue(target)) {
      add(BuiltInProgram.BLUR, target, target, target);
      numbers.add(0, 1, count, gain);
    } else {
      return;
    }
    for (int i = 0; i < count; i++) {
      numbers.add(weights[i], 0, 0, 0);
    }
  }

  @Override
  public void recolor(Target source, Target target, float[] matrix) {
    if (isDue(target)) {
      add(BuiltInProgram.RECOLOR, source, source, target);
      for (int row = 0; row < 12; row += 4) {
        numbers.add(matrix[row], matrix[row + 1], matrix[row + 2], matrix[row + 3]);
      }
    }
  }

  @Override
  public void lookUp(Target source, Target target, Bitmap table) {
    if (isDue(target)) {
      add(BuiltInProgram.LOOK_UP, source, table, target);
      numbers.add(0f, 0, 0, 0);
    }
  }

  @Override
  public void curves(Target source, Target target, Bitmap table) {
    if (isDue(target)) {
      add(BuiltInProgram.LOOK_UP, source, table, target);
      numbers.add(1f, 0, 0, 0);
    }
  }

  @Override
  public void mask(Target source, Target target, Target mask) {
    if (isDue(target)) {
      add(BuiltInProgram.MASK, source, mask, target);
    }
  }

  @Override
  public void modulate(Target source, Target target, Target factors) {
    if (isDue(target)) {
      add(BuiltInProgram.MODULATE, source, factors, target);
    }
  }

  @Override
  public void displace(Target source, Target target, Target map, float[] m) {
    if (isDue(target)) {
      add(BuiltInProgram.DISPLACE, source, map, target);
      numbers.add(m[0], m[1], m[2], m[3]);
    }
  }

  private boolean isDue(Target target) {
    return generations.of(target) == generation;
  }

  private void place(Target target) {
    RenderTexture sheet = schedule.placeTarget(target.width(), target.height(), area);
    places.put(target, sheet, area);
  }

  /** Adds a pass whose numbers are the next to be added. */
  private void add(BuiltInProgram program, Target source, Bitmap other, Target target) {
    AtlasPlace first = places.find(source);
    AtlasPlace second = places.find(other);
    place(target);
    Draw draw = schedule.addDraw(0);
    draw.first = quads.count();
    quads.pass(area, numbers.size() / 4, first, source, second);
    draw.end = quads.count();
    draw.program = program;
    draw.blend = BlendState.OVER;
    draw.sheet = first.sheet();
    draw.second = second.sheet();
    draw.shiftX = 0;
    draw.shiftY = 0;
    draw.scissor.set(area);
  }
}
