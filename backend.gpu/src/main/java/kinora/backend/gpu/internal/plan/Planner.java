package kinora.backend.gpu.internal.plan;

import kinora.backend.gpu.internal.atlas.ResidentBitmaps;
import kinora.backend.gpu.internal.shader.ResidentPrograms;
import kinora.engine.api.backend.DrawList;
import org.jspecify.annotations.Nullable;

/** Turns a draw list into quads, tiles and a schedule. It makes no call to the device. */
public final class Planner {
  public final FrameData data;
  private final ResidentBitmaps residents;
  private final DrawSchedule schedule;
  private final BitmapPlaces places;
  private final RunPlanner runs;
  private final QuadPainter painter;
  private final PassPlanner passes;

  public Planner(ResidentBitmaps residents, DrawSchedule schedule, long mostDataBytes) {
    this.residents = residents;
    this.schedule = schedule;
    long mostBytes = Math.min(mostDataBytes, 1 << 30);
    var quads = new Quads(mostBytes);
    data = new FrameData(quads, mostBytes);
    places = new BitmapPlaces(residents);
    runs = new RunPlanner(places, quads.tiles, data);
    painter = new QuadPainter(schedule, places, quads, runs);
    passes = new PassPlanner(schedule, places, quads, painter);
  }

  /** Returns the programs of a game's shaders, or null if it has drawn none. */
  public @Nullable ResidentPrograms programs() {
    ShadedPlanner shaded = painter.shaded();
    return shaded == null ? null : shaded.programs;
  }

  public void plan(DrawList list) {
    data.clear();
    runs.beginFrame();
    ShadedPlanner shaded = painter.shaded();
    if (shaded != null) {
      shaded.beginFrame();
    }
    residents.beginFrame();
    schedule.begin(list.width(), list.height());
    passes.plan(list);
    schedule.turnToFrame(list.isTransparent() ? 0 : 0xFF000000);
    painter.paint(list, 0, 0);
    schedule.flush(0);
    places.endFrame();
  }
}
