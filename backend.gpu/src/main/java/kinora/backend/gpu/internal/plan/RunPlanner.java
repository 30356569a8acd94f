package kinora.backend.gpu.internal.plan;

import static kinora.engine.api.internal.drawlist.QuadTable.LOOK;
import static kinora.engine.api.internal.drawlist.QuadTable.PLACEMENT;

import kinora.backend.gpu.internal.atlas.AtlasPlace;
import kinora.backend.gpu.internal.atlas.RenderTexture;
import kinora.backend.gpu.internal.driver.BlendState;
import kinora.backend.gpu.internal.shader.BuiltInProgram;
import kinora.engine.api.internal.drawlist.QuadRunCursor;

/**
 * Plans a long run of quads as one draw that reads the draw list's own table. No quad is converted
 * or copied here.
 */
final class RunPlanner {
  /** A shorter run is cheaper quad by quad, since it can then share a draw with its neighbours. */
  private static final int SHORTEST = 64;

  private final BitmapPlaces places;
  private final IntList tiles;
  private final FrameData data;
  private final ObjectPool<RunPlace> runPlaces = new ObjectPool<>(RunPlace::new);

  /** The place of the strips of the list being painted, or -1 until a run needs them. */
  private int strips = -1;

  RunPlanner(BitmapPlaces places, IntList tiles, FrameData data) {
    this.places = places;
    this.tiles = tiles;
    this.data = data;
  }

  void beginFrame() {
    runPlaces.takeBack();
  }

  void beginList() {
    strips = -1;
  }

  /** Schedules a run, and returns true, if it is long and all its bitmaps lie on one sheet. */
  boolean tryPlan(QuadRunCursor run, QuadBatcher batcher) {
    if (run.count() < SHORTEST) {
      return false;
    }
    RenderTexture sheet = places.find(run.bitmap(0)).sheet();
    int table = tiles.size() / 4;
    for (int i = 0; i < run.bitmapCount(); i++) {
      AtlasPlace place = places.find(run.bitmap(i));
      if (place.sheet() != sheet) {
        return false;
      }
      tiles.addWhole(place.x(), place.y(), place.page(), 0);
    }
    batcher.finish();
    Draw draw =
        batcher.draw(run.first(), run.first() + run.count(), program(run), BlendState.OVER, sheet);
    if (draw != null) {
      draw.run = locate(run, table);
    }
    return true;
  }

  private RunPlace locate(QuadRunCursor run, int table) {
    RunPlace place = runPlaces.take();
    place.placements =
        data.borrow(run.placements(), PLACEMENT * run.first(), PLACEMENT * run.count());
    place.looks = data.borrow(run.looks(), LOOK * run.firstLook(), LOOK * run.lookCount());
    if (strips < 0 && run.mayHaveExtras()) {
      strips = data.borrow(run.strips(), 0, run.stripInts());
    }
    place.strips = strips;
    place.bitmaps = table - run.firstBitmap();
    return place;
  }

  private static BuiltInProgram program(QuadRunCursor run) {
    if (run.mayHaveExtras()) {
      return BuiltInProgram.RUN_ANY_IMAGE;
    } else if (run.isOnGrid()) {
      return run.hasTinted() ? BuiltInProgram.RUN_TINTED_BLIT : BuiltInProgram.RUN_BLIT;
    } else if (!run.hasFiltered()) {
      return BuiltInProgram.RUN_NEAREST;
    } else if (run.hasUnfiltered()) {
      return BuiltInProgram.RUN_ANY_IMAGE;
    }
    return run.hasTinted() ? BuiltInProgram.RUN_LINEAR : BuiltInProgram.RUN_UNTINTED_LINEAR;
  }
}
