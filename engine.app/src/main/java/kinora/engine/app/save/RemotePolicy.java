package kinora.engine.app.save;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;
import kinora.engine.api.internal.check.Require;

/** Which slots have a remote copy, where, and how long to wait for it. Immutable. */
public final class RemotePolicy {
  private final RemoteSaves provider;
  private final List<String> slots;
  private final double startTimeout;
  private final double attemptTimeout;

  private RemotePolicy(
      RemoteSaves provider, List<String> slots, double startTimeout, double attemptTimeout) {
    this.provider = provider;
    this.slots = slots;
    this.startTimeout = startTimeout;
    this.attemptTimeout = attemptTimeout;
  }

  /**
   * Returns a policy for some slots. The others, such as display settings, stay on this machine.
   */
  public static RemotePolicy of(RemoteSaves provider, SaveSlot<?>... slots) {
    if (slots.length == 0) {
      throw new IllegalArgumentException(
          "A remote policy needs the slots that it keeps, but got none");
    }
    requireNonNull(provider, "provider");
    List<String> names = Stream.of(slots).map(SaveSlot::name).distinct().toList();
    return new RemotePolicy(provider, names, 5, 10);
  }

  /** Sets the most seconds that the first scene waits for the remote copies. The default is 5. */
  public RemotePolicy withStartTimeout(double seconds) {
    return new RemotePolicy(
        provider, slots, Require.nonNegative("seconds", seconds), attemptTimeout);
  }

  /**
   * Sets the seconds after which one read or write is given up and tried again. The default is 10.
   */
  public RemotePolicy withAttemptTimeout(double seconds) {
    return new RemotePolicy(provider, slots, startTimeout, Require.positive("seconds", seconds));
  }

  /** Returns the provider. */
  public RemoteSaves provider() {
    return provider;
  }

  /** Returns the names of the slots. */
  public List<String> slots() {
    return slots;
  }

  /** Returns the most seconds that the first scene waits. */
  public double startTimeout() {
    return startTimeout;
  }

  /** Returns the most seconds that one read or write takes. */
  public double attemptTimeout() {
    return attemptTimeout;
  }
}
