package kinora.backend.vulkan.internal.plan;

import kinora.backend.vulkan.internal.atlas.ResidentBitmaps;
import kinora.engine.api.backend.DrawList;

/** Turns a draw list into quads, tiles and a schedule. It makes no call to the device. */
public final class Planner {
  private final DrawSchedule schedule;
  private final IntList quadWords;
  private final IntList tileWords;
  private final BitmapPlaces places;
  private final QuadPainter painter;
  private final PassPlanner passes;

  public Planner(ResidentBitmaps residents, DrawSchedule schedule, long mostBufferBytes) {
    this.schedule = schedule;
    quadWords = new IntList("shapes and sprites", mostBufferBytes);
    tileWords = new IntList("paths and meshes", mostBufferBytes);
    places = new BitmapPlaces(residents);
    var quads = new Quads(quadWords);
    painter = new QuadPainter(schedule, places, quads, tileWords);
    passes = new PassPlanner(schedule, places, quads, tileWords, painter);
  }

  public void plan(DrawList list) {
    quadWords.clear();
    tileWords.clear();
    places.beginFrame();
    schedule.begin(list.width(), list.height());
    passes.plan(list);
    schedule.turnToFrame(list.isTransparent() ? 0 : 0xFF000000);
    painter.paint(list, 0, 0);
    schedule.flush(0);
    places.endFrame();
  }

  public IntList quads() {
    return quadWords;
  }

  public IntList tiles() {
    return tileWords;
  }
}
