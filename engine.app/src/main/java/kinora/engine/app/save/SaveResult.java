package kinora.engine.app.save;

import kinora.engine.app.internal.storage.SaveOutcomes;

/** The event of a write that has ended, on the disk or at the remote provider. */
public sealed interface SaveResult permits SaveOutcomes.Reported {
  /** How a write ended. */
  enum Outcome {
    /** The value is on the disk, and loads. */
    SAVED,
    /** The value is not in the slot, which is as it was. */
    FAILED,
    /** The remote copy and the local one are equal. */
    SYNCED,
    /** The remote copy has changed elsewhere. Both are kept until {@link Saves#resolve}. */
    CONFLICT,
    /**
     * The provider has refused for good. The local copy is offered again at the next save or start.
     */
    REFUSED
  }

  /** Returns the slot's name. */
  String slot();

  /** Returns how it ended. */
  Outcome outcome();

  /** Returns whether it is saved or synced. */
  default boolean isOk() {
    return outcome() == Outcome.SAVED || outcome() == Outcome.SYNCED;
  }

  /** Returns what went wrong, which is logged too, or nothing. */
  String message();
}
