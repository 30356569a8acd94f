package kinora.engine.loop.internal.journal;

/**
 * Something that reached the inbox.
 *
 * @param id the ordinal of its load, or of its piece of work or channel
 * @param name the name of its channel, or empty
 * @param message its bytes, which nobody changes; empty unless it is a message
 */
@SuppressWarnings("ArrayRecordComponent") // Only arrivals that share the empty array are compared.
public record InboxArrival(Kind kind, int id, String name, byte[] message) {
  private static final byte[] EMPTY = {};

  /** Recordings hold the ordinals. */
  public enum Kind {
    ASSET,
    WORK,
    MESSAGE,
    CHANNEL_CLOSED
  }

  public static InboxArrival of(Kind kind, int id, String name) {
    return new InboxArrival(kind, id, name, EMPTY);
  }
}
