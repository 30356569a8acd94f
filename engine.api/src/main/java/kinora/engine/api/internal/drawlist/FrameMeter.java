package kinora.engine.api.internal.drawlist;

import kinora.engine.api.backend.DrawList;

/** Is told what the frame thread is doing, so that the debug overlay can share out its time. */
@FunctionalInterface
public interface FrameMeter {
  /** The meter of a run that nobody watches. It reads no clock. */
  FrameMeter NONE = activity -> Activity.IDLE;

  /** What a stretch of a frame is spent on. */
  enum Activity {
    /** Services, the inbox and the steps. */
    UPDATE,
    /** {@code World.root}. */
    ROOT,
    /** Turning the game's tree into a list, which runs its batches. */
    LOWERING,
    /** The backend's work on the game's part of the list. */
    DRAWING,
    /** Handing the picture over, and waiting for the device or the display. */
    PRESENTING,
    /** All that is done for the debug module, from building its nodes to drawing them. */
    OVERLAY,
    /** The window's events, and the wait for the next frame. */
    IDLE
  }

  /** Returns the meter of the frame that a list belongs to. */
  static FrameMeter of(DrawList list) {
    return ((RecordedDrawList) list).meter;
  }

  /** Counts the time from now on as an activity's, and returns the one that this ends. */
  Activity turnTo(Activity activity);
}
