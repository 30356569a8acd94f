package kinora.backend.vulkan.internal.plan;

import kinora.backend.vulkan.internal.atlas.ResidentBitmaps;
import kinora.engine.api.backend.DrawList;

/** Turns a draw list into quads, tiles and a schedule. It makes no call to the device. */
public final class Planner {
  public final Quads quads;
  private final ResidentBitmaps residents;
  private final DrawSchedule schedule;
  private final BitmapPlaces places;
  private final QuadPainter painter;
  private final PassPlanner passes;

  public Planner(ResidentBitmaps residents, DrawSchedule schedule, long mostBufferBytes) {
    this.residents = residents;
    this.schedule = schedule;
    quads = new Quads(mostBufferBytes);
    places = new BitmapPlaces(residents);
    painter = new QuadPainter(schedule, places, quads);
    passes = new PassPlanner(schedule, places, quads, painter);
  }

  public void plan(DrawList list) {
    quads.words.clear();
    quads.tiles.clear();
    residents.beginFrame();
    schedule.begin(list.width(), list.height());
    passes.plan(list);
    schedule.turnToFrame(list.isTransparent() ? 0 : 0xFF000000);
    painter.paint(list, 0, 0);
    schedule.flush(0);
    places.endFrame();
  }
}
