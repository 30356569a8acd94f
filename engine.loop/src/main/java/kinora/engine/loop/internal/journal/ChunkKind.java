package kinora.engine.loop.internal.journal;

/**
 * The kinds of chunk in a recording, stored as their ordinals.
 *
 * <p>A file is {@link #MAGIC}, a 32-bit version, then chunks in the order of the run. A chunk is
 * its kind (one byte), the payload's length, a check, the payload and another check. Each check is
 * the CRC-32C of all kinds, lengths and payloads so far. The first check tells a damaged length
 * from a file that was cut short; running the sum on catches chunks that were lost or swapped.
 */
public enum ChunkKind {
  /** The first chunk: the release that made the file (from format 2), then the run's conditions. */
  CONDITIONS("starts"),
  /** The name of a new world's class. */
  BUILT("builds a world"),
  /** Seconds, the advance, then events. */
  FRAME("starts a frame"),
  /** Arrivals, once in each frame. */
  INBOX("drains the inbox"),
  /** A name and the bytes read under it. */
  READ("reads outside state"),
  /** Whether the frame ended in a restart, then the state hash or nothing. */
  FRAME_END("ends the frame"),
  /** Nothing, or one byte (from format 2) if the game had failed. */
  END("ends"),
  /** A reading of real time, in nanoseconds (from format 2). */
  CLOCK("reads the clock"),
  /** A name and bytes that a replay looks up by that name, wherever they lie (from format 2). */
  PART("reads a part of a message");

  static final String MAGIC = "KINORA-REC";
  static final int VERSION = 2;

  /** This release of Kinora. A replay that differs names it beside the recording's own. */
  public static final String RELEASE = "0.2.0";

  static final int MOST_BYTES = 64 << 20;

  /** What a run does when it writes this chunk. */
  final String action;

  ChunkKind(String action) {
    this.action = action;
  }
}
