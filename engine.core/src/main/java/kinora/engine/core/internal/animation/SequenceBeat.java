package kinora.engine.core.internal.animation;

/** The smallest part of a sequence: one frame, one pause or one action. */
public sealed interface SequenceBeat {
  /** Returns the most time that this beat can take. */
  long maxNanos();

  record Frame(int frame, long maxNanos) implements SequenceBeat {}

  record Pause(long maxNanos) implements SequenceBeat {}

  record RandomPause(long minNanos, long maxNanos) implements SequenceBeat {}

  /** Queues the action at this index in the sequence's list of them. */
  record Action(int index) implements SequenceBeat {
    @Override
    public long maxNanos() {
      return 0;
    }
  }
}
